package dev.pqbench.studies.advice;

import dev.pqbench.pqc.catalog.Algorithm;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The Security Cost Index: the product of three factors, of which lower is better.
 *
 * @param overhead the time over the baseline's, as {@code compare} has it; null where that was not
 *     measured
 * @param size public key and ciphertext or signature, or a workload's bytes, over the baseline's
 * @param complexity a judgement
 */
record CostIndex(@Nullable Double overhead, double size, double complexity) {

  static CostIndex of(
      Candidate candidate, @Nullable Candidate baseline, UseCase job, CostIndexSettings by) {
    return new CostIndex(
        baseline == null ? null : Ties.ratio(candidate, baseline),
        job.ranksWorkloads()
            ? (double) candidate.bytes()
                / Math.max(1, Objects.requireNonNullElse(baseline, candidate).bytes())
            : (double) bytes(candidate.algorithm()) / bytes(by.baseline(job)),
        by.complexity(candidate.algorithm()));
  }

  @Nullable Double value() {
    return overhead == null ? null : overhead * size * complexity;
  }

  private static int bytes(Algorithm algorithm) {
    return algorithm.sizes().publicKey() + algorithm.sizes().output();
  }
}
