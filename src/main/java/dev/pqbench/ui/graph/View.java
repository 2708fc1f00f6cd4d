package dev.pqbench.ui.graph;

import dev.pqbench.app.Series;
import dev.pqbench.catalog.BadInputException;
import dev.pqbench.results.ResultSet;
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
record View(
    List<Series> series,
    List<ResultSet> sets,
    List<Trait> values,
    List<Against> baselines,
    Against baseline,
    int total) {
  static final String NONE_TICKED = "No series is ticked. Tick one on the left.";
  static final View EMPTY =
      new View(List.of(), List.of(), List.of(), List.of(Against.USUAL), Against.USUAL, 0);

  /** Takes time on a large file. */
  static View of(List<Series> series, FilterList.Wanted wanted, Against chosen) {
    List<ResultSet> whole = Series.together(series);
    List<Trait> values = Trait.in(whole);
    Predicate<Row> kept = wanted.among(values);
    List<ResultSet> sets =
        whole.stream().map(set -> set.keeping(kept)).filter(set -> !set.rows().isEmpty()).toList();
    List<Against> baselines = Against.offered(sets);
    Against baseline = baselines.contains(chosen) ? chosen : Against.USUAL;
    return new View(series, baseline.order(sets), values, baselines, baseline, count(whole));
  }

  int shown() {
    return count(sets);
  }

  /** The sets, or why there is nothing to show. */
  List<ResultSet> required() {
    if (sets.isEmpty()) {
      throw new BadInputException(
          series.isEmpty()
              ? NONE_TICKED
              : "No row passes the filters. Tick more on the left, or clear the search.");
    }
    return sets;
  }

  private static int count(List<ResultSet> sets) {
    return sets.stream().mapToInt(set -> set.rows().size()).sum();
  }
}
