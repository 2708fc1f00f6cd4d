package dev.pqbench.jars;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.JmhBenchmark;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.plan.KeyUse;
import dev.pqbench.plan.Planner;
import dev.pqbench.plan.ProviderArguments;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.TimingMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Lists the cases of a request for a user's JMH benchmarks, in the order of their rows. */
final class JmhCases {
  private static final int MAX_NAMED = 8;

  private final Request request;
  private final JmhSelection selection;
  private final Set<String> types = new HashSet<>();

  /** For each thing to time, its cases in the jars that have it. */
  private final Map<List<Object>, Set<Case>> cases = new LinkedHashMap<>();

  private int count;

  JmhCases(Request request) {
    refuseCatalogOptions(request);
    this.request = request;
    this.selection =
        JmhSelection.of(
            request.platforms().jmhBuilds(),
            request.subjects().names(),
            request.subjects().params());
    selection.byJar().forEach(JmhCases::requireAny);
    selection.byJar().values().forEach(all -> all.forEach(one -> types.add(one.type())));
    selection.byJar().forEach((jar, all) -> all.forEach(one -> expand(jar, one)));
  }

  List<Case> all() {
    return cases.values().stream().flatMap(Set::stream).toList();
  }

  /** Names what only some of the jars have. */
  List<String> notes() {
    Map<List<String>, List<String>> lacking = new LinkedHashMap<>();
    for (Set<Case> alike : cases.values()) {
      List<String> jars = alike.stream().map(Case::build).distinct().toList();
      if (jars.size() < selection.byJar().size()) {
        lacking
            .computeIfAbsent(jars, unused -> new ArrayList<>())
            .add(alike.iterator().next().task());
      }
    }
    return lacking.entrySet().stream()
        .map(
            one ->
                "Only in %s: %s."
                    .formatted(
                        String.join(" and ", one.getKey()), Names.some(one.getValue(), MAX_NAMED)))
        .toList();
  }

  private void expand(String jar, JmhBenchmark benchmark) {
    TimingMode asked = request.protocol().mode();
    TimingMode mode =
        asked == TimingMode.AVERAGE || benchmark.singleShots() ? benchmark.mode() : asked;
    JmhBenchmark declared = benchmark.inCase(benchmark.jvmArgs());
    String type = typeName(benchmark.type());
    for (SortedMap<String, String> params : combinations(selection.values(benchmark))) {
      for (int wanted : request.protocol().threadsOr(benchmark.threads())) {
        // As in JMH, there are only whole groups.
        int threads =
            (wanted + benchmark.groupThreads() - 1)
                / benchmark.groupThreads()
                * benchmark.groupThreads();
        for (JvmChoice jvm : request.platforms().jvmChoices()) {
          Case whole =
              new Case(
                  request.suite(),
                  declared,
                  type,
                  declared.method(),
                  null,
                  threads,
                  mode,
                  params,
                  jar,
                  jvm,
                  null);
          add(whole);
          whole.groupMethods().forEach(this::add);
        }
      }
    }
  }

  private void add(Case timed) {
    List<Object> key =
        List.of(timed.subject(), timed.operation(), timed.params(), timed.threads(), timed.mode());
    cases.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(timed);
    Planner.requireFewCases(++count);
  }

  /** Without its package, unless another class of the run has the same name. */
  private String typeName(String type) {
    String simple = type.substring(type.lastIndexOf('.') + 1);
    return types.stream().filter(other -> other.endsWith("." + simple)).count() > 1 ? type : simple;
  }

  private static List<SortedMap<String, String>> combinations(
      SortedMap<String, List<String>> values) {
    List<SortedMap<String, String>> all = List.of(new TreeMap<>());
    for (Map.Entry<String, List<String>> param : values.entrySet()) {
      Planner.requireFewCases((long) all.size() * param.getValue().size());
      List<SortedMap<String, String>> longer = new ArrayList<>();
      for (SortedMap<String, String> start : all) {
        for (String value : param.getValue()) {
          longer.add(new TreeMap<>(start));
          longer.get(longer.size() - 1).put(param.getKey(), value);
        }
      }
      all = longer;
    }
    return all;
  }

  /** A jar without rows would leave no trace in the results, and so none in a gate on them. */
  private static void requireAny(String jar, List<JmhBenchmark> matched) {
    if (matched.isEmpty()) {
      throw new BadInputException(
          "%s %s has none of the benchmarks that match, so it cannot be compared. Leave it out, or change the patterns",
          Option.JMH, jar);
    }
  }

  private static void refuseCatalogOptions(Request request) {
    Request.Subjects subjects = request.subjects();

    Map<Option, Boolean> given = new LinkedHashMap<>();
    given.put(Option.ALL, subjects.all());
    given.put(Option.EVERY_SET, subjects.everySet());
    given.put(Option.OP, !subjects.operations().isEmpty());
    given.put(Option.PAYLOAD, !subjects.payloads().isEmpty());
    given.put(Option.PAYLOAD_FILE, !subjects.payloadFiles().isEmpty());
    given.put(Option.KEYS, subjects.keys() != KeyUse.REUSED);
    ProviderArguments providers = ProviderArguments.of(request.platforms().providers());
    given.put(Option.PROVIDER, !providers.names().isEmpty());
    given.put(Option.PROVIDER_JAR, providers.className() != null);
    given.put(Option.ARTIFACTS, request.artifacts());
    given.forEach(
        (option, isGiven) -> {
          if (isGiven) {
            throw new BadInputException(
                "%s is for pqbench's own algorithms. With %s, leave it out, and choose with patterns and %s",
                option, Option.JMH, Option.PARAM);
          }
        });
  }
}
