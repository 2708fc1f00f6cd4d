package dev.pqbench.plan;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Units;

/**
 * How narrow a run's intervals have to be.
 *
 * @param share how far an interval may reach from its estimate: 0.02 is ± 2%
 */
public record Precision(double share) {
  /**
   * An interval counts as narrow enough only if it also was so this many rounds earlier. Stopping
   * at the first narrow interval would favour rounds that happened to agree: in simulation, 95%
   * intervals then cover in 87 to 92% of runs at the worst noise level.
   */
  public static final int CONFIRMING_ROUNDS = 6;

  /** An interval needs two rounds. */
  public static final int MIN_ROUNDS = 2 + CONFIRMING_ROUNDS;

  private static final int MOST_ESTIMATED = 1_000_000;

  /** Reads {@code 2%}. */
  public static Precision parse(String text) {
    double share = Units.parsePercent(text).orElse(0);
    if (share <= 0 || share >= 1) {
      throw new BadInputException(
          "'%s' is not a precision: write a percentage above 0 and below 100, such as 2%% or 0.5%%",
          text);
    }
    return new Precision(share);
  }

  /**
   * Roughly how many more rounds an interval needs, if its forks scatter as in those that it had.
   */
  public int roundsToReach(int had, double reach) {
    double needed = had * Math.pow(reach / share, 2) + CONFIRMING_ROUNDS;
    return (int) Math.max(1, Math.min(MOST_ESTIMATED, Math.ceil(needed) - had));
  }

  /** The form that {@link #parse} reads. */
  @Override
  public String toString() {
    return Units.exactPercent(share);
  }
}
