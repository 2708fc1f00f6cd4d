package dev.pqbench.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.engine.round.RealTurns;
import dev.pqbench.plan.TimingPolicy;
import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.ForkStatistics;
import dev.pqbench.results.Iteration;
import dev.pqbench.results.Row;
import dev.pqbench.testing.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Simulated runs with a known ratio, through the real comparison. The machine's speed wanders from
 * turn to turn, each fork has a speed of its own, and bursts slow single turns. The number, length
 * and order of the turns are those of a real run at {@code standard}.
 */
class CoverageTest {
  private static final int RUNS = 2000;
  private static final TimingPolicy POLICY = TimingPolicy.of(CatalogSuite.request().build());
  private static final double DRIFT_PER_STEP = 0.01;
  private static final double FORK_EFFECT = 0.02;
  private static final double NOISE = 0.03;
  private static final double BURST_CHANCE = 0.05;

  private final Random random = new Random(20_240_813);
  private double drift;

  @ParameterizedTest
  @CsvSource({
    "3, 1.0, 0.1",
    "5, 1.0, 0.1",
    "7, 1.05, 0.1",
    "12, 40, 0.1",
    "7, 1.05, 25",
    "7, 3000, 0.1"
  })
  void intervalsOfCasesThatTakeTurnsCover95Percent(int rounds, double truth, double callMillis) {
    double covered =
        share(() -> covers(compare(takingTurns(rounds, callMillis, 1, truth)).get(0), truth));

    assertThat(covered).isBetween(0.93, 0.97);
  }

  /** Why cases take turns, and proof that the simulated drift is strong enough to matter. */
  @Test
  void withoutTurnsDriftBreaksTheInterval() {
    double covered =
        share(
            () -> {
              Row first = alone(takingTurns(7, 0.1, 1)[0], "A");
              Row second = alone(takingTurns(7, 0.1, 1)[0], "B");
              return covers(compare(first, second).get(0), 1);
            });
    assertThat(covered).isLessThan(0.85);
  }

  @Test
  void sixEqualCasesRaiseAFalseAlarmInAtMostOneRunOfTwenty() {
    double alarms =
        share(
            () ->
                compare(takingTurns(5, 0.1, 1, 1, 1, 1, 1, 1)).stream()
                    .anyMatch(one -> !covers(one, 1)));
    assertThat(alarms).isBetween(0.02, 0.06);
  }

  /**
   * With real differences every test finds one, and the last of Holm's steps is hardly corrected.
   */
  @Test
  void theIntervalsOfSixUnequalCasesHoldTogether() {
    double[] costs = {1, 1.5, 2, 3, 5, 8};
    double covered =
        share(
            () -> {
              List<Comparison> all = compare(takingTurns(5, 0.1, costs));
              return IntStream.range(0, all.size())
                  .allMatch(at -> covers(all.get(at), costs[at + 1]));
            });
    assertThat(covered).isBetween(0.94, 0.98);
  }

  private Row[] takingTurns(int rounds, double callMillis, double... costs) {
    List<List<ForkResult>> forks =
        Stream.<List<ForkResult>>generate(ArrayList::new).limit(costs.length).toList();
    int[] wanted =
        Arrays.stream(costs).mapToInt(cost -> POLICY.iterations(cost * callMillis)).toArray();
    for (int round = 0; round < rounds; round++) {
      double[] own =
          Arrays.stream(costs)
              .map(c -> c * Math.exp(FORK_EFFECT * random.nextGaussian()))
              .toArray();
      List<List<Iteration>> turns =
          Stream.<List<Iteration>>generate(ArrayList::new).limit(costs.length).toList();
      RealTurns.take(
          wanted,
          random,
          (pass, fork) -> {
            double millis = callMillis * own[fork] * slowdown();
            long calls =
                (long) Math.ceil(POLICY.iterationMillis(callMillis * costs[fork]) / millis);
            turns.get(fork).add(new Iteration(pass, calls, 1e6 * millis));
          });
      for (int i = 0; i < costs.length; i++) {
        forks.get(i).add(Rows.fork(0, round, turns.get(i)));
      }
    }
    return IntStream.range(0, costs.length)
        .mapToObj(i -> Rows.of("case " + i).forks(forks.get(i)))
        .toArray(Row[]::new);
  }

  private double slowdown() {
    drift = 0.998 * drift + DRIFT_PER_STEP * random.nextGaussian();
    double burst = random.nextDouble() < BURST_CHANCE ? 1 + random.nextDouble() : 1;
    return burst * Math.exp(drift + NOISE * random.nextGaussian());
  }

  private static Row alone(Row row, String name) {
    return Rows.of(name).group(null).means(ForkStatistics.forkMeans(row.forks()));
  }

  private static List<Comparison> compare(Row... rows) {
    return Comparer.compare(List.of(Rows.set("simulated", rows)), CompareOptions.DEFAULT);
  }

  private static boolean covers(Comparison one, double truth) {
    return Objects.requireNonNull(one.low()) <= truth
        && truth <= Objects.requireNonNull(one.high());
  }

  private static double share(BooleanSupplier run) {
    return IntStream.range(0, RUNS).filter(i -> run.getAsBoolean()).count() / (double) RUNS;
  }
}
