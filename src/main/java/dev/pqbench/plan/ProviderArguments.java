package dev.pqbench.plan;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Build;
import dev.pqbench.common.ClassPath;
import dev.pqbench.common.Option;
import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Providers as commands and saved runs spell them. Jars with a class are a build that is named
 * after that class.
 */
public record ProviderArguments(List<String> names, List<String> jars, @Nullable String className) {
  /** Undoes {@link #providers}. */
  public static ProviderArguments of(List<String> providers) {
    int last = providers.size() - 1;
    String[] build = last < 0 ? new String[0] : providers.get(last).split("=", 2);
    return build.length == 2 && Build.isClassName(build[0])
        ? new ProviderArguments(
            providers.subList(0, last), List.of(build[1].split(File.pathSeparator)), build[0])
        : new ProviderArguments(providers, List.of(), null);
  }

  /** As in {@link Request.Platforms}. */
  public List<String> providers() {
    if ((className == null) != jars.isEmpty()) {
      throw new BadInputException(
          "%s and %s go together: give both", Option.PROVIDER_JAR, Option.PROVIDER_CLASS);
    }
    if (className == null) {
      return names;
    }
    if (!Build.isClassName(className)) {
      throw new BadInputException(
          "%s needs the class with its package, not '%s'", Option.PROVIDER_CLASS, className);
    }
    return Stream.concat(
            names.stream(), Stream.of(new Build(className, ClassPath.of(jars)).toString()))
        .toList();
  }
}
