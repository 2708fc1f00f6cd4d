package dev.pqbench.plan;

import java.util.List;
import java.util.ServiceLoader;

/** The suites on the class path, looked up once. */
final class Suites {
  static final List<Suite> INSTALLED =
      ServiceLoader.load(Suite.class, Suite.class.getClassLoader()).stream()
          .map(ServiceLoader.Provider::get)
          .toList();

  private Suites() {}
}
