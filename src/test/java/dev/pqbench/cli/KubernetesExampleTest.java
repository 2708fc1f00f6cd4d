package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.testing.FaultyProvider;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the script of the example's pods. A Job is complete when each has exited with 0. */
@EnabledOnOs(OS.LINUX)
class KubernetesExampleTest {
  @TempDir Path volume;

  @Test
  void aShardWithAFailedCase_completes_andSoDoesItsReplacement() throws Exception {
    String faulty =
        "'" + String.join("' '", FaultyProvider.options("wrong-secret")) + "' " + Plans.C1_ONLY;
    install(
        "[ \"$2\" = --resume ] || set -- \"$@\" --op encapsulate --effort smoke %s\nexec %s \"$@\""
            .formatted(faulty, Shell.PQBENCH));

    assertThat(pod().status()).isZero();
    assertThat(volume.resolve("shard-1/results.csv")).content().containsPattern("X25519,.*failed");
    Invocation replacement = pod();
    assertThat(replacement.err()).contains("Resuming");
    assertThat(replacement.status()).isZero();
  }

  @Test
  void aJvmThatCannotStart_failsThePod() throws Exception {
    install("exec \"$TEST_JAVA\" -Xmx1k dev.pqbench.Main \"$@\"");

    Invocation pod = pod();

    // The status is the one that a failed case gives too, and the script must tell them apart.
    assertThat(pod.out()).contains("Error occurred during initialization of VM");
    assertThat(pod.err()).isEmpty();
    assertThat(pod.status()).isEqualTo(1);
  }

  private void install(String launcher) throws IOException {
    Path file = Files.createDirectories(volume.resolve("pqbench/bin")).resolve("pqbench");
    Files.writeString(file, "#!/bin/sh\n" + launcher + "\n");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  private Invocation pod() throws IOException, InterruptedException {
    String job = Files.readString(Path.of("examples/kubernetes-job.yml"));
    String script = job.substring(job.indexOf("- |\n") + 4, job.indexOf("resources:"));
    return Shell.run(volume, "JOB_COMPLETION_INDEX=0\n" + script);
  }
}
