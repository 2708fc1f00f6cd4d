package dev.pqbench.results;

import org.jspecify.annotations.Nullable;

/**
 * The time of a case, in nanoseconds per call; null where a value was not measured.
 *
 * @param ciLevel the interval's confidence, such as 0.95
 * @param opsPerSecond of all threads together
 */
public record Timing(
    @Nullable Double meanNs,
    @Nullable Double ciLowNs,
    @Nullable Double ciHighNs,
    @Nullable Double ciLevel,
    @Nullable Double opsPerSecond,
    SingleCalls calls,
    @Nullable Disturbance disturbance,
    @Nullable ReferenceSummary reference) {
  public static final Timing NONE =
      new Timing(null, null, null, null, null, SingleCalls.NONE, null, null);

  /** A time with no interval, and with nothing known about the machine's state. */
  public static Timing of(double meanNs, double opsPerSecond, SingleCalls calls) {
    return new Timing(meanNs, null, null, null, opsPerSecond, calls, null, null);
  }

  public Timing withInterval(double lowNs, double highNs, @Nullable Double level) {
    return new Timing(meanNs, lowNs, highNs, level, opsPerSecond, calls, disturbance, reference);
  }

  /** The same time, with what is known about the machine's state. */
  public Timing with(@Nullable Disturbance met, @Nullable ReferenceSummary speed) {
    return new Timing(meanNs, ciLowNs, ciHighNs, ciLevel, opsPerSecond, calls, met, speed);
  }

  /** The same time with no interval. */
  public Timing withoutInterval() {
    return new Timing(
        meanNs,
        null,
        null,
        null,
        opsPerSecond,
        calls,
        disturbance,
        reference == null ? null : reference.withoutError());
  }

  /** The distribution of single calls, where those were recorded. */
  public record SingleCalls(
      @Nullable Double medianNs,
      @Nullable Double p99Ns,
      @Nullable Double minNs,
      @Nullable Double maxNs,
      @Nullable Double sdNs) {
    public static final SingleCalls NONE = new SingleCalls(null, null, null, null, null);
  }
}
