package dev.pqbench.run.host;

import dev.pqbench.common.Build;
import dev.pqbench.common.ClassPath;
import dev.pqbench.plan.Request;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds jars on one class path that hold the same classes, of which only the first would be used.
 */
final class SharedClasses {
  private static final int MAX_WARNINGS = 3;

  private SharedClasses() {}

  static List<String> warnings(Request.Platforms platforms) {
    List<String> warnings = new ArrayList<>();
    for (Build build : platforms.providerBuilds()) {
      warnings.addAll(
          warnings(
              build.classPath(),
              "To compare them, name each: --provider before=A.jar,after=B.jar"));
    }
    for (Build build : platforms.jmhBuilds()) {
      warnings.addAll(warnings(build.classPath(), "To compare them, give each its own --jmh"));
    }
    return warnings;
  }

  private static List<String> warnings(ClassPath path, String remedy) {
    Map<String, Path> firstHolder = new HashMap<>();
    Map<List<Path>, Integer> shared = new LinkedHashMap<>();
    for (Path entry : path.entries().stream().distinct().toList()) {
      for (String name : ClassPath.fileNames(entry)) {
        if (name.endsWith(".class")
            && !name.startsWith("META-INF/")
            && !name.endsWith("-info.class")) {
          Path first = firstHolder.putIfAbsent(name, entry);
          if (first != null && !first.equals(entry)) {
            shared.merge(List.of(first, entry), 1, Integer::sum);
          }
        }
      }
    }
    return shared.entrySet().stream()
        .limit(MAX_WARNINGS)
        .map(
            pair ->
                "%s and %s hold the same classes (%s), and only those of the first are timed. %s."
                    .formatted(pair.getKey().get(0), pair.getKey().get(1), pair.getValue(), remedy))
        .toList();
  }
}
