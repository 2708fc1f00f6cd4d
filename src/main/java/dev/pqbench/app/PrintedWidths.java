package dev.pqbench.app;

import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Timing;
import dev.pqbench.run.IntervalWidths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The widths of the intervals that end a run: those of its comparisons, with their correction. */
public final class PrintedWidths implements IntervalWidths {
  @Override
  public List<Width> of(ResultFile results) {
    List<Row> rows = results.rows();
    IdentityHashMap<Row, Integer> positions = new IdentityHashMap<>();
    rows.forEach(row -> positions.put(row, positions.size()));
    List<Width> widths = new ArrayList<>();
    Set<Integer> compared = new HashSet<>();

    for (Comparison one : Comparer.compare(List.of(results), CompareOptions.DEFAULT)) {
      int row = Objects.requireNonNull(positions.get(one.row()));
      int baseline = Objects.requireNonNull(positions.get(one.baseline()));
      widths.add(new Width(row, baseline, reach(one.ratio(), one.low(), one.high())));
      compared.addAll(List.of(row, baseline));
    }
    for (int at = 0; at < rows.size(); at++) {
      Timing time = rows.get(at).timing();
      if (!compared.contains(at)) {
        widths.add(new Width(at, at, reach(time.meanNs(), time.ciLowNs(), time.ciHighNs())));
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
