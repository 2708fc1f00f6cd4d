package dev.pqbench.results;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A metric from a profiler, such as JMH's {@code gc.alloc.rate}. */
public record SecondaryMetric(double score, String unit) {
  /** The name of the processor's temperature at the end of a round. */
  public static final String TEMPERATURE = "cpu.temperature";

  /** The name of the share of rounds in which the processor was throttled. */
  public static final String THROTTLED = "cpu.throttled";

  /** JMH's name for the bytes that one call allocates. */
  public static final String ALLOCATION = "gc.alloc.rate.norm";

  /** A field's name, as that of an {@code @AuxCounters}. Profilers' names have a dot. */
  private static final Pattern COUNTER = Pattern.compile("[^.]+(\\.norm)?");

  /** The counters among these as one cell, such as {@code hits=1200.5 ops/s;misses=3 ops/s}. */
  static String formatCounters(Map<String, SecondaryMetric> metrics) {
    SortedMap<String, String> counters = new TreeMap<>();
    metrics.forEach(
        (name, one) -> {
          if (COUNTER.matcher(name).matches() && Double.isFinite(one.score)) {
            counters.put(name, ResultColumn.exact(one.score) + " " + one.unit);
          }
        });
    return Params.format(counters);
  }
}
