package dev.pqbench.ui.results;

import dev.pqbench.app.Series;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.List;
import java.util.function.Predicate;

/**
 * What the tabs show: the ticked series, after the filters.
 *
 * @param sets those that still have rows, the baseline's first
 * @param values what can be filtered by
 * @param total the number of rows before filtering
 */
record ShownResults(
    List<Series> series,
    List<ResultFile> sets,
    List<DimensionValue> values,
    List<BaselineChoice> baselines,
    BaselineChoice baseline,
    int total) {
  static final String NONE_TICKED = "No series is ticked. Tick one on the left.";
  static final ShownResults EMPTY =
      new ShownResults(
          List.of(),
          List.of(),
          List.of(),
          List.of(BaselineChoice.DEFAULT),
          BaselineChoice.DEFAULT,
          0);

  /** Takes time on a large file. */
  static ShownResults of(
      List<Series> series, FilterList.Wanted wanted, BaselineChoice chosen, boolean corrected) {
    List<ResultFile> whole = Series.together(series);
    List<DimensionValue> values = DimensionValue.in(whole);
    Predicate<Row> kept = wanted.among(values);
    List<ResultFile> sets =
        whole.stream()
            .map(set -> corrected ? set : set.ignoringReference())
            .map(set -> set.filtered(kept))
            .filter(set -> !set.rows().isEmpty())
            .toList();
    List<BaselineChoice> baselines = BaselineChoice.offered(sets);
    BaselineChoice baseline = baselines.contains(chosen) ? chosen : BaselineChoice.DEFAULT;
    return new ShownResults(
        series, baseline.order(sets), values, baselines, baseline, count(whole));
  }

  CompareOptions compareOptions() {
    return CompareOptions.DEFAULT.against(baseline.value());
  }

  int shown() {
    return count(sets);
  }

  /** The ticked runs that have no finished case. */
  List<ResultFile> emptyRuns() {
    return series.stream().map(Series::results).filter(set -> set.rows().isEmpty()).toList();
  }

  /** The sets, or why there is nothing to show. */
  List<ResultFile> required() {
    if (series.isEmpty()) {
      throw new BadInputException(NONE_TICKED);
    }
    if (sets.isEmpty()) {
      throw new BadInputException(
          total == 0
              ? Message.join(ResultFile.shortfalls(emptyRuns()))
              : Message.text(
                  "No row passes the filters. Tick more on the left, or clear the search."));
    }
    return sets;
  }

  private static int count(List<ResultFile> sets) {
    return sets.stream().mapToInt(set -> set.rows().size()).sum();
  }
}
