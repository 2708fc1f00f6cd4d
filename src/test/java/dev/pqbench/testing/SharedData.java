package dev.pqbench.testing;

import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Third-party files, which are kept beside the checkout. Files of our own belong in {@code
 * src/test/resources}.
 */
public final class SharedData {
  private SharedData() {}

  public static Path file(String name) {
    Path file = Path.of("..", "shared", "data").resolve(name);
    Prerequisite.SHARED_DATA.require(Files.exists(file), file + " is not here");
    return file;
  }
}
