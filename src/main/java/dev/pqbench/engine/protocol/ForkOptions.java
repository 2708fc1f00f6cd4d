package dev.pqbench.engine.protocol;

import java.util.Map;
import org.openjdk.jmh.annotations.Mode;

/**
 * What one fork times.
 *
 * @param benchmark the full name of a {@code @Benchmark} method
 * @param params its JMH parameters; one that is left out takes its first value
 * @param iterationMillis the length of a measured iteration as JMH's parameters state it; each turn
 *     gives its own
 * @param iterations how many it measures, where the benchmark can tell; 0 leaves that open. It then
 *     gets no other iteration beside its warm-up, and the last one runs its tear-downs.
 * @param gcProfiler whether JMH's gc profiler runs during the turns
 * @param external whether it is somebody else's benchmark. Its set-ups and tear-downs may then be
 *     slow, may expect calls in every iteration, and may start threads.
 */
public record ForkOptions(
    String benchmark,
    Map<String, String> params,
    int threads,
    Mode mode,
    long iterationMillis,
    int iterations,
    WarmupPolicy warmup,
    boolean gcProfiler,
    boolean external) {
  /** The JVM flag through which a round sets its compile thresholds. */
  public static final String THRESHOLD_SCALING = "-XX:CompileThresholdScaling=";
}
