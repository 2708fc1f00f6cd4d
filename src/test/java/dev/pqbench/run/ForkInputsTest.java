package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import dev.pqbench.testing.FaultyProvider;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The inputs of real forks. */
class ForkInputsTest {
  @TempDir Path folder;

  @Test
  void workloadsThatShareAKemAreCheckedAtOnce() {
    CompletedRun run =
        CompletedRun.real(
            folder,
            "hybrid:ML-KEM-768+AES-256-GCM/AES-128-GCM --op decrypt --payload 5KB --effort smoke");
    assertThat(run.rows())
        .extracting(row -> row.outcome().status())
        .containsExactly(Status.OK, Status.OK);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--effort smoke", "--mode cold --forks 1"})
  void aForkThatSilentlyGetsWrongSecretsHasNoFigure(String protocol) {
    CompletedRun run =
        CompletedRun.real(
            folder,
            "X25519 --op decapsulate " + protocol,
            FaultyProvider.options("wrong-secret-when-timed"));
    assertThat(run.row(0).outcome().status()).isEqualTo(Status.FAILED);
    assertThat(run.row(0).outcome().note()).contains("secrets agree");
    assertThat(run.row(0).timing()).isEqualTo(Timing.NONE);
  }
}
