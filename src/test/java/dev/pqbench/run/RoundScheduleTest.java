package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.PrintedWidths;
import dev.pqbench.plan.GroupRound;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Precision;
import dev.pqbench.plan.StorageBudget;
import dev.pqbench.results.Iteration;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.SecondaryMetric;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.run.GroupStanding.Stage;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.Rows;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which rounds a run asks for, given forks of known scatter. */
class RoundScheduleTest {
  /** Three groups of two: keygen, encapsulate and decapsulate. */
  private static final Plan KEMS = Plans.of("ML-KEM-768 X25519 --precision 2%");

  /** The second case of each group is off by its group's share, up and down in turn. */
  private static SimulatedRun.Times scattered(double factor, double... byGroup) {
    return (index, round) ->
        index < 3 ? 1000 : 1000 * factor * (1 + byGroup[index - 3] * (round % 2 == 0 ? 1 : -1));
  }

  @Test
  void plannedRoundsComeFirst_andMoreGoOnlyToWideGroups_theWidestFirst() {
    SimulatedRun run = new SimulatedRun(KEMS);
    SimulatedRun.Times times = scattered(2, 0.02, 0.00001, 0.04);
    assertThat(run.next()).hasSize(3 * Precision.MIN_ROUNDS);
    run.advance(times);
    assertThat(run.next()).map(step -> step.group().id()).containsExactly(2, 0);

    List<GroupStanding> end = standings(run.finish(times));

    assertThat(end).allMatch(group -> group.stage() == Stage.DONE && group.reach() <= 0.02);
    assertThat(end.get(1).rounds()).isEqualTo(Precision.MIN_ROUNDS);
    assertThat(end.get(2).rounds()).isGreaterThan(end.get(0).rounds());
  }

  @Test
  void firstRoundsThatHappenToAgree_doNotEndTheRun() {
    SimulatedRun run = new SimulatedRun(Plans.of("SHA-256 --payload 1 --precision 2%"));
    run.advance((index, round) -> round == 0 ? 1030 : 1000);
    assertThat(standings(run.state().snapshot()))
        .singleElement()
        .matches(group -> group.reach() < 0.02 && group.stage() == Stage.UNCONFIRMED);
  }

  @Test
  void aResumedRunDecidesAsTheFirstWould(@TempDir Path folder) {
    SimulatedRun.Times times = scattered(1, 0.02, 0.01, 0.03);
    SimulatedRun first = new SimulatedRun(KEMS);
    first.advance(times);
    first.advance(times);
    RunFiles.write(folder, first.state().snapshot());

    SavedRun resumed = new SimulatedRun(RunFiles.read(folder)).finish(times);

    assertThat(resumed.rows()).isEqualTo(first.finish(times).rows());
    assertThat(new SimulatedRun(resumed).next()).isEmpty();
  }

  @Test
  void withoutTurns_aWideRatioGivesRoundsToBothOfItsCases() {
    SimulatedRun run =
        new SimulatedRun(Plans.of("SHA-256 SHA-512 --payload 1 --no-interleave --precision 2%"));
    run.advance((index, round) -> 1000 + 100 * index * (round % 2));
    assertThat(run.next()).map(step -> step.group().id()).containsExactlyInAnyOrder(0, 1);
  }

  @Test
  void theGroupsAdvanceTogether() {
    assertThat(new SimulatedRun(Plans.of("X25519 --forks 2")).next())
        .map(GroupRound::round)
        .containsExactly(0, 0, 0, 1, 1, 1);
  }

  @Test
  void aCaseThatHungIsNotTakenForOneThatLacksTime() {
    SimulatedRun run = new SimulatedRun(Plans.of("SHA-256 --payload 1 --precision 2%"));
    run.state().accumulator(0).fail("hung", true, List.of());
    assertThat(standings(run.state().snapshot()))
        .map(GroupStanding::stage)
        .containsExactly(Stage.NO_FIGURES);
  }

  @Test
  void aPrecisionOutOfReach_endsWithTheMostRoundsThatARunHolds() {
    SavedRun end =
        new SimulatedRun(Plans.of("SHA-256 --payload 1 --precision 0.01%"))
            .finish((index, round) -> 1000 + 100 * (round % 2));
    assertThat(standings(end))
        .singleElement()
        .matches(group -> group.stage() == Stage.FULL && group.rounds() == 1000);
  }

  @Test
  void extraRoundsStayWithinTheStorageBudget(@TempDir Path folder) {
    String payloads =
        IntStream.range(0, 2000).mapToObj(String::valueOf).collect(Collectors.joining(","));
    Plan plan = Plans.of("SHA-256 --no-interleave --precision 1% --payload " + payloads);
    List<Iteration> turns =
        IntStream.range(0, 600).mapToObj(turn -> new Iteration(turn, 100, 1000.123456)).toList();
    CaseAccumulator one = new CaseAccumulator(plan, 0, "cpu");
    int rounds = StorageBudget.mostRounds(plan);
    assertThat(rounds).isBetween(4 * plan.rounds(), 999);

    IntStream.range(0, rounds).forEach(round -> one.add(Rows.fork(0, round, turns), Map.of()));

    RunInfo info =
        Plans.unstarted(Plans.of("SHA-256 --payload 0"), new RunInfo.Machine("", 1, 1, "", ""))
            .info();
    RunFiles.write(folder, new SavedRun(info, List.of(one.progress().orElseThrow())));
    assertThat(folder.resolve("run.json").toFile().length())
        .isLessThan(StorageBudget.MAX_FILE_BYTES / plan.cases().size());
  }

  @Test
  void aForkThatIsRunAgain_takesItsGcFiguresWithIt(@TempDir Path folder) {
    SimulatedRun first = new SimulatedRun(Plans.of("SHA-256 --payload 1 --forks 2 --profiler gc"));
    first.state().accumulator(0).add(Rows.fork(0, 0, 1000), collections(900));
    first.state().accumulator(0).add(Rows.fork(0, 1, 1000), collections(20));
    RunFiles.write(folder, first.state().snapshot());

    RunState resumed = new SimulatedRun(RunFiles.read(folder)).state();
    resumed.accumulator(0).add(Rows.fork(0, 0, 1000), collections(10));

    resumed.finishAllBut(List.of());
    assertThat(resumed.snapshot().rows().get(0).secondary()).isEqualTo(collections(15));
  }

  private static Map<String, SecondaryMetric> collections(double count) {
    return Map.of("gc.count", new SecondaryMetric(count, "counts"));
  }

  private static List<GroupStanding> standings(SavedRun run) {
    return RoundSchedule.standings(run, new PrintedWidths());
  }
}
