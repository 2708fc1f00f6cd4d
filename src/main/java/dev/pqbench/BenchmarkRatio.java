package dev.pqbench;

import java.util.Map;

/**
 * One benchmark in both builds.
 *
 * @param benchmark its class and method, such as {@code Text.countWords}
 * @param params the values of its {@code @Param} fields
 * @param beforeNanos the mean time of a call in the baseline
 * @param afterNanos the same in the other build
 * @param ratio after over before, so 1.2 takes 20% longer
 * @param low the lower end of the ratio's interval; 0 if the time ran out before it had one. The
 *     intervals of all benchmarks hold together in 95% of runs.
 * @param high the upper end; infinite if it has no interval
 */
public record BenchmarkRatio(
    String benchmark,
    Map<String, String> params,
    double beforeNanos,
    double afterNanos,
    double ratio,
    double low,
    double high) {}
