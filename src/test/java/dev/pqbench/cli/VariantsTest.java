package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.app.options.PlanFile;
import dev.pqbench.common.ClassPath;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.plan.Variant;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.PatchedBuilds;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.SimulatedRounds;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** JVM settings that take turns. */
class VariantsTest {
  private static final SimulatedRounds SLOW_IS_SLOWER =
      SimulatedRounds.timing(fork -> fork.jvm().userFlags().contains("-Dslow") ? 2000 : 1000);

  @TempDir Path folder;

  @Test
  void eachVariantIsCheckedAndTimedWithItsOwnFlags() {
    Invocation run =
        Invocation.of(
            "run",
            "SHA-256",
            "--provider",
            "jdk",
            "--payload",
            "64",
            "--effort",
            "smoke",
            Plans.C1_ONLY,
            "--variant",
            "serial=-XX:+UseSerialGC",
            "--variant",
            "parallel=-XX:+UseParallelGC -Xss2m",
            "--out",
            folder);

    assertThat(run.status()).as(run.err()).isZero();
    SavedRun saved = RunFiles.read(folder);
    assertThat(saved.rows())
        .map(row -> row.where().variant() + " " + row.outcome().jvmSettings().collector())
        .containsExactly("serial Serial", "parallel Parallel");
    assertThat(saved.rows().get(1).outcome().jvmSettings().flags())
        .endsWith("=1 -XX:+UseParallelGC -Xss2m");
    assertThat(saved.info().checks())
        .map(check -> JvmChoice.variantIn(check.jvm()))
        .contains("serial", "parallel");
    assertThat(saved.info().plan().groups()).hasSize(1);
    assertThat(PlanFile.parse("command", saved.info().command()).request(List.of()))
        .isEqualTo(saved.info().plan().request());
  }

  @Test
  void eachCaseMeetsItselfInTheFirstVariant_inTheFolderAndInItsCsv() {
    SLOW_IS_SLOWER.invoke(
        "run",
        "SHA-256",
        "SHA-512",
        "--provider",
        "jdk",
        "--payload",
        "64",
        "--variant",
        "plain=",
        "--variant",
        "slow=-Dslow",
        "--out",
        folder);

    for (Path file : List.of(folder, folder.resolve("results.csv"))) {
      assertThat(
              Comparer.compare(
                  List.of(ResultFiles.open(file, ReadOptions.DEFAULT)), CompareOptions.DEFAULT))
          .map(
              one ->
                  one.row().what().algorithm()
                      + " "
                      + one.label()
                      + " "
                      + one.baselineLabel()
                      + " "
                      + one.verdict())
          .containsExactly("SHA-256 slow plain SLOWER", "SHA-512 slow plain SLOWER");
    }
    assertThat(Invocation.of("compare", folder, "--baseline", "jvm=slow").out())
        .containsPattern("plain is (2.0|1.9\\d) times as fast as slow");
  }

  @Test
  void twoJarsMeetInEachVariant_andOneJarCanBeGatedOnItsVariants() throws Exception {
    String variants = " --variant a= --variant b=-Dslow";
    assertThat(
            Plans.of(
                    "--jmh "
                        + PatchedBuilds.before()
                        + " --jmh "
                        + PatchedBuilds.after()
                        + variants)
                .baselines())
        .isEqualTo(Map.of(2, 0, 3, 1));

    Invocation run =
        SLOW_IS_SLOWER.invoke(
            (Object[])
                ("run --fail-if-slower 5% --out "
                        + folder
                        + " --jmh "
                        + PatchedBuilds.before()
                        + variants)
                    .split(" "));

    assertThat(run.out())
        .containsPattern(
            "^Failed: countWords takes (2.0|1.9\\d) times as long with 'b' as with 'a'.\n");
  }

  @Test
  void aSecretInAVariantIsSavedMasked_andAResumeNeedsItAgain() throws Exception {
    SimulatedRounds.SOUND.invoke(
        "run",
        "--jmh",
        PatchedBuilds.before(),
        "--variant",
        "a=",
        "--variant",
        "b=-Xss2m -Ddb.password=hunter22",
        "--forks",
        "2",
        "--out",
        folder);

    for (String name : ClassPath.fileNames(folder)) {
      assertThat(new String(Files.readAllBytes(folder.resolve(name)), StandardCharsets.UTF_8))
          .as(name)
          .doesNotContain("hunter22");
    }
    assertThat(RunFiles.read(folder).info().command()).contains(" 'b=-Xss2m -Ddb.password=***' ");
    assertThat(Invocation.of("run", "--resume", folder).err())
        .contains("--jvm-arg=-Ddb.password=***");
    List<List<String>> flags = new ArrayList<>();
    SimulatedRounds.timing(fork -> flags.add(fork.jvm().userFlags()) ? 1000 : 0)
        .invoke("run", "--resume", folder, "--forks", "3", "--jvm-arg=-Ddb.password=hunter22");
    assertThat(flags).containsOnly(List.of(), List.of("-Xss2m", "-Ddb.password=hunter22"));
  }

  @Test
  void typedTextLosesItsSecrets_evenThoseWithSpaces() {
    assertThat(Variant.masked("a-b=-Xss1m -Dpassword=two words -Xmx1g\n-Dtoken=abcd"))
        .isEqualTo("a-b=-Xss1m -Dpassword=*** -Xmx1g\n-Dtoken=***");
  }

  @Test
  void aMistypedFlagForAllVariantsIsBadInputToo_andNoFailedGate() {
    Invocation run = Invocation.of("run", "SHA-256", "--jvm-arg=-XX:+UseZCG", "--dry-run");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("--jvm-arg: correct the flags", "UseZCG");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "a=-Xmx1g -Dname=two words | -Xmx1g;-Dname=two words",
        "` a = -Xmx1g \t -Xss1m ` | -Xmx1g;-Xss1m",
        "a='-Xmx1g -Xss1m' | -Xmx1g;-Xss1m",
        "a=-XX:DisableIntrinsic=_a,_b | -XX:DisableIntrinsic=_a,_b"
      })
  void flagsAreReadAsPeopleTypeThem(String typed, String flags) {
    assertThat(Variant.parse(List.of(typed)))
        .containsExactly(new Variant("a", List.of(flags.split(";"))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-XX:+UseZGC | needs a name",
        "zgc | needs a name",
        "zgc=UseZGC | must start with a dash",
        "zgc=-XX:+UseZGC,-Xmx1g | with spaces between them",
        "PLAIN=-Xmx1g | two are called",
        "typo=-XX:+UseZGCC | correct the flags of 'typo'",
        "a=-Dtoken=*** | Put the real value"
      })
  void aMistakeIsRefusedBeforeAnythingRuns(String typed, String says) {
    Invocation run =
        Invocation.of("run", "SHA-256", "--variant", "plain=", "--variant=" + typed, "--dry-run");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(says);
  }
}
