package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pqbench.results.Iteration;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import dev.pqbench.testing.FaultyProvider;
import dev.pqbench.testing.SimulatedRounds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No fault gets a figure, and none takes its neighbours with it. */
class FaultyProviderTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "wrong-secret, X25519, secrets agree",
    "accepts-anything, Ed25519, a tampered message is rejected",
    "wrong-hash, SHA-256, the known answer matches",
    "throws, SHA-256, out of order",
    "halts, SHA-256, exit status 42",
    "later-throws, SHA-256, out of order",
    "later-halts, SHA-256, exit status 42"
  })
  void aFaultIsAFailedRowAndTheRestGoOn(String fault, String algorithm, String note)
      throws IOException {
    // The checks find the other faults, so that no fork is started for those.
    RoundRunner rounds = fault.startsWith("later-") ? RoundRunner.FORKS : SimulatedRounds.SOUND;
    CompletedRun run =
        CompletedRun.of(
            rounds,
            folder,
            algorithm + " SHA-512 --payload 64 --effort smoke",
            FaultyProvider.options(fault));

    assertThat(run.invocation().status()).isEqualTo(1);
    assertThat(run.rows().subList(0, run.rows().size() - 1))
        .isNotEmpty()
        .allSatisfy(
            row -> {
              assertThat(row.outcome().status()).isEqualTo(Status.FAILED);
              assertThat(row.outcome().note()).contains(note);
              assertThat(row.timing()).isEqualTo(Timing.NONE);
            });
    Row sound = run.row(run.rows().size() - 1);
    assertThat(sound.timing().meanNs()).isPositive();
    assertThat(sound.where().providerVersion()).isEqualTo("6.6");
    assertThat(new ObjectMapper().readTree(folder.resolve("jmh.json").toFile()))
        .map(benchmark -> benchmark.at("/params/algorithm").asText())
        .isNotEmpty()
        .doesNotContain(algorithm);
    assertThat(ProcessHandle.current().children()).isEmpty();
  }

  @Test
  void aProviderThatAgreesOnlyWithItselfIsNotCompared() {
    CompletedRun run =
        CompletedRun.simulated(
            folder,
            "X25519 --op encapsulate --effort smoke --provider jdk",
            FaultyProvider.options("own-dialect"));
    assertThat(run.rows())
        .extracting(row -> row.outcome().status())
        .containsExactly(Status.OK, Status.FAILED);
    assertThat(run.row(1).outcome().note()).contains("accepts", "the secrets differ");
  }

  @Test
  void aNativeLibraryThatDoesNotLoadCostsOnlyItsProvider() {
    CompletedRun run =
        CompletedRun.simulated(
            folder,
            "SHA-256 --payload 64 --effort smoke --provider jdk",
            FaultyProvider.options("no-native-library"));
    assertThat(run.invocation().status()).isZero();
    assertThat(run.rows())
        .extracting(row -> row.outcome().status())
        .containsExactly(Status.OK, Status.UNSUPPORTED);
    assertThat(run.row(1).outcome().note()).contains("UnsatisfiedLinkError");
  }

  /** Each call sleeps for 2 ms, which is what its thread sees. */
  @Test
  void theRatesOfThreadsAddUp() {
    Row row =
        CompletedRun.real(
                folder,
                "SHA-256 --payload 64 --threads 2 --effort smoke --warmup 100ms --measure 4x50ms",
                FaultyProvider.options("sleeps"))
            .row(0);

    assertThat(row.timing().meanNs()).isGreaterThan(2e6);
    assertThat(row.timing().opsPerSecond())
        .isCloseTo(2 * 1e9 / row.timing().meanNs(), withinPercentage(1));
  }

  /**
   * A spin takes a known CPU time. Noise only adds to its length, so the best turns keep their
   * order.
   */
  @Test
  void plantedCostsAreFoundOnTheirOwnRows() {
    CompletedRun run =
        CompletedRun.real(
            folder,
            "SHA-256 SHA-512 --payload 64 --provider jdk --effort smoke --warmup 50ms --measure 20x5ms",
            FaultyProvider.options("spins"));

    List<Row> quickestFirst =
        run.rows().stream()
            .sorted(Comparator.comparingDouble(FaultyProviderTest::bestTurnNs))
            .toList();
    assertThat(quickestFirst)
        .extracting(
            row -> row.what().algorithm(),
            row -> row.where().provider().equals("jdk"),
            row -> Math.round(row.resources().cpuNsPerOp() / 5e5) / 2.0)
        .containsExactlyInAnyOrder(
            tuple("SHA-256", true, 0.0),
            tuple("SHA-512", true, 0.0),
            tuple("SHA-256", false, 1.0),
            tuple("SHA-512", false, 2.0));
    assertThat(quickestFirst).map(row -> Math.round(row.resources().cpuNsPerOp() / 1e6)).isSorted();
    assertThat(run.rows())
        .allSatisfy(
            row ->
                assertThat(row.timing().meanNs())
                    .isGreaterThanOrEqualTo(bestTurnNs(row))
                    .isGreaterThan(0.5 * row.resources().cpuNsPerOp()));
  }

  private static double bestTurnNs(Row row) {
    return row.forks().get(0).measured().stream()
        .mapToDouble(Iteration::nsPerCall)
        .min()
        .orElseThrow();
  }

  @Test
  void forksOfAGroupNeverRunAtOnce() {
    List<String> lonely = FaultyProvider.options("alone:" + folder.resolve("lock"));
    CompletedRun run =
        CompletedRun.real(
            folder.resolve("run"),
            "SHA-256 --payload 1,2,3 --effort smoke --warmup 0 --measure 6x50ms",
            lonely);
    assertThat(run.invocation().status()).as(run.invocation().err()).isZero();
    assertThat(run.rows())
        .hasSize(3)
        .allSatisfy(
            row ->
                assertThat(row.forks().get(0).measured())
                    .extracting(Iteration::turn)
                    .containsExactly(0, 1, 2, 3, 4, 5));
  }
}
