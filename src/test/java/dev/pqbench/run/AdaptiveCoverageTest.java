package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.ReferenceRun;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.plan.Plan;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Plans;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Default runs on simulated forks, with the real stopping rule and comparisons. {@code
 * -Dcoverage.runs=N} sets the runs of each setting.
 */
class AdaptiveCoverageTest {
  private static final int RUNS = Integer.getInteger("coverage.runs", 1500);
  private static final String PAIR = "SHA-256 SHA-512 --payload 1";

  /**
   * How far the forks of each case of the reference run scatter, as the deviation of their
   * logarithms.
   */
  private static final double[] REAL_SCATTER =
      RunFiles.read(ReferenceRun.ALL_FAMILIES.find().orElseThrow()).rows().stream()
          .mapToDouble(
              row ->
                  Math.sqrt(
                      StatUtils.variance(
                          row.forks().stream()
                              .mapToDouble(fork -> Math.log(fork.meanNs()))
                              .toArray())))
          .toArray();

  /**
   * A run is covered if all of its intervals hold the truth. Each case draws a real case's scatter.
   */
  @ParameterizedTest
  @CsvSource({PAIR + ", 2", PAIR + ", 1.1", PAIR + ", 1", "ML-KEM-768 X25519, 2"})
  void withTheReferenceRunsScatter_intervalsCoverIn93To97PercentOfRuns(String cases, double ratio) {
    Plan plan = Plans.of(cases);
    Random random = new Random(1);
    int covered = 0;
    for (int run = 0; run < RUNS; run++) {
      double[] scatter =
          random
              .ints(plan.cases().size(), 0, REAL_SCATTER.length)
              .mapToDouble(at -> REAL_SCATTER[at])
              .toArray();
      covered +=
          simulate(plan, ratio, index -> scatter[index], random).stream()
                  .allMatch(one -> one.low() <= ratio && ratio <= one.high())
              ? 1
              : 0;
    }

    System.out.printf(
        Locale.ROOT, "%s at a ratio of %s: covered %.1f%%%n", cases, ratio, 100.0 * covered / RUNS);
    assertThat((double) covered / RUNS).isBetween(0.93, 0.97);
  }

  /** Stopping at the first verdict would give over twice as many. */
  @ParameterizedTest
  @ValueSource(doubles = {0.02, 0.1})
  void equalCasesGetNoMoreFalseVerdictsThanWithFixedRounds(double scatter) {
    Plan plan = Plans.of(PAIR);
    Random random = new Random(1);
    long wrong =
        IntStream.range(0, RUNS)
            .filter(run -> simulate(plan, 1, index -> scatter, random).get(0).verdict().differs())
            .count();

    System.out.printf(
        Locale.ROOT,
        "Equal cases that scatter by %s: %.1f%% false%n",
        scatter,
        100.0 * wrong / RUNS);
    assertThat((double) wrong / RUNS).isLessThan(0.05 + 2 * Math.sqrt(0.05 * 0.95 / RUNS));
  }

  private static List<Comparison> simulate(
      Plan plan, double ratio, IntToDoubleFunction scatter, Random random) {
    SimulatedRun.Times times =
        (index, round) -> {
          double deviation = scatter.applyAsDouble(index);
          double mean = 1000 * (plan.baselines().containsKey(index) ? ratio : 1);
          return mean * Math.exp(deviation * random.nextGaussian() - deviation * deviation / 2);
        };
    return Comparer.family(new SimulatedRun(plan).finish(times).results(""));
  }
}
