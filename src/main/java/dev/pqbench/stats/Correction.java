package dev.pqbench.stats;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Ways to keep the chance of any false finding in a family of tests at {@link Interval#ALPHA}. */
public enum Correction {
  HOLM,
  BONFERRONI,
  NONE;

  /**
   * The alpha of each interval, at which all of the family's hold together. It is Bonferroni's for
   * Holm too. His later steps only show that a difference is not zero: intervals at those levels
   * miss the true values too often.
   */
  public double alpha(int family) {
    return this == NONE ? Interval.ALPHA : Interval.ALPHA / Math.max(1, family);
  }

  /**
   * Adjusts raw p values, keeping their order. The family's other tests count as having found
   * nothing.
   */
  public double[] adjust(double[] raw, int family) {
    List<Integer> ascending =
        IntStream.range(0, raw.length)
            .boxed()
            .sorted(Comparator.comparingDouble(index -> raw[index]))
            .toList();
    double[] adjusted = new double[raw.length];
    double highest = 0;
    for (int rank = 0; rank < raw.length; rank++) {
      int factor =
          switch (this) {
            case HOLM -> family - rank;
            case BONFERRONI -> family;
            case NONE -> 1;
          };
      int index = ascending.get(rank);
      highest = Math.max(highest, Math.min(1, raw[index] * factor));
      adjusted[index] = highest;
    }
    return adjusted;
  }
}
