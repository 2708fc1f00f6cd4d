package dev.pqbench.run;

import dev.pqbench.results.SavedRun;
import dev.pqbench.results.SecondaryMetric;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The secondary metrics of each fork of one case. */
final class ProfiledFigures {
  private final SortedMap<Long, SavedRun.Profiled> byFork = new TreeMap<>();

  /** Replaces those of the fork in this group and round. */
  void put(int group, int round, Map<String, SecondaryMetric> figures) {
    long key = CaseAccumulator.key(group, round);
    if (figures.isEmpty()) {
      byFork.remove(key);
    } else {
      byFork.put(key, new SavedRun.Profiled(group, round, figures));
    }
  }

  void clear() {
    byFork.clear();
  }

  /** Null if no fork has any. */
  @Nullable List<SavedRun.Profiled> saved() {
    return byFork.isEmpty() ? null : List.copyOf(byFork.values());
  }

  /** As in JMH, a figure that a fork leaves out is zero: it has no gc.time without a collection. */
  Map<String, SecondaryMetric> means() {
    Map<String, SecondaryMetric> means = new TreeMap<>();
    for (SavedRun.Profiled fork : byFork.values()) {
      fork.figures()
          .forEach(
              (name, figure) ->
                  means.merge(
                      name,
                      new SecondaryMetric(figure.score() / byFork.size(), figure.unit()),
                      (sum, part) -> new SecondaryMetric(sum.score() + part.score(), sum.unit())));
    }
    return means;
  }
}
