package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.results.Status;
import dev.pqbench.results.store.ProfileFiles;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.SimulatedRounds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkloadRunTest {
  @TempDir Path folder;

  @Test
  void theJdksTlsRunsEachGroupThatItHas_withBytesAndEachEndsTime() {
    // One real fork of each group and of each end.
    RoundRunner rounds =
        SimulatedRounds.SOUND.withReal(
            fork ->
                fork.options().benchmark().endsWith(".client")
                    == fork.options().params().get("algorithm").contains("X25519"));
    CompletedRun run =
        CompletedRun.of(
                rounds,
                folder,
                "tls:X25519/ECDH-P256+ECDSA-P256 --provider jdk --op client,server --effort smoke",
                List.of())
            .succeeded();

    assertThat(run.rows())
        .hasSize(4)
        .allSatisfy(
            row -> {
              assertThat(row.timing().meanNs()).as(row.outcome().note()).isPositive();
              assertThat(row.sizes().serverBytes()).isBetween(500L, 1500L);
            });
    assertThat(List.of(run.row(0), run.row(3)))
        .allSatisfy(
            row -> assertThat(row.resources().allocBytesPerOp()).isBetween(20_000.0, 2_000_000.0));
    assertThat(run.row(2).sizes().clientBytes() - run.row(0).sizes().clientBytes())
        .isEqualTo(65 - 32);
    assertThat(run.invocation().out()).contains("Client sends", "Server sends");
    assertThat(Invocation.of("show", folder.resolve("results.csv"), "--format", "csv").out())
        .isEqualTo(Invocation.of("show", folder, "--format", "csv").out());
  }

  @Test
  void payloadFilesNeverShareALogOrAProfile_howeverTheyAreNamed() {
    assertThat(
            Stream.of("東京", "大阪", "a b", "a-b", "x".repeat(300), "x".repeat(301))
                .map(name -> ProfileFiles.fileName("SHA-256 hash 9 B file=" + name)))
        .doesNotHaveDuplicates()
        .allMatch(name -> name.length() < 200);
  }

  @Test
  void aProviderWithoutTlsIsUnsupported_notFailed() {
    CompletedRun run =
        CompletedRun.real(
            folder, "tls:X25519+ECDSA-P256 --provider accp --op handshake --effort smoke");
    assertThat(run.row(0).outcome().status()).isEqualTo(Status.UNSUPPORTED);
  }

  @Test
  void combinedKemsRunBothWaysOnAFile_besideTheClassicalOneAlone() throws IOException {
    Path file = Files.write(folder.resolve("my report; v2.pdf"), new byte[3000]);
    CompletedRun run =
        CompletedRun.of(
            SimulatedRounds.SOUND.withReal(
                SimulatedRounds.forksOf("hybrid:ML-KEM-512+X25519+AES-128-GCM")),
            folder.resolve("run"),
            "hybrid:ML-KEM-512+X25519+AES-128-GCM --op encrypt --effort quick --warmup 100ms --measure 100ms",
            List.of("--payload-file", file.toString()));
    assertThat(run.rows())
        .extracting(
            row ->
                row.what().algorithm()
                    + " "
                    + row.what().params()
                    + " "
                    + row.sizes().outputBytes())
        .containsExactly(
            "hybrid:X25519+AES-128-GCM {file=my report; v2.pdf} 3048",
            "hybrid:ML-KEM-512+X25519+AES-128-GCM {file=my report; v2.pdf} 3816",
            "hybrid:ML-KEM-512+X25519+AES-128-GCM {file=my report; v2.pdf, kems=parallel} 3816");
    // The second thread's allocation counts too.
    assertThat(run.row(2).resources().allocBytesPerOp())
        .isGreaterThan(0.95 * run.row(1).resources().allocBytesPerOp());
    assertThat(run.invocation().out())
        .containsPattern(
            "Overhead of ML-KEM-512\\+X25519 over X25519 alone, encrypt, .*% in sequence, .*% in parallel");
  }
}
