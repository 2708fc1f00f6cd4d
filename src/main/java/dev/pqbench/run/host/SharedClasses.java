package dev.pqbench.run.host;

import dev.pqbench.common.Build;
import dev.pqbench.common.ClassPath;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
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

  static List<Message> warnings(Request.Platforms platforms) {
    List<Message> warnings = new ArrayList<>();
    for (Build build : platforms.providerBuilds()) {
      warnings.addAll(
          warnings(
              build.classPath(),
              Message.of("name each: %s before=A.jar,after=B.jar", Option.PROVIDER)));
    }
    for (Build build : platforms.jmhBuilds()) {
      warnings.addAll(warnings(build.classPath(), Message.of("give each its own %s", Option.JMH)));
    }
    return warnings;
  }

  private static List<Message> warnings(ClassPath path, Message remedy) {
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
                Message.of(
                    "%s and %s hold the same classes (%s), and only those of the first are timed. To compare them, %s.",
                    pair.getKey().get(0), pair.getKey().get(1), pair.getValue(), remedy))
        .toList();
  }
}
