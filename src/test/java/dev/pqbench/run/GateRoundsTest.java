package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.Comparisons;
import dev.pqbench.plan.Extension;
import dev.pqbench.plan.Gate;
import dev.pqbench.plan.Plan;
import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.stats.Looks;
import dev.pqbench.testing.Plans;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When a run with a gate stops, given forks of known times. */
class GateRoundsTest {
  /** Two cases, each in the variants a and b. */
  private static final String TWO = "SHA-256 --payload 1,2 --variant a= --variant b= ";

  private static final String WITHIN = "--fail-unless-within 5%";

  @ParameterizedTest
  @CsvSource({
    "--fail-unless-within 5%, 1.0, PASSED, 3 3 3 3",
    "--fail-unless-within 5%, 1.2, FAILED, 1 1 3 3",
    "--fail-if-slower 5%, 1.2, FAILED, 1 1 3 3",
    "--fail-if-slower 5%, 0.5, PASSED, 3 3 3 3",
    "--fail-unless-faster 5%, 0.5, FAILED, 3 3 1 1",
    "--fail-unless-within 5% --forks 6, 1.2, FAILED, 6 6 6 6",
    "--fail-unless-within 5% --effort quick, 1.0, PASSED, 3 3 3 3",
    "--fail-unless-within 5% --precision 50%, 1.2, FAILED, 9 9 9 9"
  })
  void aClearCaseEndsAtTheFirstLook_andOneThatSeemsToFailGoesFirst(
      String options, double ratio, Gate.Decision decision, String forks) {
    SavedRun end =
        finish(
            options,
            (index, round) -> 1000 * (index == 3 ? ratio : 1) + index % 2 * (round % 2 - 1));

    assertThat(forks(end)).isEqualTo(forks);
    assertThat(decision(end)).isEqualTo(decision);
    assertThat(end.shortfall()).isNull();
  }

  @Test
  void aNoisyCaseGetsRoundsUpToALook_andAQuietOneNoMore() {
    SavedRun end =
        finish(
            WITHIN,
            (index, round) -> 1000 + (index == 3 ? 40 : index % 2) * (round % 2 == 0 ? 1 : -1));

    assertThat(forks(end)).isEqualTo("3 3 16 16");
    assertThat(decision(end)).isEqualTo(Gate.Decision.PASSED);
  }

  @Test
  void aCaseAtTheLimitDoesNotKeepTheOthersWaiting() {
    SavedRun end =
        finish(
            WITHIN,
            (index, round) ->
                switch (index) {
                  case 1 -> round == 0 ? 1000 : 1300;
                  case 3 -> 1055 + (round % 2 == 0 ? 30 : -30);
                  default -> 1000;
                });

    assertThat(decision(end)).isEqualTo(Gate.Decision.FAILED);
    assertThat(end.rows().get(3).forks()).hasSizeBetween(8, 16);
  }

  @Test
  void aLenientGateStopsOnANarrowIntervalAroundItsLimit() {
    SavedRun end =
        finish("--fail-if-slower 5%", (index, round) -> 1000 + index % 2 * (48 + round % 2 * 3));

    assertThat(forks(end)).isEqualTo("3 3 3 3");
    assertThat(decision(end)).isEqualTo(Gate.Decision.PASSED);
  }

  @Test
  void untilItIsDecidedEveryRowIsRough_andAResumeDecidesAsTheFirstWould(@TempDir Path folder) {
    SimulatedRun.Times times = (index, round) -> 1000 + index % 2 * (round % 2 == 0 ? 20 : -20);
    SimulatedRun first = new SimulatedRun(Plans.of(TWO + WITHIN));
    IntStream.range(0, 4).forEach(round -> first.advance(times));
    RunFiles.write(folder, first.state().snapshot());
    SavedRun stopped = RunFiles.read(folder);

    assertThat(stopped.rows()).hasSize(4).allMatch(Row::isRough);
    assertThat(decision(stopped)).isEqualTo(Gate.Decision.UNDECIDED);
    assertThat(new SimulatedRun(stopped).finish(times).rows())
        .isEqualTo(first.finish(times).rows());
  }

  @Test
  void aResumeCanAddAGateToARunWithoutOne() {
    SimulatedRun.Times times = (index, round) -> 1000 + index % 2 * (round % 2 == 0 ? 40 : -40);
    SavedRun done = finish("--forks 2", times);
    Plan gated =
        new Extension(null, null, null, List.of(new Gate(Gate.Demand.SHOWN_WITHIN, 0.05)))
            .applyTo(done.info().plan());

    SavedRun end =
        new SimulatedRun(new SavedRun(done.info().with(gated), done.cases())).finish(times);

    assertThat(forks(end)).isEqualTo("16 16 16 16");
    assertThat(decision(end)).isEqualTo(Gate.Decision.PASSED);
  }

  @Test
  void theLooksShareOneError() {
    int[] looks = IntStream.rangeClosed(1, 1000).filter(Looks::isDue).toArray();

    assertThat(looks).startsWith(3, 4, 5, 7, 9, 12, 16, 21);
    assertThat(IntStream.of(looks).mapToDouble(Looks::share).sum()).isBetween(0.85, 1.0);
    assertThat(Looks.share(6)).isEqualTo(Looks.share(7));
  }

  private static SavedRun finish(String options, SimulatedRun.Times times) {
    return new SimulatedRun(Plans.of(TWO + options)).finish(times);
  }

  static Gate.Decision decision(SavedRun run) {
    return Comparisons.within(run.results(""))
        .decision(run.info().plan().request().protocol().gates());
  }

  private static String forks(SavedRun run) {
    return run.rows().stream()
        .map(row -> String.valueOf(row.forks().size()))
        .collect(Collectors.joining(" "));
  }
}
