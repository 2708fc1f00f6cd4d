package dev.pqbench.compare;

import dev.pqbench.results.Metric;
import dev.pqbench.results.Row;
import java.util.List;
import java.util.Objects;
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
  static @Nullable Double of(List<RowPair> parts, Metric metric, double ratio) {
    double time = 0;
    double more = 0;
    for (RowPair part : parts) {
      time += Objects.requireNonNull(metric.positive(part.baseline()));
      more += payAlike(part.row(), part.baseline()) ? 0 : cost(part.row()) - cost(part.baseline());
    }
    double cost = Math.abs(more);
    return metric.unit() == Metric.Unit.TIME && Math.abs(ratio - 1) * time < cost ? cost : null;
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
    boolean cipher = row.glossary().returnsPayload(row.what().algorithm(), row.what().operation());
    return Math.max(COPYING_NS, time * (cipher ? COPYING_SHARE_OF_CIPHER : COPYING_SHARE));
  }
}
