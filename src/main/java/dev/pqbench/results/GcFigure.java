package dev.pqbench.results;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The figures of JMH's gc profiler that have a column in {@code results.csv}. */
public enum GcFigure {
  ALLOCATION_RATE("gc.alloc.rate", "MB/sec", "gc_alloc_rate_mb_per_s"),
  ALLOCATION(SecondaryMetric.ALLOCATION, "B/op", "gc_alloc_bytes_per_op"),
  COUNT("gc.count", "counts", "gc_count"),
  TIME("gc.time", "ms", "gc_time_ms");

  private final String metric;
  private final String unit;
  private final String column;

  GcFigure(String metric, String unit, String column) {
    this.metric = metric;
    this.unit = unit;
    this.column = column;
  }

  public String column() {
    return column;
  }

  /** Null where the profiler did not run. JMH states no time if there was no collection. */
  public @Nullable Double of(Row row) {
    SecondaryMetric figure = row.secondary().get(metric);
    if (figure == null && this == TIME && Objects.equals(COUNT.of(row), 0.0)) {
      return 0.0;
    }
    return figure == null ? null : figure.score();
  }

  /** Puts a figure among a row's secondary metrics, under JMH's name. */
  public void put(double score, Map<String, SecondaryMetric> metrics) {
    metrics.put(metric, new SecondaryMetric(score, unit));
  }
}
