package dev.pqbench.stats;

/**
 * When a run may look at a ratio to decide whether it stops: after 3, 4, 5, 7, 9, 12, 16 rounds,
 * and so on. Each look is a chance to err, so the looks share the error that one interval may have.
 * The shares add up to 1, and the early ones are the largest, so that a clear case is quick.
 */
public final class Looks {
  /** The rounds at the first look. Two would leave one degree of freedom. */
  public static final int FIRST = 3;

  private static final double GROWTH = 1.3;

  private Looks() {}

  /** The rounds at the first look that comes after this many. */
  public static int after(int rounds) {
    int look = FIRST;
    while (look <= rounds) {
      look = (int) Math.max(look + 1, Math.round(GROWTH * look));
    }
    return look;
  }

  public static boolean isDue(int rounds) {
    return after(rounds - 1) == rounds;
  }

  /**
   * The share of the error that an interval of this many rounds may have: 1/4, 3/20, 1/10 and so
   * on. Where the time ends between two looks, it has the share of the one that was not reached.
   */
  public static double share(int rounds) {
    int earlier = 0;
    for (int look = FIRST; look < rounds; look = after(look)) {
      earlier++;
    }
    return 3.0 / ((earlier + 3) * (earlier + 4));
  }
}
