package dev.pqbench.plan;

import org.jspecify.annotations.Nullable;

/**
 * How far a case may go beyond its planned rounds, where nobody has fixed their number.
 *
 * @param toNarrow the most rounds that it gets for an interval wider than {@link #GOOD_ENOUGH}
 * @param toDecide the most that it gets for a verdict that is close or open
 */
public record AdaptiveRounds(int toNarrow, int toDecide) {
  /** How far an interval may reach from its estimate: what rounds to ± 3%. */
  public static final double GOOD_ENOUGH = 0.035;

  private static final int MOST_NARROWING_ROUNDS = 2;

  /**
   * A large run is a survey, whose correction for many comparisons puts narrow intervals out of
   * reach. So it spends about this many forks on them at the most.
   */
  private static final int MOST_NARROWING_FORKS = 100;

  private static final int DECIDING_ROUNDS = 6;

  /** How many of those a difference of a few percent is expected to take. */
  private static final int USUAL_DECIDING_ROUNDS = 2;

  /**
   * For a run of so many cases; null where its protocol fixes the rounds, or has a precision or a
   * gate.
   */
  static @Nullable AdaptiveRounds of(Request request, int cases) {
    Request.Protocol protocol = request.protocol();
    if (protocol.effort() != Effort.STANDARD
        || protocol.forks() != null
        || protocol.precision() != null
        || protocol.stopsOnGates()) {
      return null;
    }
    int toNarrow =
        TimingPolicy.of(request).rounds()
            + Math.min(MOST_NARROWING_ROUNDS, MOST_NARROWING_FORKS / Math.max(1, cases));
    return new AdaptiveRounds(toNarrow, toNarrow + DECIDING_ROUNDS);
  }

  /** The rounds that a close verdict will probably get. */
  int usualToDecide() {
    return toNarrow + USUAL_DECIDING_ROUNDS;
  }
}
