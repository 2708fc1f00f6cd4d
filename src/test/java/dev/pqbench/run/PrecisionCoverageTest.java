package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.plan.Plan;
import dev.pqbench.results.Row;
import dev.pqbench.results.Timing;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.Rows;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs to a precision of 2% on simulated forks, with the real stopping rule and comparisons. All
 * cases take equally long, so a run is covered if each of its intervals holds the truth, and is
 * otherwise one with a false verdict. {@code -Dcoverage.runs=N} sets the runs at each noise level.
 */
class PrecisionCoverageTest {
  private static final int RUNS = Integer.getInteger("coverage.runs", 150);
  private static final double TIME = 1000;

  /** The standard deviation of one round's ratio, or of the time of a case that is alone. */
  private static final double[] NOISE = {0.005, 0.015, 0.025, 0.04};

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "one case | SHA-256 --payload 1",
        "two cases | SHA-256 SHA-512 --payload 1",
        "six cases in one group | SHA-256 --payload 1,2,3,4,5,6",
        "three groups of two | ML-KEM-768 X25519"
      })
  void intervalsCoverIn93To97PercentOfRuns(String name, String cases) {
    Plan plan = Plans.of(cases + " --precision 2%");
    double total = 0;
    for (double noise : NOISE) {
      Random random = new Random(Objects.hash(name, noise));
      double spread = plan.cases().size() == 1 ? noise : noise / Math.sqrt(2);
      int covered = 0;
      double forks = 0;
      for (int run = 0; run < RUNS; run++) {
        List<Row> rows =
            new SimulatedRun(plan)
                .finish((index, round) -> TIME * (1 + spread * random.nextGaussian()))
                .rows();
        covered += covers(rows) ? 1 : 0;
        forks += rows.get(0).forks().size();
      }
      double coverage = (double) covered / RUNS;
      System.out.printf(
          Locale.ROOT,
          "%s, noise %.1f%%: covered %.1f%% in %.1f rounds%n",
          name,
          100 * noise,
          100 * coverage,
          forks / RUNS);
      // One level has few runs, so it gets two standard errors of room.
      double room = 2 * Math.sqrt(0.05 * 0.95 / RUNS);
      assertThat(coverage).as("at a noise of %s", noise).isBetween(0.93 - room, 0.97 + room);
      total += coverage;
    }
    assertThat(total / NOISE.length).isBetween(0.93, 0.97);
  }

  private static boolean covers(List<Row> rows) {
    if (rows.size() == 1) {
      Timing time = rows.get(0).timing();
      assertThat(time.ciHighNs() / time.meanNs()).isLessThanOrEqualTo(1.02);
      return time.ciLowNs() <= TIME && TIME <= time.ciHighNs();
    }
    List<Comparison> printed =
        Comparer.compare(
            List.of(Rows.set("run", rows.toArray(Row[]::new))), CompareOptions.DEFAULT);
    assertThat(printed).isNotEmpty().allMatch(one -> one.high() / one.ratio() <= 1.02);
    return printed.stream().allMatch(one -> one.low() <= 1 && 1 <= one.high());
  }
}
