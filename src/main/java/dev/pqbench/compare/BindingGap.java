package dev.pqbench.compare;

import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Row;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the gaps that calling a native library from Java is enough to explain. */
final class BindingGap {
  /**
   * A stored row without {@code binding_ns} was timed with its messages copied to and from the
   * heap. Against a C loop that took up to this much of a call, or these shares of a longer one.
   */
  private static final double COPYING_NS = 520;

  private static final double COPYING_SHARE_OF_CIPHER = 0.35;
  private static final double COPYING_SHARE = 0.06;

  private BindingGap() {}

  /**
   * The nanoseconds that one side pays more than the other for its binding, where the gap between
   * their times is smaller than that; otherwise null.
   */
  static @Nullable Double of(ComparedPair pair, Metric metric, double ratio) {
    Row row = pair.compared().row();
    Row baseline = pair.baseline().row();
    Double time = metric.positive(baseline);
    if (metric.unit() != Metric.Unit.TIME || time == null || payAlike(row, baseline)) {
      return null;
    }
    double cost = Math.abs(cost(row) - cost(baseline));
    return Math.abs(ratio - 1) * time < cost ? cost : null;
  }

  /** Two builds of one library do, whatever their two estimates say. */
  private static boolean payAlike(Row row, Row baseline) {
    return row.what().equals(baseline.what())
        && row.where().library().equals(baseline.where().library())
        && (row.outcome().bindingNs() == null) == (baseline.outcome().bindingNs() == null)
        && (row.where().librarySha256() == null) == (baseline.where().librarySha256() == null);
  }

  private static double cost(Row row) {
    Double time = row.timing().meanNs();
    // Other tools call their library from C, and record no hash of it.
    if (row.outcome().bindingNs() != null || row.where().librarySha256() == null || time == null) {
      return Objects.requireNonNullElse(row.outcome().bindingNs(), 0.0);
    }
    boolean cipher = row.what().primitive().equals(Optional.of(Primitive.CIPHER));
    return Math.max(COPYING_NS, time * (cipher ? COPYING_SHARE_OF_CIPHER : COPYING_SHARE));
  }
}
