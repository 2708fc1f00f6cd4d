package dev.pqbench.plan;

import dev.pqbench.common.Groups;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Chooses what each case is compared with, by the keys that its suite gives. */
final class Baselines {
  private Baselines() {}

  /** As {@link Plan#baselines}. */
  static SortedMap<Integer, Integer> of(Request request, List<Case> cases) {
    List<Integer> all = IntStream.range(0, cases.size()).boxed().toList();
    SortedMap<Integer, Integer> baselines = new TreeMap<>();
    Set<Integer> paired = new HashSet<>();
    for (Function<Case, Object> key : keys(request, cases)) {
      for (List<Integer> set : Groups.by(all, index -> key.apply(cases.get(index))).values()) {
        for (int index : set.subList(1, set.size())) {
          if (paired.add(index)) {
            baselines.put(index, inOwnPlace(cases, set, index));
            paired.add(set.get(0));
          }
        }
      }
    }
    return baselines;
  }

  /**
   * Unless the user's builds meet each other, a case meets itself in the first variant. A gate is
   * about a change, so there it meets itself on the first provider or JDK, if there are several.
   */
  private static List<Function<Case, Object>> keys(Request request, List<Case> cases) {
    Request.Platforms where = request.platforms();
    boolean severalBuilds = cases.stream().map(Case::build).distinct().count() > 1;
    if (severalBuilds && !where.builds().isEmpty()) {
      return request.suite().baselineKeys(cases);
    }
    if (where.variants().size() > 1) {
      return List.of(one -> List.of(one.task(), one.mode(), one.build(), one.jvm().home()));
    }
    if (!request.protocol().gates().isEmpty() && (severalBuilds || where.jvmChoices().size() > 1)) {
      return List.of(one -> List.of(one.task(), one.mode(), severalBuilds ? one.jvm() : ""));
    }
    return request.suite().baselineKeys(cases);
  }

  /** The baselines among the cases at these ascending positions, counted among those alone. */
  static SortedMap<Integer, Integer> among(
      Map<Integer, Integer> baselines, List<Integer> positions) {
    SortedMap<Integer, Integer> own = new TreeMap<>();
    for (int at = 0; at < positions.size(); at++) {
      int baseline =
          Collections.binarySearch(positions, baselines.getOrDefault(positions.get(at), -1));
      if (baseline >= 0) {
        own.put(at, baseline);
      }
    }
    return own;
  }

  /**
   * The set's first task on the case's own build and JVM. Which of two tasks is faster can depend
   * on the build, and a pair that differs in both hides that.
   */
  private static int inOwnPlace(List<Case> cases, List<Integer> set, int index) {
    Case timed = cases.get(index);
    String task = cases.get(set.get(0)).task();
    return set.stream()
        .takeWhile(other -> cases.get(other).task().equals(task))
        .filter(other -> other != index)
        .filter(other -> cases.get(other).build().equals(timed.build()))
        .filter(other -> cases.get(other).jvm().equals(timed.jvm()))
        .findFirst()
        .orElse(set.get(0));
  }
}
