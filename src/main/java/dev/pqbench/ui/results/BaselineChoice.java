package dev.pqbench.ui.results;

import dev.pqbench.compare.Baseline;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A baseline that the user can choose: a series, a value such as one algorithm, or, if both are
 * null, the first row of each task.
 *
 * @param series a series' name
 */
record BaselineChoice(String words, @Nullable String series, @Nullable Baseline value) {
  static final BaselineChoice DEFAULT =
      new BaselineChoice("Classical, or the first series", null, Baseline.CLASSICAL);
  private static final BaselineChoice FIRST =
      new BaselineChoice("The first one listed", null, null);

  static List<BaselineChoice> offered(List<ResultFile> sets) {
    List<BaselineChoice> all = new ArrayList<>(List.of(DEFAULT, FIRST));
    if (sets.size() > 1) {
      sets.forEach(set -> all.add(new BaselineChoice("Series: " + set.name(), set.name(), null)));
    }
    for (DimensionValue one : DimensionValue.in(sets)) {
      all.add(
          new BaselineChoice(
              one.title() + ": " + one.label(), null, new Baseline(one.key(), one.text())));
    }
    return all;
  }

  /**
   * Files are compared against the first. Unless that is chosen, a series that has nothing in
   * common with the others, such as an earlier run that is still open, goes last.
   */
  List<ResultFile> order(List<ResultFile> sets) {
    Set<String> sharing = sharingAnOperation(sets);
    return sets.stream()
        .sorted(
            Comparator.comparing((ResultFile set) -> !set.name().equals(series))
                .thenComparing(set -> !sharing.contains(set.name())))
        .toList();
  }

  /** The names of the series that have an algorithm's operation in common with another. */
  private static Set<String> sharingAnOperation(List<ResultFile> sets) {
    Map<List<String>, Set<String>> holders = new HashMap<>();
    for (ResultFile set : sets) {
      for (Row row : set.rows()) {
        holders
            .computeIfAbsent(
                List.of(row.what().algorithm(), row.what().operation()), unused -> new HashSet<>())
            .add(set.name());
      }
    }
    return holders.values().stream()
        .filter(names -> names.size() > 1)
        .flatMap(Set::stream)
        .collect(Collectors.toSet());
  }

  /** As {@code --baseline} takes it. */
  @Nullable String option() {
    return value == null ? null : value.key() + "=" + value.value();
  }
}
