package dev.pqbench.results;

import org.jspecify.annotations.Nullable;

/**
 * How fast the machine was while a row was measured, and how the row's time follows that speed.
 *
 * <p>The time is taken to be proportional to {@code wide^weight * chain^(1 - weight)}.
 *
 * @param wideNs the mean time of the kernel that slows down when its core is shared
 * @param chainNs the mean time of the kernel that slows down with the clock alone
 * @param weightError the standard error of the weight
 * @param error the relative standard error of the row's time, once its forks are brought to one
 *     speed; null where the row has no interval
 * @param drift how much longer the row would take at the speed of its slowest fork than at that of
 *     its fastest, as a share; null for one fork
 * @param ignored whether the user has turned the correction off; it is never saved
 */
public record ReferenceSummary(
    Source source,
    double wideNs,
    double chainNs,
    double weight,
    double weightError,
    @Nullable Double error,
    @Nullable Double drift,
    boolean ignored) {

  /** What ran the kernels. Times from different sources say nothing about each other. */
  public record Source(int version, String jvm, String cpu) {}

  /** The logarithm of the time that a mix of the two kernels took. */
  double logTime(double wideWeight) {
    return logTime(wideNs, chainNs, wideWeight);
  }

  static double logTime(double wideNs, double chainNs, double wideWeight) {
    return wideWeight * Math.log(wideNs) + (1 - wideWeight) * Math.log(chainNs);
  }

  ReferenceSummary withoutError() {
    return new ReferenceSummary(source, wideNs, chainNs, weight, weightError, null, drift, ignored);
  }

  ReferenceSummary ignoring() {
    return new ReferenceSummary(source, wideNs, chainNs, weight, weightError, error, drift, true);
  }
}
