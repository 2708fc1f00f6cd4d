package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pqbench.app.Runs;
import dev.pqbench.plan.Profiler;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.SimulatedRounds;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfilesTest {
  @TempDir Path folder;

  @Test
  void asyncProfilerFindsTheHotMethod_andTheReportShowsIt() throws IOException {
    assumeTrue(Runs.problem(Profiler.ASYNC).isEmpty(), "async-profiler does not run here");
    Path run = folder.resolve("run");
    Invocation done =
        SimulatedRounds.SOUND.invoke(
            "run",
            Plans.C1_ONLY,
            "SHA3-256",
            "--payload",
            "1KiB",
            "--effort",
            "smoke",
            "--profiler",
            "async",
            "--out",
            run);

    assertThat(done.err()).doesNotContain("Warning: No ");

    assertThat(run.resolve("profiles/SHA3-256-hash-1024-B-async.txt"))
        .content()
        // A helper that is still interpreted on a busy machine can come first.
        .containsPattern("itself\n +\\d+.\\d% +org.bouncycastle")
        .containsPattern("\\d% +\\S+KeccakPermutation")
        .doesNotContain("stack is empty", "jmhStub");
    Path recording = run.resolve("profiles/SHA3-256-hash-1024-B-async.jfr");
    assertThat(Files.readString(recording, StandardCharsets.ISO_8859_1))
        .doesNotContain("user.home", System.getProperty("java.home"));
    Invocation.of("report", run, "--out", folder.resolve("r.html"));
    assertThat(folder.resolve("r.html"))
        .content()
        .contains(
            "<h2>Profiles</h2>", "KeccakDigest.KeccakPermutation", "alt=\"Flame graph of SHA3-256");

    byte[] whole = Files.readAllBytes(recording);
    for (int length : new int[] {0, 40, whole.length / 2}) {
      Files.write(recording, Arrays.copyOf(whole, length));
      assertThat(Invocation.of("report", run, "--out", folder.resolve("r.md")).status()).isZero();
      assertThat(folder.resolve("r.md")).content().contains("Left out: cannot read the profile");
    }
  }
}
