package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SampleRun;
import dev.pqbench.testing.SharedData;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
  @TempDir Path folder;

  @Test
  void csvHasThePromisedColumns() {
    Path run = save("run", Rows.of("A").means(100, 100), Rows.of("=B").means(200, 200));
    Invocation compare = Invocation.of("compare", run, "--format", "csv");
    assertThat(compare.status()).isZero();
    assertThat(compare.out().lines().limit(2))
        .containsExactly(
            "source,algorithm,operation,payload_bytes,threads,mode,params,provider,provider_version,"
                + "jvm,machine,baseline,ratio,ratio_low,ratio_high,p_value,verdict,note,measured_ratio,machine_ratio,case_value,baseline_value",
            "run,'=B,sign,,1,average,,bc,1.87,Temurin 17.0.15+6,Test CPU,A,2,2,2,0,slower,,2,1,200,100");
  }

  @Test
  void aMeanSaysHowManyOfItsRatiosHaveNoInterval() {
    Path before = save("before", Rows.of("A").near(100), Rows.of("B").means(100));
    Path after = save("after", Rows.of("A").near(200), Rows.of("B").means(800));

    assertThat(Invocation.of("compare", before, after).out())
        .contains("to before: 4.00 (1 without an interval).");
  }

  @Test
  void acrossRunsItWarnsOfWhatDiffers_andSummarises() {
    Path before = save("before", Rows.of("A").near(100), Rows.of("B").near(100));
    Path after =
        save("after", Rows.of("A").jvm("Zulu 25").near(200), Rows.of("B").jvm("Zulu 25").near(800));
    Invocation compare = Invocation.of("compare", before, after);
    assertThat(compare.status()).isZero();
    assertThat(compare.out()).contains("Geometric mean of 2 ratios of after to before: 4.00.");
    assertThat(compare.out())
        .startsWith("The JVM differs: Temurin 17.0.15+6 in before, Zulu 25 in after.")
        .containsOnlyOnce("differs");
    assertThat(compare.err()).contains("drift").doesNotContain("differs");
  }

  @ParameterizedTest
  @CsvSource({"104, 5%, 0", "106, 5%, 1", "104, '3,5 %', 1", "50, 0, 0", "101, 0, 1"})
  void theGateTripsOnASlowdownAboveItsLimit(double ns, String limit, int status) {
    Path before = save("before", Rows.of("A").near(100));
    Path after = save("after", Rows.of("A").near(ns));
    assertThat(Invocation.of("compare", before, after, "--fail-if-slower", limit).status())
        .isEqualTo(status);
  }

  @Test
  void theGateTripsOnFailedAndMissingCases() {
    Row a = Rows.of("A").near(100);
    Path before = save("before", a, Rows.of("B").near(100));
    Map<String, Path> runs =
        Map.of(
            "B, sign failed in broken: boom.", save("broken", a, Rows.of("B").failed()),
            "B, sign is missing from short.", save("short", a),
            "B, sign is missing from gone.",
                save("gone", a, Rows.of("B").status(Status.UNSUPPORTED).means()));
    runs.forEach(
        (reason, after) -> {
          Invocation gate = Invocation.of("compare", before, after, "--fail-if-slower", "5%");
          assertThat(gate.status()).isEqualTo(1);
          assertThat(gate.err()).containsOnlyOnce("failed: ").contains(reason);
        });
  }

  @Test
  void kruskalWallisTestsTheSetAsAWhole() {
    Path run = save("run", Rows.of("A").near(100), Rows.of("B").near(200), Rows.of("C").near(300));
    // Three samples of five that do not overlap: H = 12.5, and p = exp(-6.25).
    assertThat(Invocation.of("compare", run, "--test", "Kruskal-Wallis", "--all-pairs").out())
        .containsOnlyOnce("Kruskal-Wallis across")
        .contains("3 cases of sign: H = 12.5 with 2 degrees of freedom, p = 0.002.");
  }

  @Test
  void p99ComesFromTheSingleCallsOfEachFork() {
    Path run =
        save(
            "run",
            SampleRun.row("ML-DSA-44", Operation.SIGN, 32L, "sample", Status.OK, "", 1e6),
            SampleRun.row("ML-DSA-65", Operation.SIGN, 32L, "sample", Status.OK, "", 3e6));
    assertThat(Invocation.of("compare", run, "--metric", "p99").out())
        .containsPattern("ML-DSA-65 +ML-DSA-44 +3.03 ms +1.01 ms +3.00 .* slower");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--tolerance 0.05 | such as 5%",
        "--fail-if-slower -5% | such as 5%",
        "--tolerance 100% | below 100%",
        "--fail-unless-faster 100% | twice as fast is 50%",
        "--fail-unless-within 3 | such as 5%",
        "--metric p99 | --mode sample",
        "--test mann-witney | Did you mean mann-whitney?",
        "--all-pairs --baseline A | drop it or --baseline",
        "--baseline provider=bc | no row differs",
        "--algorithm A | Add a second file"
      })
  void mistakesNameTheirRemedy(String options, String remedy) {
    Path run = save("run", Rows.of("A").near(100), Rows.of("B").near(200));
    Invocation compare =
        Invocation.of(
            Stream.concat(Stream.of("compare", run), Stream.of(options.split(" "))).toArray());
    assertThat(compare.status()).isEqualTo(2);
    assertThat(compare.err()).contains(remedy);
    assertThat(compare.out()).isEmpty();
  }

  @Test
  void filesWithNothingInCommonAreAnError() {
    Invocation compare =
        Invocation.of("compare", save("x", Rows.of("A").near(1)), save("y", Rows.of("B").near(1)));
    assertThat(compare.status()).isEqualTo(2);
    assertThat(compare.err()).contains("x starts with 'A, sign'", "--map");
  }

  @Test
  void nativeCodeMeetsJava() {
    Invocation compare =
        Invocation.of(
            "compare",
            SharedData.file("jmh/mlkem-jdk25.csv"),
            SharedData.file("native/liboqs-speed_kem.txt"));
    assertThat(compare.out())
        .containsPattern("ML-KEM-768, encapsulate .* 17.4 µs +26.2 µs +0.665 +no interval")
        .doesNotContain("probably the machine")
        .contains("no interval: a file gives no error");
    assertThat(compare.err()).contains("The provider may differ", "for want of a counterpart");
  }

  @Test
  void theForksInJmhsJsonGiveAnInterval() {
    Invocation compare =
        Invocation.of(
            "compare",
            SharedData.file("jmh/sample-histogram-1.21.json"),
            "--baseline",
            "operation=jdbcBurstQuery");
    assertThat(compare.out())
        .containsPattern("3.98 s +3.73 s +1.06\\d +0\\.\\d+ to 1\\.\\d+ .*inconclusive");
  }

  private Path save(String name, Row... rows) {
    return Rows.saved(folder.resolve(name), rows);
  }
}
