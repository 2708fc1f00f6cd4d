package dev.pqbench.stats;

/** The two ends of a confidence interval. */
public record Interval(double low, double high) {
  /** The share of our intervals that may miss the true value. */
  public static final double ALPHA = 0.05;

  /** Their confidence. */
  public static final double LEVEL = 1 - ALPHA;

  /** The interval of a value, where this is that of its logarithm. */
  public Interval exp() {
    return new Interval(Math.exp(low), Math.exp(high));
  }

  boolean excludesZero() {
    return low > 0 || high < 0;
  }
}
