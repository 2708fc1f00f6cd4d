package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.plan.Gate;
import dev.pqbench.plan.Plan;
import dev.pqbench.results.SavedRun;
import dev.pqbench.testing.Plans;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Gates of 5% on simulated forks, with the real stopping rule and comparisons. {@code
 * -Dcoverage.runs=N} sets the runs of each setting.
 */
class GateErrorsTest {
  private static final int RUNS = Integer.getInteger("coverage.runs", 200);

  /** About what the default time limit holds of one benchmark. */
  private static final int MOST_ROUNDS = 100;

  /** A gate at its limit may err in 2.5% of runs each way, as one look at a 95% interval does. */
  @ParameterizedTest
  @CsvSource({
    "--fail-unless-within, 1.00, 0.03, 0.99, 1, 0.005",
    "--fail-unless-within, 1.00, 0.08, 0.95, 1, 0.005",
    "--fail-unless-within, 1.05, 0.03, 0, 0.025, 0.025",
    "--fail-unless-within, 1.20, 0.03, 0, 0, 1",
    "--fail-if-slower, 1.00, 0.03, 0.99, 1, 0.005",
    "--fail-if-slower, 1.03, 0.03, 0.95, 1, 0.025",
    "--fail-if-slower, 1.07, 0.03, 0, 0.025, 1",
    "--fail-if-slower, 1.20, 0.03, 0, 0, 1"
  })
  void lookingRepeatedlyDoesNotInflateTheErrors(
      String option,
      double ratio,
      double scatter,
      double leastPassed,
      double mostPassed,
      double mostFailed) {
    Plan plan = Plans.of("SHA-256 --payload 1 --variant a= --variant b= " + option + " 5%");
    Random random = new Random(1);
    List<SavedRun> runs =
        Stream.generate(() -> simulate(plan, ratio, scatter, random)).limit(RUNS).toList();
    List<Gate.Decision> decisions = runs.stream().map(GateRoundsTest::decision).toList();
    double passed = (double) Collections.frequency(decisions, Gate.Decision.PASSED) / RUNS;
    double failed = (double) Collections.frequency(decisions, Gate.Decision.FAILED) / RUNS;

    System.out.printf(
        Locale.ROOT,
        "%s at a ratio of %s and a scatter of %s: %.2f%% pass, %.2f%% fail, median %s rounds%n",
        option,
        ratio,
        scatter,
        100 * passed,
        100 * failed,
        runs.stream().map(run -> run.rows().get(0).forks().size()).sorted().toList().get(RUNS / 2));
    assertThat(passed).isBetween(leastPassed, mostPassed);
    assertThat(failed).isBetween(mostFailed == 1 ? 0.95 : 0, mostFailed);
  }

  /** {@code scatter} is the deviation of one round's log ratio. */
  private static SavedRun simulate(Plan plan, double ratio, double scatter, Random random) {
    SimulatedRun run = new SimulatedRun(plan);
    SimulatedRun.Times times =
        (index, round) ->
            1000
                * (index == 1 ? ratio : 1)
                * Math.exp(scatter / Math.sqrt(2) * random.nextGaussian());
    int rounds = 0;
    while (rounds < MOST_ROUNDS && run.advance(times)) {
      rounds++;
    }
    run.state().accumulators().forEach(CaseAccumulator::finish);
    return run.state().snapshot();
  }
}
