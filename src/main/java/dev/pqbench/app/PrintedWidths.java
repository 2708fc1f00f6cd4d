package dev.pqbench.app;

import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Timing;
import dev.pqbench.run.IntervalWidths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The widths of the intervals that end a run: those of its comparisons, with their correction. */
public final class PrintedWidths implements IntervalWidths {
  @Override
  public List<Width> of(ResultFile results) {
    List<Width> widths = new ArrayList<>();
    Set<Row> compared = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Comparison one : Comparer.family(results)) {
      widths.add(
          new Width(
              one.row(),
              one.baseline(),
              reach(one.ratio(), one.low(), one.high()),
              one.isUndecided(CompareOptions.DEFAULT.tolerance())));
      compared.addAll(List.of(one.row(), one.baseline()));
    }
    for (Row row : results.rows()) {
      Timing time = row.timing();
      if (!compared.contains(row)) {
        widths.add(
            new Width(row, row, reach(time.meanNs(), time.ciLowNs(), time.ciHighNs()), false));
      }
    }
    return widths;
  }

  private static double reach(@Nullable Double value, @Nullable Double low, @Nullable Double high) {
    return value == null || low == null || high == null
        ? Double.POSITIVE_INFINITY
        : Math.max(high - value, value - low) / value;
  }
}
