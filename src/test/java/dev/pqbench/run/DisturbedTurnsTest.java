package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.results.Disturbance;
import dev.pqbench.results.Row;
import dev.pqbench.testing.FaultyProvider;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Rows;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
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
    RealRun run =
        RealRun.of(
            folder,
            "SHA-512 SHA-256 --payload 64 --forks 2 --warmup 100ms --measure 1s",
            FaultyProvider.options("pauses"));

    Comparison pausing =
        Comparer.compare(
                List.of(Rows.set("run", run.rows().toArray(Row[]::new))), CompareOptions.DEFAULT)
            .get(0);

    assertThat(pausing.ratio())
        .isBetween(1.25, 1.7)
        .isCloseTo(
            pausing.row().timing().meanNs() / pausing.baseline().timing().meanNs(), within(1e-9));
  }

  @Test
  void waitingForACoreIsLeftOut_andCounted() {
    AtomicBoolean done = new AtomicBoolean();
    for (int left = 2 * Runtime.getRuntime().availableProcessors(); left > 0; left--) {
      new Thread(() -> spinUntil(done)).start();
    }
    Row row;
    try {
      row =
          RealRun.of(
                  folder,
                  "SHA-256 --payload 64 --forks 1 --warmup 100ms --measure 500ms",
                  FaultyProvider.options("spins"))
              .rows()
              .get(0);
    } finally {
      done.set(true);
    }

    Disturbance met = row.timing().disturbance();
    assertThat(met.disturbedTurns()).isBetween(1, met.turns());
    assertThat(met.waitingShare()).isGreaterThan(0.2);
    // The work is 1 ms. Switching threads costs some more, and so does a JVM that stops them all.
    assertThat(row.timing().meanNs()).isBetween(0.97e6, 1.4e6);
    assertThat(row.timing().meanNs() / (1 - met.waitingShare())).as("clocked").isGreaterThan(1.5e6);
    assertThat(Invocation.of("show", folder).out())
        .contains(
            "Other work disturbed %s of %s turns".formatted(met.disturbedTurns(), met.turns()));
  }

  private static void spinUntil(AtomicBoolean done) {
    while (!done.get()) {
      Thread.onSpinWait();
    }
  }
}
