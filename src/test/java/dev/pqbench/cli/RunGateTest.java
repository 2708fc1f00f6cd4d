package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.PatchedBuilds;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.SimulatedRounds;
import dev.pqbench.testing.UserJars;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A gate and its explanation in one command. The rounds are simulated, and the profiles real. */
class RunGateTest {
  @TempDir Path folder;

  @Test
  void aFailureNamesItsMethodInTheFirstLine_andCompareAndTheReportSayTheSame() throws Exception {
    Invocation run = gate(11, "--explain", "--format", "md", "--effort", "smoke", "--out", folder);

    assertThat(run.status()).as(run.err()).isOne();
    String first = run.out().lines().findFirst().orElseThrow();
    assertThat(first)
        .matches(
            "Failed: `countWords` takes 1[01]\\.\\d times as long; [\\d.]+ µs more under `Text.tidy`\\.");
    assertThat(run.out())
        .containsSubsequence(
            "\n- `countWords` takes",
            "\n  - Allocation rose from",
            "<details>",
            "| slower",
            "</details>");

    Invocation again =
        Invocation.of(
            "compare", folder, "--fail-unless-within", "5%", "--explain", "--format", "md");
    assertThat(again.out()).isEqualTo(run.out());
    assertThat(again.err()).doesNotContain("Profiling");

    JsonNode row =
        json("compare", folder, "--fail-if-slower", "5%", "--explain", "--format", "json").get(0);
    assertThat(Stream.of("outcome", "gate", "summary"))
        .map(key -> row.get(key).asText())
        .containsExactly("failed", "failed", first.replace("`", ""));
    assertThat(first.replace("`", "")).endsWith("; " + row.get("cause").asText() + ".");

    Invocation.of("report", folder, "--out", folder.resolve("report.md"));
    assertThat(folder.resolve("report.md"))
        .content()
        .containsSubsequence(
            "Conclusions",
            "Failed: countWords takes",
            "What changed",
            row.get("cause").asText(),
            "| Text.tidy");
  }

  @Test
  void aBuildCanRepeatIt_andAPassProfilesNothing() throws Exception {
    for (int time = 0; time < 2; time++) {
      Invocation run = gate(1, "--explain", "--out-under", folder.resolve("target"));

      assertThat(run.status()).as(run.err()).isZero();
      assertThat(run.out()).startsWith("Passed: no case is more than 5% slower.\n");
      assertThat(run.err()).endsWith("The gate passed.\n");
    }
    assertThat(folder.resolve("target").toFile().list()).hasSize(2);
  }

  @Test
  void whenTheTimeIsUpItIsUndecided_andAResumeWithAnotherGateDecides() throws Exception {
    Invocation run =
        PatchedBuilds.slower(1.05)
            .lasting(Duration.ofMillis(600))
            .invoke(arguments("--max-time", "1s", "--out", folder));

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out()).startsWith("Undecided: ");
    assertThat(run.err())
        .contains("The time limit of 1s ended the run before the gate was settled.", "--resume");
    assertThat(Invocation.of("compare", folder, "--fail-if-slower", "50%").status()).isEqualTo(3);
    assertThat(
            PatchedBuilds.slower(1.05)
                .invoke(
                    "run", "--resume", folder, "--max-time", "5min", "--fail-unless-within", "50%")
                .status())
        .isZero();
  }

  @Test
  void aBenchmarkThatThrowsFailsAtOnce_andJsonHasTheOutcome() throws Exception {
    Invocation run =
        SimulatedRounds.SOUND
            .failing(
                fork -> fork.jvm().classPath().contains("build1"),
                ChildFailure.Kind.FAULT,
                "threw <b>`x`</b>")
            .invoke(arguments("--format", "json", "--out", folder));

    assertThat(run.status()).isOne();
    assertThat(new ObjectMapper().readTree(run.out()).get(0).get("outcome").asText())
        .isEqualTo("failed");
    assertThat(RunFiles.read(folder).rows().get(0).forks()).hasSize(1);
    assertThat(Invocation.of("compare", folder, "--format", "md").out())
        .startsWith("Failed: Text, countWords failed in after: threw &lt;b")
        .contains("| failed", "&lt;b&gt;\\`x\\`")
        .doesNotContain("<b>");
  }

  @Test
  void aBuildThatHasChangedSinceIsNotProfiled_norIsACsv() throws Exception {
    Path jar = UserJars.zip(folder.resolve("after.jar"), UserJars.files(PatchedBuilds.after()));
    Path run = folder.resolve("run");
    PatchedBuilds.slower(3)
        .invoke("run", "--jmh", "before=" + PatchedBuilds.before(), "--jmh", jar, "--out", run);
    UserJars.zip(jar, UserJars.files(PatchedBuilds.before()));

    Invocation changed = Invocation.of("compare", run, "--explain");

    assertThat(changed.status()).isZero();
    assertThat(changed.out())
        .startsWith("Slower: countWords takes 3.0 times as long.\n")
        .contains("Allocation rose");
    assertThat(changed.err()).contains("the files of after have changed since they were timed");
    assertThat(run.resolve("profiles")).doesNotExist();
    assertThat(Invocation.of("compare", run.resolve("results.csv"), "--explain").err())
        .contains("only a run folder says which files were timed");
  }

  @ParameterizedTest
  @CsvSource({
    "X25519 --op keygen, nothing to gate",
    "X25519 ML-KEM-512 --shard 1/2, one shard cannot decide a gate",
    "X25519 ML-KEM-512 --out a --out-under b, give one",
    "--jmh BEFORE, one build has no before and after"
  })
  void whatCannotBeGatedIsRefusedBeforeItRuns(String options, String says) throws Exception {
    Invocation run =
        Invocation.of(
            (Object[])
                ("run --fail-if-slower 5% "
                        + options.replace("BEFORE", PatchedBuilds.before().toString()))
                    .split(" "));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(says);
  }

  @Test
  void aGateHoldsEachAlgorithmAgainstItselfOnTheFirstProvider() {
    assertThat(
            Plans.of("SHA-256 SHA-512 --payload 1 --provider bc,jdk --fail-if-slower 5%")
                .baselines())
        .isEqualTo(Map.of(1, 0, 3, 2));
  }

  private static Invocation gate(double ratio, Object... options) throws Exception {
    return PatchedBuilds.slower(ratio).invoke(arguments(options));
  }

  private static Object[] arguments(Object... options) throws Exception {
    return Stream.concat(
            Stream.of(
                "run",
                "--jmh",
                "before=" + PatchedBuilds.before(),
                "--jmh",
                "after=" + PatchedBuilds.after(),
                "--fail-unless-within",
                "5%"),
            Stream.of(options))
        .toArray();
  }

  private static JsonNode json(Object... arguments) throws IOException {
    return new ObjectMapper().readTree(Invocation.of(arguments).out());
  }
}
