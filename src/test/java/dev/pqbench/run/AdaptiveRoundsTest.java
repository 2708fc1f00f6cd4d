package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.Verdict;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Extension;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.TimingPolicy;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.Status;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Plans;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How many rounds each case gets by default, given forks of known scatter. */
class AdaptiveRoundsTest {
  private static final String FOUR = "SHA-256 --payload 1,2,3,4";

  /** The baseline, and then a sharp ratio, a wide one and a close one. */
  private static final SimulatedRun.Times MIXED =
      (index, round) ->
          new double[] {1000, 2000, 3000, 1010}[index]
              * (1 + new double[] {0, 0.002, 0.06, 0.01}[index] * (round % 2 == 0 ? 1 : -1));

  @Test
  void aCaseLeavesOnceItsRatioIsGoodEnough_andItsBaselineStaysForTheOthers() {
    SavedRun end = new SimulatedRun(Plans.of(FOUR)).finish(MIXED);

    assertThat(forks(end)).containsExactly(12, 4, 6, 12);
    assertThat(end.shortfall()).isNull();
    assertThat(end.rows())
        .allMatch(row -> row.outcome().status() == Status.OK && row.outcome().note().isEmpty());
  }

  @ParameterizedTest
  @CsvSource({"--forks 5, 5", "--effort thorough, 16", "--effort quick, 1"})
  void fixedRoundsAreExactlyThatMany(String options, int rounds) {
    assertThat(forks(new SimulatedRun(Plans.of(FOUR + " " + options)).finish(MIXED)))
        .containsOnly(rounds);
  }

  @Test
  void aVerdictThatHasOnlyJustComeDoesNotEndTheRounds() {
    SimulatedRun run = new SimulatedRun(Plans.of("SHA-256 --payload 1,2"));

    run.advance((index, round) -> 1000 + index * (round % 2 == 0 ? 40 : 20));

    assertThat(Comparer.family(run.state().snapshot().results("")))
        .singleElement()
        .matches(one -> one.verdict() == Verdict.SLOWER && one.high() / one.ratio() < 1.03);
    assertThat(run.next()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"1030, SLOWER, 6", "970, FASTER, 5", "1000, SAME, 4"})
  void aSmallDifferenceThatIsSteadyEndsEarly(double ns, Verdict verdict, int rounds) {
    SavedRun end =
        new SimulatedRun(Plans.of("SHA-256 --payload 1,2"))
            .finish((index, round) -> index == 0 ? 1000 : ns + (round % 2 == 0 ? -7 : 7));

    assertThat(forks(end)).containsOnly(rounds);
    assertThat(Comparer.family(end.results(""))).map(Comparison::verdict).containsExactly(verdict);
  }

  @Test
  void aShardOfASurveyMeasuresAsLongAsTheWhole() {
    assertThat(List.of("--all", "--all --shard 1/4", "ML-KEM-768 X25519"))
        .map(Plans::of)
        .map(
            plan ->
                plan.doublesIfNoisy(
                    plan.cases().stream()
                        .filter(one -> one.operation().equals("encapsulate"))
                        .toList()))
        .containsExactly(false, false, true);
  }

  @Test
  void aLargeRunSpendsMoreRoundsOnCloseVerdictsAlone() {
    String payloads =
        IntStream.rangeClosed(1, 101).mapToObj(String::valueOf).collect(Collectors.joining(","));

    SavedRun end =
        new SimulatedRun(Plans.of("SHA-256 --payload " + payloads))
            .finish(
                (index, round) ->
                    index == 0
                        ? 1000
                        : (index == 1 ? 1030 : 9000) * (round % 2 == 0 ? 1.02 : 0.98));

    assertThat(forks(end).get(1)).isEqualTo(10);
    assertThat(forks(end).subList(2, 101)).containsOnly(4);
  }

  @Test
  void aResumedRunDecidesAsTheFirstWould_andOnlyItsOpenCasesAreRough(@TempDir Path folder) {
    SimulatedRun first = new SimulatedRun(Plans.of(FOUR));
    first.advance(MIXED);
    first.advance(MIXED);
    RunFiles.write(folder, first.state().snapshot());
    SavedRun stopped = RunFiles.read(folder);

    assertThat(stopped.rows())
        .map(row -> row.outcome().status())
        .containsExactly(Status.ROUGH, Status.OK, Status.ROUGH, Status.ROUGH);
    assertThat(new SimulatedRun(stopped).finish(MIXED).rows())
        .isEqualTo(first.finish(MIXED).rows());
  }

  @Test
  void aResumeWithForksFixesTheirNumber() {
    SavedRun done = new SimulatedRun(Plans.of(FOUR)).finish(MIXED);
    Plan longer = new Extension(14, null, null, List.of()).applyTo(done.info().plan());

    assertThat(
            forks(
                new SimulatedRun(new SavedRun(done.info().with(longer), done.cases()))
                    .finish(MIXED)))
        .containsOnly(14);
  }

  @Test
  void keysThatAreSearchedForGetMoreCallsInEachFork() {
    Plan plan = Plans.of("RSA-2048 ECDSA-P256 Classic-McEliece-348864 --op keygen,sign");

    assertThat(
            plan.cases().stream()
                .filter(timed -> TimingPolicy.of(plan.request(), timed).iterations(80) == 30))
        .map(Case::label)
        .containsExactly("RSA-2048 keygen", "Classic-McEliece-348864 keygen");
  }

  private static List<Integer> forks(SavedRun run) {
    return run.rows().stream().map(row -> row.forks().size()).toList();
  }
}
