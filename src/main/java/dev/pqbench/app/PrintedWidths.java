package dev.pqbench.app;

import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.GateProgress;
import dev.pqbench.plan.Gate;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Timing;
import dev.pqbench.run.IntervalWidths;
import dev.pqbench.stats.Looks;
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
      widths.add(width(one));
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

  @Override
  public List<Open> openFor(List<Gate> gates, ResultFile results) {
    return GateProgress.next(gates, results).stream()
        .map(one -> new Open(width(one), Looks.after(one.rounds()) - one.rounds()))
        .toList();
  }

  private static Width width(Comparison one) {
    return new Width(
        one.row(),
        one.baseline(),
        reach(one.ratio(), one.low(), one.high()),
        one.isUndecided(CompareOptions.DEFAULT.tolerance()));
  }

  private static double reach(@Nullable Double value, @Nullable Double low, @Nullable Double high) {
    return value == null || low == null || high == null
        ? Double.POSITIVE_INFINITY
        : Math.max(high - value, value - low) / value;
  }
}
