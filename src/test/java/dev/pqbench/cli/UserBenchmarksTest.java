package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.SimulatedRounds;
import dev.pqbench.testing.UserJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user's JMH jars, through the commands and in real forks. */
class UserBenchmarksTest {
  @TempDir Path folder;
  private Path jar;
  private Path out;

  @BeforeEach
  void build() throws Exception {
    jar = UserJars.write(folder.resolve("my app.jar"), 1000);
    out = folder.resolve("run");
  }

  @Test
  void twoJarsArePairedCaseByCase_andWhatOneLacksTripsAGate() throws Exception {
    Path after = UserJars.without(folder.resolve("b.jar"), 3016, "quarter");
    Invocation run =
        smoke(
            "--jmh",
            "before=" + jar,
            "--jmh",
            "after=" + after,
            "Sized",
            "--param",
            "factor=1",
            "--label",
            "v2");

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.err()).contains("Only in before: Sized quarter factor=1.");
    List<Row> rows = ResultFiles.open(out.resolve("results.csv"), ReadOptions.DEFAULT).rows();
    assertThat(rows)
        .extracting(
            row -> row.outcome().benchmark(),
            row -> row.where().provider(),
            row -> row.outcome().label())
        .containsExactly(
            tuple("example.UserBenchmarks.Sized.allocate", "before", "v2"),
            tuple("example.UserBenchmarks.Sized.allocate", "after", "v2"),
            tuple("example.UserBenchmarks.Sized.quarter", "before", "v2"));
    assertThat(rows)
        .allMatch(
            row -> row.outcome().note().contains("does not check what your benchmarks return"));
    // An array has a header of 16 bytes, and `quarter` counts four operations a call.
    assertThat(rows)
        .zipSatisfy(
            List.of(1016.0, 3032.0, 254.0),
            (row, bytes) ->
                assertThat(Metric.ALLOCATION.positive(row)).isCloseTo(bytes, withinPercentage(2)));

    Invocation gate =
        Invocation.of("compare", out, "--metric", "allocation", "--fail-if-slower", "5%");
    assertThat(gate.out())
        .containsPattern("Sized, allocate, factor=1 +after +before .* (2\\.9|3\\.0)");
    assertThat(gate.err()).contains("failed: Sized, quarter, factor=1 is missing from after.");
    assertThat(gate.status()).isOne();
    Path report = out.resolve("report.md");
    Invocation.of("report", out, "--out", report);
    assertThat(report)
        .content()
        .contains("Missing from a build: Sized, quarter")
        .doesNotContain("case failed");

    assertThat(SimulatedRounds.SOUND.invoke("run", "--resume", out, "--forks", 2).status())
        .isZero();
    assertThat(rows()).extracting(row -> row.outcome().forks()).containsOnly(2);
    assertThat(out.resolve("charts/time.png")).isNotEmptyFile();
  }

  @Test
  void aJarWithoutAnyMatchIsRefused() throws Exception {
    Path after = UserJars.without(folder.resolve("b.jar"), 1000, "Sized");

    Invocation run = smoke("--jmh", "before=" + jar, "--jmh", "after=" + after, "Sized");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("--jmh after has none of the benchmarks that match");
  }

  @Test
  void whatTheAnnotationsAskIsDone_orRefused() throws IOException {
    Invocation run = smoke("--jmh", jar, "Declared", "Grouped", "Controlled");

    assertThat(run.status()).as(run.out()).isZero();
    assertThat(rows())
        .extracting(
            row -> row.what().operation(),
            row -> row.what().threads(),
            row -> row.outcome().status())
        .containsExactlyInAnyOrder(
            tuple("excluded", 1, Status.OK),
            tuple("levelsAndFlags", 1, Status.OK),
            tuple("ownJvm", 1, Status.UNSUPPORTED),
            tuple("threads", 2, Status.OK),
            tuple("both", 2, Status.OK),
            tuple("both:read", 1, Status.OK),
            tuple("both:write", 1, Status.OK));
    assertThat(run.out()).containsIgnoringWhitespaces("give that JDK's home with --jvm");
    assertThat(log("levelsAndFlags")).contains("torn down");
    assertThat(log("excluded")).contains("Controlled::excluded").doesNotContain("neverCompiled");
  }

  @Test
  void aJarKeepsItsOwnJmh_underProfilersToo() throws Exception {
    String path = UserJars.withOldestJmh(folder.resolve("old.jar"));
    Invocation run = smoke("--jmh", path, "levelsAndFlags", "--profiler", "gc,stack");

    assertThat(run.status()).as(run.out()).isZero();
    assertThat(out.resolve("profiles/Declared-levelsAndFlags-on-old-gc.txt"))
        .content()
        .contains("gc.count");
    assertThat(out.resolve("profiles/Declared-levelsAndFlags-on-old-stack.txt"))
        .content()
        .containsPattern("Hot methods: the share of [1-9]");
  }

  @Test
  void aThrowAnExitOrPrintingCostsOnlyItsRow_andWorkingThreadsEndTheTurns() {
    Invocation run = smoke("--jmh", jar, "Unruly");

    Map<String, Outcome> outcomes =
        rows().stream().collect(Collectors.toMap(row -> row.what().operation(), Row::outcome));
    assertThat(run.status()).isOne();
    assertThat(outcomes.get("prints").status()).isEqualTo(Status.OK);

    assertThat(outcomes.get("throwing").note()).contains("on purpose");
    assertThat(outcomes.get("exits").note()).startsWith("its JVM ended with exit status 3");
    assertThat(outcomes.get("exits").status()).isEqualTo(Status.FAILED);
    assertThat(outcomes.get("leavesThread").note())
        .contains("timed without turns", "went on working");
    assertThat(run.err()).containsOnlyOnce("leaves threads working between its turns");
  }

  @Test
  void aHangCostsOnlyItsRow() {
    smoke("--jmh", jar, "hangs", "allocate", "--param", "factor=2", "--timeout", "4s");

    assertThat(rows())
        .extracting(row -> row.outcome().status())
        .containsExactly(Status.OK, Status.FAILED);
  }

  @Test
  void shardsKeepTheJarsOfACaseTogether() {
    List<String> shards =
        Stream.of("1/2", "2/2")
            .map(
                shard ->
                    Invocation.of(
                            "run",
                            "--jmh",
                            "a=" + jar,
                            "--jmh",
                            "b=" + jar,
                            "Sized",
                            "Grouped",
                            "--shard",
                            shard,
                            "--dry-run",
                            "--format",
                            "csv")
                        .out())
            .toList();

    assertThat(shards).extracting(csv -> csv.lines().count() - 1).containsExactlyInAnyOrder(8L, 6L);
  }

  @Test
  void listShowsWhatMatches() {
    assertThat(Invocation.of("list", "--jmh", jar, "Sized\\.a", "both", "--format", "csv").out())
        .isEqualToNormalizingNewlines(
            """
            benchmark,mode,threads,params
            example.UserBenchmarks.Grouped.both,average,2,
            example.UserBenchmarks.Sized.allocate,average,1,"factor=1,2"
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--jmh gone.jar | there is no such file. Build it first",
        "--jmh pom.xml | is not a jar or a folder of classes",
        "--jmh target/providers/bcprov-jdk18on-1.76.jar | jmh-generator-annprocess",
        "--jmh JAR Sizd | Did you mean Sized?",
        "--jmh JAR *Sized | not a regular expression",
        "--jmh JAR --param factr=1 | Did you mean factor?",
        "--jmh JAR --param factor | write it as size=1,10",
        "--jmh JAR --op sign | With --jmh, leave it out",
        "--jmh a=JAR --jmh a=JAR | give each its own name",
        "X25519 --param size=1 | give their jar with --jmh"
      })
  void mistakesNameTheirRemedy(String options, String remedy) {
    Invocation run =
        smoke(
            Stream.of(options.split(" "))
                .map(word -> word.replace("JAR", jar.toString()))
                .toArray());

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(remedy);
    assertThat(out).doesNotExist();
  }

  private Invocation smoke(Object... options) {
    return Invocation.of(
        Stream.concat(
                Stream.of("run", Plans.C1_ONLY, "--effort", "smoke", "--out", out),
                Stream.of(options))
            .toArray());
  }

  private List<Row> rows() {
    return ResultFiles.open(out, ReadOptions.DEFAULT).rows();
  }

  private String log(String method) throws IOException {
    try (Stream<Path> logs = Files.list(out.resolve("logs"))) {
      return Files.readString(
          logs.filter(log -> log.getFileName().toString().contains(method))
              .findFirst()
              .orElseThrow());
    }
  }
}
