package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.protocol.ForkMessage;
import dev.pqbench.engine.round.ForkOutcome;
import dev.pqbench.engine.round.ForkSpec;
import dev.pqbench.plan.TurnGroup;
import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.Status;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.run.host.Host;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.RoundByRound;
import dev.pqbench.testing.SimulatedRounds;
import dev.pqbench.testing.UserJars;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When a group loses its turns. The forks are simulated, and know whether they are alone. */
class InterferenceTest {
  @TempDir Path out;

  /** The rounds so far that had several forks, the present one included. */
  private int together;

  private final List<Duration> timeouts = new ArrayList<>();

  @Test
  void forksThatAgreeWithThemselvesTakeTurns() throws Exception {
    Invocation run = run((fork, alone) -> timed(fork, 1000));

    assertThat(run.err()).doesNotContain("one fork at a time");
    assertThat(together).isEqualTo(3);
    assertThat(Invocation.of("compare", out, "--fail-if-slower", "5%").err())
        .contains("such as copy=1.");
    assertThat(saved().info().plan().groups()).hasSize(1);
  }

  @Test
  void oneSlowForkIsNoProof_andStaysInItsRow() throws Exception {
    run((fork, alone) -> timed(fork, !alone && together == 1 && isFirst(fork) ? 1600 : 1000));

    assertThat(saved().info().plan().groups()).hasSize(1);
    assertThat(saved().rows().get(0).timing().meanNs()).isEqualTo(1200);
  }

  @Test
  void aSmallGapInEveryRoundIsProof_whicheverForkItHits() throws Exception {
    run((fork, alone) -> timed(fork, !alone && isFirst(fork) == (together % 2 == 0) ? 1300 : 1000));

    assertSplit(TurnGroup.Apart.OTHER_TIME);
  }

  @Test
  void aLargeGapInALaterRoundDropsTheEarlierOnes() throws Exception {
    run((fork, alone) -> timed(fork, alone ? 1000 : together == 2 ? 100 : 1100));

    assertSplit(TurnGroup.Apart.OTHER_TIME);
  }

  @Test
  void aCounterOfEveryCallAgreesWithTheRowsRate_howeverTheForksScatter() throws Exception {
    run(
        (fork, alone) -> {
          double nanos = together == 2 ? 1900 : 1000;
          ForkOutcome.Completed one = timed(fork, nanos);
          List<ForkMessage.Profiled> calls =
              List.of(new ForkMessage.Profiled("calls", 1e9 / nanos, "ops/s"));
          return new ForkOutcome.Completed(
              one.jvm(), null, one.parts(), null, calls, one.memory(), true, 0);
        });

    Row row = saved().rows().get(0);
    assertThat(row.timing().meanNs()).isEqualTo(1300);
    assertThat(row.secondary().get("calls").score())
        .isCloseTo(row.timing().opsPerSecond(), withinPercentage(1e-6));
  }

  @Test
  void aMachineThatSlowsDownIsNoInterference() throws Exception {
    run((fork, alone) -> timed(fork, together < 2 ? 1000 : 3000));

    assertThat(saved().info().plan().groups()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aForkThatWaitsForAnotherIsStoppedEarly_andRunsAlone(int round) throws Exception {
    Invocation run =
        run(
            (fork, alone) ->
                !alone && together == round && isFirst(fork)
                    ? failed(ChildFailure.Kind.HUNG)
                    : timed(fork, 1000));

    assertThat(run.status()).isZero();
    assertSplit(TurnGroup.Apart.FAILURE);
    assertThat(timeouts).isNotEmpty().allMatch(timeout -> timeout.toMinutes() < 5);
  }

  @Test
  void aCaseThatFailsAloneTooHasFailed() throws Exception {
    Invocation run =
        run(
            (fork, alone) ->
                together >= 2 && isFirst(fork)
                    ? failed(ChildFailure.Kind.FAULT)
                    : timed(fork, 1000));

    assertThat(run.status()).isOne();
    assertThat(saved().rows())
        .extracting(row -> row.outcome().status())
        .containsExactly(Status.FAILED, Status.OK);
    assertThat(saved().info().plan().groups()).hasSize(1);
  }

  @Test
  void forksThatDoNotFitInMemoryAreNeverStartedTogether() throws Exception {
    ForkMessage.Memory large = new ForkMessage.Memory(Host.memoryBytes() / 3, 0, null);

    run(
        (fork, alone) -> {
          ForkOutcome.Completed one = timed(fork, 1000);
          return new ForkOutcome.Completed(
              one.jvm(), null, one.parts(), null, List.of(), large, true, 0);
        });

    assertThat(together).isZero();
    assertSplit(TurnGroup.Apart.MEMORY);
  }

  @Test
  void aResumedRunStaysWithoutTurns_andKeepsWhatItDrops() throws Exception {
    run((fork, alone) -> timed(fork, 1100));
    RoundRunner disturbed = rounds((fork, alone) -> timed(fork, alone ? 1000 : 9000));

    Invocation.with(disturbed, "run", "--resume", out, "--forks", 4);
    together = 0;
    Invocation.with(disturbed, "run", "--resume", out, "--forks", 5);

    assertThat(together).isZero();
    assertThat(saved().rows())
        .allMatch(row -> row.forks().size() == 5 && row.timing().meanNs() == 1000);
    assertThat(RunFiles.read(out.resolve("superseded-1")).rows())
        .allMatch(row -> row.timing().meanNs() == 1100);
  }

  private void assertSplit(TurnGroup.Apart cause) {
    assertThat(saved().info().plan().groups())
        .containsExactly(new TurnGroup(0, List.of(0), cause), new TurnGroup(1, List.of(1), cause));
    assertThat(saved().rows())
        .hasSize(2)
        .allSatisfy(
            row -> {
              assertThat(row.timing().meanNs()).isEqualTo(1000);
              assertThat(row.forks()).hasSize(3);
              assertThat(row.outcome().note()).contains(cause.note());
            });
    assertThat(Invocation.of("show", out, "--methods").out())
        .doesNotContain("took turns in groups")
        .contains("took no turns");
  }

  private Invocation run(BiFunction<ForkSpec, Boolean, ForkOutcome> script) throws Exception {
    return Invocation.with(
        rounds(script),
        "run",
        "--jmh",
        "own=" + UserJars.surroundings(),
        "Temporary",
        "--forks",
        3,
        "--out",
        out);
  }

  private RoundByRound rounds(BiFunction<ForkSpec, Boolean, ForkOutcome> script) {
    return (specs, launcher, random, listener) -> {
      if (specs.size() > 1) {
        together++;
        specs.forEach(spec -> timeouts.add(spec.timeout()));
      }
      return specs.stream().map(spec -> script.apply(spec, specs.size() == 1)).toList();
    };
  }

  private SavedRun saved() {
    return RunFiles.read(out);
  }

  private static boolean isFirst(ForkSpec fork) {
    return fork.options().params().get("copy").equals("1");
  }

  private static ForkOutcome.Completed timed(ForkSpec fork, double nanos) {
    return SimulatedRounds.completed(fork, nanos);
  }

  private static ForkOutcome failed(ChildFailure.Kind kind) {
    return new ForkOutcome.Failed(new ChildFailure(kind, "on purpose"));
  }
}
