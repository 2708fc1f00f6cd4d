package dev.pqbench.report;

import dev.pqbench.common.Units;
import java.util.Locale;

/** Ratios, shares and p values as people read them. */
public final class RatioText {
  private static final double LEAST_P = 0.001;

  private RatioText() {}

  /** Near 1 the third decimal matters: "1.004 to 1.048" excludes 1, but "1.00 to 1.05" does not. */
  public static String ratio(double ratio) {
    return ratio >= 0.1 && ratio < 2
        ? String.format(Locale.ROOT, "%.3f", ratio)
        : Units.number(ratio);
  }

  public static String range(double one, double other) {
    return ratio(Math.min(one, other)) + " to " + ratio(Math.max(one, other));
  }

  /** What follows "p" in a sentence. */
  public static String pInWords(double p) {
    return p < LEAST_P ? "< 0.001" : "= " + p(p);
  }

  public static String p(double p) {
    return p < LEAST_P ? "<0.001" : String.format(Locale.ROOT, "%.3f", p);
  }
}
