package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.run.host.Jdks;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.ReleasedProvidersRun;
import dev.pqbench.testing.UserJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What else than the algorithm can make a difference is named with the verdict. */
class WhatDiffersTest {
  private static final String COLUMNS =
      "algorithm,operation,provider,provider_version,effort,forks,mean_ns,ci_low_ns,ci_high_ns,ci_level,binding_ns\n";

  @TempDir Path folder;

  @Test
  void rowsCarryTheCollectorAndTheFlags_andAComparisonNamesThem() {
    Path usual = run("usual", "SHA-256", "--payload", "64");
    Path other =
        run(
            "other",
            "SHA-256",
            "--payload",
            "64",
            "--jvm-arg=-XX:+UseParallelGC",
            "--jvm-arg=-XX:TieredStopAtLevel=1");
    Path chart = folder.resolve("chart.svg");

    for (String file : List.of("", "results.csv", "jmh.json")) {
      assertThat(Invocation.of("compare", usual.resolve(file), other.resolve(file)).out())
          .containsPattern(
              "^The collector differs: %s in usual\\S*, Parallel in other"
                  .formatted(Jdks.defaults("").orElseThrow().collector()))
          .containsPattern(
              "The JVM flags differ: none in usual\\S*, -XX:\\+UseParallelGC -XX:TieredStopAtLevel=1 in other");
    }
    Invocation.of("plot", usual, other, "--chart", "trend", "--out", chart);
    assertThat(chart).content().contains("flags change at");
    assertThat(Invocation.of("compare", usual, usual.resolve("results.csv")).out())
        .startsWith("Task");
    assertThat(Invocation.of("show", other).out())
        .contains("Collector: Parallel. JVM flags: -XX:+UseParallelGC");
    assertThat(Invocation.of("show", other, "--methods").out())
        .contains(
            "the Parallel collector and the flags -XX:+UseParallelGC -XX:TieredStopAtLevel=1");
  }

  @Test
  void aCollectorThatNoFlagNamesIsTheOneThatTheForkFound() throws Exception {
    Path jar = UserJars.write(folder.resolve("a.jar"), 1000);

    Path run =
        run("run", "levelsAndFlags", "--jmh", jar, "--jvm-arg=-XX:+AlwaysActAsServerClassMachine");

    assertThat(
            Invocation.of("show", run, "--format", "csv", "--columns", "collector,jvm_flags").out())
        .contains("G1,'-Dexample.flag=on -XX:+AlwaysActAsServerClassMachine");
  }

  @Test
  void theMethodsOfAStoredRunStateItsCollectorCompilingPinningAndWaiting() throws IOException {
    assertThat(Invocation.of("show", ReleasedProvidersRun.unpackedIn(folder), "--methods").out())
        .contains(
            "the Serial collector",
            "in the foreground",
            "pinned to one core",
            "The wait was taken out");
  }

  @ParameterizedTest
  @CsvSource({
    "1160, 520, inconclusive",
    "840, 520, inconclusive",
    "1600, 520, slower",
    "1160, 100, slower"
  })
  void aGapBelowTheBindingsCostGetsNoVerdict(int ns, int binding, String verdict)
      throws IOException {
    Path csv =
        csv(
            row("AES-256-GCM", "jdk", "17", 1000, ""),
            row("AES-256-GCM", "openssl", "4.0.1", ns, binding));

    String table = Invocation.of("compare", csv).out();

    assertThat(table).containsPattern("openssl +jdk .* " + verdict);
    assertThat(table.contains("less than the native binding's estimated cost of 520 ns"))
        .isEqualTo(verdict.equals("inconclusive"));
    assertThat(table).doesNotContain("More forks");
  }

  @Test
  void aStoredRunWithoutTheBindingsCostGetsNoVerdictOnASmallGapEither() throws IOException {
    assertThat(
            Invocation.of(
                    "compare",
                    ReleasedProvidersRun.unpackedIn(folder),
                    "--baseline",
                    "provider=jdk",
                    "--provider",
                    "jdk,openssl")
                .out())
        .containsPattern("AES-256-GCM, encrypt, 1 KiB .* 1.114 .* inconclusive")
        .containsPattern("ML-DSA-65, sign, 1 KiB .* 1.305 .* slower");
  }

  @Test
  void twoCasesThatBothPayForTheBindingKeepTheirVerdict() throws IOException {
    Path csv =
        csv(
            row("AES-128-GCM", "openssl", "4.0.1", 1000, 520),
            row("AES-256-GCM", "openssl", "4.0.1", 1160, 530));

    assertThat(Invocation.of("compare", csv).out())
        .contains("slower", "the baseline's on OpenSSL 4.0.1.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "classical"})
  void twoAlgorithmsAreComparedOnEachProvider(String baseline) throws IOException {
    Path csv =
        csv(
            row("AES-256-GCM", "bc", "1.87", 24_000, ""),
            row("AES-256-GCM", "jdk", "17", 2000, ""),
            row("ChaCha20-Poly1305", "bc", "1.87", 10_000, ""),
            row("ChaCha20-Poly1305", "jdk", "17", 8000, ""));

    Invocation compared =
        baseline.isEmpty()
            ? Invocation.of("compare", csv)
            : Invocation.of("compare", csv, "--baseline", baseline);

    assertThat(compared.out())
        .containsPattern("encrypt, bc +ChaCha20-Poly1305 +AES-256-GCM .* 0.417 .* faster")
        .containsPattern("encrypt, jdk +ChaCha20-Poly1305 +AES-256-GCM .* 4.00 .* slower");
  }

  @Test
  void twoRevisionsOfASchemeAreNamed() throws IOException {
    Path csv =
        csv(row("HQC-1", "bc@1.85.2", "1.85.2", 1000, ""), row("HQC-1", "bc", "1.87", 2000, ""));

    assertThat(Invocation.of("compare", csv).out())
        .startsWith("The two sides have different revisions of HQC");
  }

  private Path run(String name, Object... args) {
    Path out = folder.resolve(name);
    Invocation run =
        Invocation.of(
            Stream.concat(Stream.of("run", "--effort", "smoke", "--out", out), Stream.of(args))
                .toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return out;
  }

  private Path csv(String... rows) throws IOException {
    return Files.writeString(folder.resolve("rows.csv"), COLUMNS + String.join("", rows));
  }

  private static String row(
      String algorithm, String provider, String version, int ns, Object binding) {
    return "%s,encrypt,%s,%s,standard,6,%s,%s,%s,0.95,%s\n"
        .formatted(algorithm, provider, version, ns, ns - 10, ns + 10, binding);
  }
}
