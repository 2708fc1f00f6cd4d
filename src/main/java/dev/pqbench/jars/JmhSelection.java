package dev.pqbench.jars;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Build;
import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.plan.JmhBenchmark;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/**
 * The benchmarks of each jar that a request's patterns match, with its values for their parameters.
 *
 * @param byJar by the jars' names, in the order in which they were given
 * @param params the values that replace the declared ones
 */
public record JmhSelection(
    Map<String, List<JmhBenchmark>> byJar, Map<String, List<String>> params) {
  /** Selects from what each jar lists, or says why nothing matches. */
  public static JmhSelection of(List<Build> jars, List<String> patterns, List<String> params) {
    Map<String, List<JmhBenchmark>> all = new LinkedHashMap<>();
    jars.forEach(jar -> all.put(jar.name(), JmhJars.benchmarks(jar)));
    List<String> names =
        all.values().stream().flatMap(List::stream).map(JmhBenchmark::name).distinct().toList();
    Set<String> wanted = new HashSet<>(patterns.isEmpty() ? names : List.of());
    patterns.forEach(pattern -> wanted.addAll(matching(pattern, names)));
    all.replaceAll((jar, own) -> own.stream().filter(one -> wanted.contains(one.name())).toList());
    return new JmhSelection(
        all, params(params, all.values().stream().flatMap(List::stream).toList()));
  }

  /** A benchmark's values for each of its parameters. */
  public SortedMap<String, List<String>> values(JmhBenchmark benchmark) {
    SortedMap<String, List<String>> values = new TreeMap<>(benchmark.params());
    values.replaceAll(params::getOrDefault);
    return values;
  }

  /** As in JMH, a pattern is a regular expression that is looked for anywhere in the full name. */
  private static List<String> matching(String pattern, List<String> names) {
    List<String> found;
    try {
      found = names.stream().filter(Pattern.compile(pattern).asPredicate()).toList();
    } catch (PatternSyntaxException e) {
      throw new BadInputException(
          "'%s' is not a regular expression (%s). Give part of a name, and .* for any text"
              .formatted(pattern, e.getDescription()),
          e);
    }
    if (found.isEmpty()) {
      List<String> parts =
          names.stream().flatMap(name -> Stream.of(name.split("\\."))).distinct().toList();
      if (pattern.endsWith(".jar")) {
        throw new BadInputException(
            "no benchmark matches '%s'. Each jar needs a %s of its own", pattern, Option.JMH);
      }
      throw new BadInputException(
          Message.of("no benchmark matches '%s'.%s", pattern, Names.suggestion(pattern, parts))
              .then("%s shows their names", Command.of("list", Option.JMH, "JAR")));
    }
    return found;
  }

  /** JMH ignores a parameter that no benchmark has, which hides a typing mistake. */
  private static Map<String, List<String>> params(List<String> typed, List<JmhBenchmark> chosen) {
    Set<String> known = new TreeSet<>();
    chosen.forEach(one -> known.addAll(one.params().keySet()));
    Map<String, List<String>> params = new TreeMap<>();
    for (String one : typed) {
      String[] parts = one.split("=", 2);
      if (parts.length < 2) {
        throw new BadInputException(
            "%s '%s' has no values: write it as size=1,10", Option.PARAM, one);
      }
      String name = parts[0].strip();
      if (!known.contains(name)) {
        throw new BadInputException(
            "%s: none of these benchmarks has a parameter '%s'.%s They have %s",
            Option.PARAM,
            name,
            Names.suggestion(name, known),
            known.isEmpty() ? "none" : Names.some(known, 12));
      }
      Stream.of(parts[1].split(",", -1))
          .map(String::strip)
          .forEach(params.computeIfAbsent(name, unused -> new ArrayList<>())::add);
    }
    return params;
  }
}
