package dev.pqbench.compare;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Option;
import dev.pqbench.results.Metric;
import dev.pqbench.stats.Correction;
import org.jspecify.annotations.Nullable;

/**
 * What to compare with what, and how.
 *
 * @param baseline null for the default: the first row of each task or, with several files, the
 *     first file
 * @param tolerance the difference that does not matter, as a share: 0.02 is 2%
 */
public record CompareOptions(
    @Nullable Baseline baseline,
    double tolerance,
    boolean allPairs,
    StatisticalTest test,
    Correction correction,
    Metric metric) {
  public static final CompareOptions DEFAULT =
      new CompareOptions(null, 0.02, false, StatisticalTest.T, Correction.HOLM, Metric.MEAN);

  public CompareOptions {
    if (baseline != null && allPairs) {
      throw new BadInputException(
          "%s has no one baseline; drop it or %s.", Option.ALL_PAIRS, Option.BASELINE);
    }
    if (!(tolerance >= 0 && tolerance < 1)) {
      throw new BadInputException("%s must be at least 0%% and below 100%%.", Option.TOLERANCE);
    }
  }

  /** The baseline, if it selects rows by a key and so replaces the default pairs. */
  public @Nullable Baseline keyedBaseline() {
    return Baseline.CLASSICAL.equals(baseline) ? null : baseline;
  }

  public CompareOptions against(@Nullable Baseline other) {
    return new CompareOptions(other, tolerance, allPairs, test, correction, metric);
  }

  CompareOptions of(Metric other) {
    return new CompareOptions(baseline, tolerance, allPairs, test, correction, other);
  }
}
