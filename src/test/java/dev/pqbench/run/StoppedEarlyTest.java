package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.engine.fork.ParentChannel;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.plan.Check;
import dev.pqbench.results.Status;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.RoundByRound;
import dev.pqbench.testing.SimulatedRounds;
import dev.pqbench.testing.UncheckedCatalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A run that is stopped after its first round has a whole picture, which is marked as rough. */
class StoppedEarlyTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"", "results.csv", "jmh.json"})
  void everyCaseHasARoughFigure_onWhichNoGatePasses(String file) {
    UncheckedCatalog.run(stoppingAfter(3 * 2), folder, "ML-KEM-768 X25519");
    Path read = folder.resolve(file);

    assertThat(ResultFiles.open(read, ReadOptions.DEFAULT).rows())
        .hasSize(6)
        .allMatch(row -> row.outcome().status() == Status.ROUGH && row.outcome().forks() == 2);
    assertThat(Invocation.of("show", read).out()).contains("rough: more rounds are due");
    Invocation gate = Invocation.of("compare", read, "--fail-if-slower", "50%");
    assertThat(gate.status()).isEqualTo(3);
    assertThat(gate.err()).containsPattern("undecided: .* is incomplete: .*rough");
  }

  @Test
  void theCommandPrintsWhatItHas_andAResumeKeepsTheChecksThatPassed() throws IOException {
    Invocation stopped =
        Invocation.with(
            stoppingAfter(1),
            "run",
            "SHA-256",
            "SHA-512",
            "--provider",
            "jdk",
            "--payload",
            "1",
            "--forks",
            "3",
            "--out",
            folder);
    assertThat(stopped.out()).contains("SHA-512", "rough");
    assertThat(stopped.err())
        .contains("Every case has a first figure", "0 of 2 cases finished and 2 rough");
    List<Check> checks = RunFiles.read(folder).info().checks();

    Invocation resumed = Invocation.with(stoppingAfter(1), "run", "--resume", folder);

    assertThat(resumed.err()).containsPattern("\\[ [1-9]\\d%] preparing SHA-256");

    assertThat(kept()).isEqualTo(2);
    assertThat(RunFiles.read(folder).info().checks()).isNotEmpty().isEqualTo(checks);

    Path file = folder.resolve("run.json");
    Files.writeString(file, Files.readString(file).replace(ParentChannel.jvmName(), "Other 21"));
    assertThat(SimulatedRounds.SOUND.invoke("run", "--resume", folder).status()).isZero();

    assertThat(kept()).as("none more under another JVM").isEqualTo(2);
    assertThat(RunFiles.read(folder).rows()).allMatch(row -> row.outcome().status() == Status.OK);
  }

  private long kept() throws IOException {
    return Files.readAllLines(folder.resolve("logs/checks.log")).stream()
        .filter(line -> line.endsWith("are kept."))
        .count();
  }

  private static RoundByRound stoppingAfter(int rounds) {
    AtomicInteger timed = new AtomicInteger();
    return (specs, launcher, random, listener) -> {
      if (timed.incrementAndGet() > rounds) {
        throw new CancellationException();
      }
      return SimulatedRounds.SOUND.run(specs, launcher, random, listener);
    };
  }
}
