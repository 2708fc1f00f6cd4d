package dev.pqbench.ui.results;

import dev.pqbench.compare.Baseline;
import dev.pqbench.results.ResultFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    Map<String, Long> holders =
        sets.stream()
            .flatMap(BaselineChoice::subjects)
            .collect(Collectors.groupingBy(subject -> subject, Collectors.counting()));
    return sets.stream()
        .sorted(
            Comparator.comparing((ResultFile set) -> !set.name().equals(series))
                .thenComparing(
                    set -> subjects(set).allMatch(one -> holders.getOrDefault(one, 0L) == 1)))
        .toList();
  }

  private static Stream<String> subjects(ResultFile set) {
    return set.rows().stream()
        .map(row -> row.what().algorithm() + " " + row.what().operation())
        .distinct();
  }

  /** As {@code --baseline} takes it. */
  @Nullable String option() {
    return value == null ? null : value.key() + "=" + value.value();
  }
}
