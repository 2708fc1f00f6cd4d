package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.protocol.ForkMessage;
import dev.pqbench.engine.round.ForkOutcome;
import dev.pqbench.engine.round.ForkSpec;
import dev.pqbench.engine.round.RoundListener;
import dev.pqbench.engine.round.RoundSpec;
import dev.pqbench.engine.round.Wave;
import dev.pqbench.results.Disturbance;
import dev.pqbench.results.Iteration;
import dev.pqbench.results.Row;
import dev.pqbench.testing.FaultyProvider;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.RoundByRound;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SimulatedRounds;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What other work costs a case is left out of its time. What the case itself costs stays in. */
@EnabledOnOs(OS.LINUX)
class DisturbedTurnsTest {
  @TempDir Path folder;

  @Test
  void aPauseOfTheOperationsOwnIsCounted_inTheTimesAndInTheirRatio() {
    CompletedRun run =
        CompletedRun.real(
            folder,
            "SHA-512 SHA-256 --payload 64 --effort smoke --forks 2 --warmup 0 --measure 30x10ms",
            FaultyProvider.options("pauses"));

    Comparison pausing =
        Comparer.compare(
                List.of(Rows.set("run", run.rows().toArray(Row[]::new))), CompareOptions.DEFAULT)
            .get(0);

    // The pauses make it 3 times as slow. Without them the two would be equal.
    assertThat(pausing.ratio())
        .isGreaterThan(1.25)
        .isCloseTo(
            pausing.row().timing().meanNs() / pausing.baseline().timing().meanNs(), within(1e-9));
  }

  @Test
  void waitingForACoreIsLeftOut_andCounted() {
    Row row =
        CompletedRun.of(
                (RoundByRound) DisturbedTurnsTest::crowdedRound,
                folder,
                "SHA-256 --payload 64 --forks 1 --warmup 100ms --measure 500ms",
                FaultyProvider.options("spins"))
            .row(0);

    Disturbance met = row.timing().disturbance();
    assertThat(met.disturbedTurns()).isBetween(1, met.turns());
    assertThat(met.waitingShare()).isGreaterThan(0.2);
    double work = row.resources().cpuNsPerOp();
    double clocked = row.timing().meanNs() / (1 - met.waitingShare());
    assertThat(row.timing().meanNs())
        .as("nearer to the work than to the clock")
        .isCloseTo(work, within((clocked - work) / 2));
    assertThat(Invocation.of("show", folder).out())
        .contains(
            "Other work disturbed %s of %s turns".formatted(met.disturbedTurns(), met.turns()));
  }

  @Test
  void aTurnIsShownLiveAtTheTimeThatIsSaved() {
    List<Double> live = new ArrayList<>();
    RoundByRound watched =
        (specs, launcher, random, unused) ->
            crowdedRound(
                specs,
                launcher,
                random,
                new RoundListener() {
                  @Override
                  public void turnEnded(int fork, double nsPerCall, ForkMessage.TurnEnded meters) {
                    live.add(nsPerCall);
                  }
                });

    Row row =
        CompletedRun.of(
                watched,
                folder,
                "SHA-256 --payload 64 --forks 1 --warmup 0 --measure 200ms",
                List.of())
            .row(0);

    assertThat(row.timing().disturbance().disturbedTurns()).isPositive();
    assertThat(row.forks().get(0).measured()).map(Iteration::nsPerCall).isSubsetOf(live);
  }

  /** Calls of 1 µs, half of which was waiting, are two million a second. */
  @Test
  void theWaitIsLeftOutOfACountersRateToo() {
    SimulatedRounds waiting =
        new SimulatedRounds(
            spec -> {
              ForkOutcome.Completed plain = SimulatedRounds.completed(spec, 1000);
              ForkOutcome.Figures half =
                  new ForkOutcome.Figures(
                      List.of(),
                      new TreeMap<>(
                          Map.of(0, List.of(new ForkMessage.Measured("", 250, 1000, 0.5)))),
                      List.of(),
                      plain.whole().totals());
              return new ForkOutcome.Completed(
                  plain.jvm(),
                  null,
                  Map.of("", half),
                  null,
                  List.of(new ForkMessage.Profiled("calls", 1e6, "ops/s")),
                  plain.memory(),
                  true,
                  0);
            },
            Duration.ZERO);

    Row row = CompletedRun.of(waiting, folder, "SHA-256 --payload 64 --forks 1", List.of()).row(0);

    assertThat(row.timing().opsPerSecond()).isCloseTo(2e6, within(1.0));
    assertThat(row.secondary().get("calls").score()).isCloseTo(2e6, within(1.0));
  }

  /** A real round, with two busy threads for each core during its turns. */
  private static List<ForkOutcome> crowdedRound(
      List<ForkSpec> specs, JvmLauncher launcher, Random random, RoundListener listener) {
    AtomicBoolean done = new AtomicBoolean();
    try (Wave wave =
        RoundRunner.FORKS.warmUp(
            List.of(new RoundSpec(specs, random, listener, false)), launcher, share -> {})) {
      for (int left = 2 * Runtime.getRuntime().availableProcessors(); left > 0; left--) {
        new Thread(() -> spinUntil(done)).start();
      }
      return wave.time(
          0,
          IntStream.range(0, specs.size()).boxed().toList(),
          turns -> done.compareAndSet(false, turns == 1));
    } finally {
      done.set(true);
    }
  }

  private static void spinUntil(AtomicBoolean done) {
    while (!done.get()) {
      Thread.onSpinWait();
    }
  }
}
