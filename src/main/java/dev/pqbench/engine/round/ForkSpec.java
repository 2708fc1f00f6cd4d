package dev.pqbench.engine.round;

import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.engine.protocol.ForkOptions;
import java.time.Duration;
import java.util.function.DoubleFunction;

/**
 * One fork of a round.
 *
 * @param withReference whether the reference kernels are read before and after each of its turns
 * @param timeout how long it may stay silent before it counts as hung
 * @param expectedCallMillis stands in for the time of a call where there is no warm-up to tell it
 * @param schedule how much it measures, given the time of a call in milliseconds
 */
public record ForkSpec(
    JvmSpec jvm,
    ForkOptions options,
    Compilation compilation,
    boolean withReference,
    Duration timeout,
    double expectedCallMillis,
    DoubleFunction<Schedule> schedule) {

  /**
   * How many iterations a fork measures, how many of them make a turn, and how long each is.
   *
   * @param leadInMillis how long it calls the benchmark, untimed, at the start of each turn
   */
  public record Schedule(
      int iterations, int iterationsPerTurn, long iterationMillis, long leadInMillis) {
    int turns() {
      return (iterations + iterationsPerTurn - 1) / iterationsPerTurn;
    }
  }

  /** The same fork with no reference work, for a round of its own. */
  public ForkSpec withoutReference() {
    return new ForkSpec(jvm, options, compilation, false, timeout, expectedCallMillis, schedule);
  }

  /** The same fork, which counts as hung after this long at the latest. */
  public ForkSpec hungAfter(Duration silence) {
    return new ForkSpec(
        jvm,
        options,
        compilation,
        withReference,
        silence.compareTo(timeout) < 0 ? silence : timeout,
        expectedCallMillis,
        schedule);
  }
}
