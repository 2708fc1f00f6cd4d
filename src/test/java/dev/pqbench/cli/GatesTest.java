package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The three gates, on ratios and intervals that are known. */
class GatesTest {
  @TempDir Path folder;

  /** With a scatter of 0.1, the interval reaches about 12% to either side. */
  @ParameterizedTest
  @CsvSource({
    "1.05, 0.1, --fail-if-slower, 3, 'over the limit of 3% more, but may be noise'",
    "1.02, 0.1, --fail-if-slower, 0, 'was not shown, and not ruled out'",
    "1.00, 0.001, --fail-if-slower, 0, The gate passed.",
    "1.05, 0.001, --fail-if-slower, 1, after takes 1.050 times as long",
    "1.05, 0.025, --fail-if-slower, 1, The limit is 3% more.",
    "1.05, 0.025, --fail-unless-within, 3, on both sides of the limit of 3% more",
    "1.00, 0.1, --fail-unless-within, 3, on both sides of the limit of 3% more",
    "1.02, 0.001, --fail-unless-within, 0, The gate passed.",
    "0.50, 0.1, --fail-unless-within, 0, The gate passed.",
    "1.04, 0.001, --fail-unless-within, 1, The limit is 3% more.",
    "0.96, 0.001, --fail-unless-faster, 0, The gate passed.",
    "0.98, 0.001, --fail-unless-faster, 1, The limit is 3% less.",
    "0.93, 0.1, --fail-unless-faster, 3, on both sides of the limit of 3% less"
  })
  void aGateGoesByTheInterval(
      double ratio, double scatter, String option, int status, String says) {
    Invocation gate = Invocation.of("compare", run(ratio, scatter), option, "3%");

    assertThat(gate.status()).isEqualTo(status);
    assertThat(gate.err()).contains(says);
    assertThat(gate.err().contains("not ruled out")).isEqualTo(says.contains("not ruled out"));
  }

  @Test
  void theVerdictsToleranceDoesNotLoosenALimit() {
    Invocation gate = Invocation.of("compare", run(1.015, 0.0024), "--fail-if-slower", "1%");

    assertThat(gate.out()).containsPattern("1.015 +1.012 to 1.018 .* same");
    assertThat(gate.status()).isOne();
  }

  @Test
  void severalGatesGiveTheWorstOfTheirOutcomes() {
    Path run = run(1.05, 0.025);

    assertThat(status(run, "--fail-if-slower", "10%", "--fail-unless-within", "5%")).isEqualTo(3);
    assertThat(status(run, "--fail-if-slower", "3%", "--fail-unless-within", "5%")).isOne();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--fail-if-slower", "--fail-unless-within", "--fail-unless-faster"})
  void oneForkDecidesNothing_andAFailedCaseFails(String option) {
    Path failed = saved("b", build("before").near(100), build("after").failed());

    assertThat(
            status(saved("a", build("before").means(100), build("after").means(10)), option, "3%"))
        .isEqualTo(3);
    assertThat(
            status(
                saved("quick", build("bc").means(100)),
                saved("slow", build("bc").means(169)),
                option,
                "3%"))
        .isEqualTo(3);
    assertThat(status(failed, option, "3%")).isOne();
    assertThat(
            status(saved("c", build("bc").failed()), saved("d", build("bc").near(1)), option, "3%"))
        .isOne();
  }

  @Test
  void aBuildWithoutTheFigureIsUndecided() {
    Row before = build("before").near(100);
    Row unmetered = build("after").busy(100, 100, 100);
    List<Object> gate = List.of("--metric", "allocation", "--fail-if-slower", "5%");

    for (List<Path> files :
        List.of(
            List.of(saved("both", before, unmetered)),
            List.of(saved("a", before), saved("b", unmetered)))) {
      Invocation compared =
          Invocation.of(Stream.of(List.of("compare"), files, gate).flatMap(List::stream).toArray());
      assertThat(compared.status()).isEqualTo(3);
      assertThat(compared.err()).containsPattern("undecided: .*has no allocation per call");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"provider=bc@1.76", "algorithm=A", ""})
  void aProviderThatDroppedAnAlgorithmFails(String baseline) {
    Path run =
        saved(
            "upgrade",
            Rows.of("A").provider("bc@1.76").near(100),
            Rows.of("A").provider("bc@1.87").near(100),
            Rows.of("B").provider("bc@1.76").near(100),
            Rows.of("B").provider("bc@1.87").status(Status.UNSUPPORTED).means());

    Invocation gate =
        baseline.isEmpty()
            ? Invocation.of("compare", run, "--fail-if-slower", "5%")
            : Invocation.of("compare", run, "--baseline", baseline, "--fail-if-slower", "5%");

    assertThat(gate.status()).isOne();
    assertThat(gate.err()).contains("failed: B, sign is missing from bc@1.87.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "results.csv", "jmh.json"})
  void eachFileOfARunShowsWhatABuildLost(String file) {
    Row[] kept = {
      build("before").near(100), build("after").near(100), Rows.of("B").provider("before").near(100)
    };
    Row failed = Rows.of("B").provider("after").failed();

    assertThat(status(saved("dropped", kept).resolve(file), "--fail-if-slower", "5%")).isOne();
    assertThat(
            status(
                saved("failed", failed, kept[0], kept[1], kept[2]).resolve(file),
                "--fail-if-slower",
                "5%"))
        .isOne();
  }

  @Test
  void withABaseline_aCaseThatOnlyOneFileHasDoesNotPass() {
    Row[] old = {
      Rows.of("A").provider("bc@1.76").near(100), Rows.of("B").provider("bc@1.76").near(100)
    };
    Row[] next = {Rows.of("A").near(100), Rows.of("B").near(100)};
    Function<List<Path>, Integer> gate =
        files ->
            status(
                files.get(0),
                files.get(1),
                "--baseline",
                "provider=bc@1.76",
                "--fail-if-slower",
                "5%");

    assertThat(gate.apply(List.of(saved("a", old), saved("b", next)))).isZero();
    assertThat(gate.apply(List.of(saved("c", old), saved("d", next[0])))).isOne();
    assertThat(gate.apply(List.of(saved("e", old[0]), saved("f", next)))).isEqualTo(3);
  }

  @Test
  void aCaseThatOnlyTheNewBuildCanRunIsNoObstacle() {
    Row[] rows = {
      build("before").near(100),
      build("after").near(100),
      Rows.of("B").provider("before").status(Status.UNSUPPORTED).means(),
      Rows.of("B").provider("after").near(100)
    };

    assertThat(status(saved("run", rows), "--fail-if-slower", "5%")).isZero();
    assertThat(
            status(saved("run", rows), "--baseline", "provider=before", "--fail-if-slower", "5%"))
        .isZero();
    assertThat(
            status(
                saved("a", rows[0], rows[2]),
                saved("b", rows[1], rows[3]),
                "--fail-if-slower",
                "5%"))
        .isZero();
  }

  @Test
  void aJarIsNotGatedAgainstItself() throws IOException {
    Path csv =
        Files.writeString(
            folder.resolve("results.csv"),
            """
            algorithm,operation,provider,effort,forks,mean_ns,ci_low_ns,ci_high_ns,ci_level,jmh_benchmark
            Kept,run,before,standard,6,100,99,101,0.95,Kept.run
            Kept,run,after,standard,6,100,99,101,0.95,Kept.run
            Gone,one,before,standard,6,100,99,101,0.95,Gone.one
            Gone,two,before,standard,6,50,49,51,0.95,Gone.two
            """);

    assertThat(status(csv, "--algorithm", "Kept", "--fail-if-slower", "5%")).isZero();
    assertThat(status(csv, "--algorithm", "Gone", "--fail-if-slower", "5%")).isEqualTo(3);
    assertThat(
            Invocation.of("compare", csv, "--provider", "before", "--fail-if-slower", "5%").err())
        .contains("only one build", "--baseline");
  }

  private Path run(double ratio, double scatter) {
    double[] after =
        DoubleStream.of(-1, -1, 0, 1, 1).map(step -> 100 * ratio * (1 + step * scatter)).toArray();
    return saved(
        "run", build("before").means(100, 100, 100, 100, 100), build("after").means(after));
  }

  private Path saved(String name, Row... rows) {
    return Rows.saved(folder.resolve(name), rows);
  }

  private static int status(Object... args) {
    return Invocation.of(Stream.concat(Stream.of("compare"), Stream.of(args)).toArray()).status();
  }

  private static Rows build(String name) {
    return Rows.of("A").provider(name);
  }
}
