package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.results.Resources;
import dev.pqbench.results.Row;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.SharedData;
import dev.pqbench.testing.Shell;
import dev.pqbench.testing.UserJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The benchmarks of {@code user-benchmarks}, which rely on how plain JMH runs them. Each runs in a
 * working folder of its own. To save time they get two forks and no optimising compiler; {@code
 * -Dshared.options=} runs them with default options.
 */
class SharedBenchmarksTest {
  private static final String OPTIONS =
      System.getProperty("shared.options", "--forks 2 " + Plans.C1_ONLY);
  private static final double MIB = 1 << 20;

  @TempDir Path folder;
  private Invocation run;

  @Test
  void forksThatWriteOneFileEachHashTheirOwn() throws Exception {
    List<Row> rows = run("HashFile");

    assertThat(rows.get(1).timing().meanNs()).isGreaterThan(50 * rows.get(0).timing().meanNs());
    assertThat(rows).allMatch(row -> row.outcome().note().contains("timed without turns"));
    assertThat(run.err()).contains("as when they share a file");
  }

  @Test
  void forksThatTakeOneLockBothGetIt() throws Exception {
    assertThat(run("Store")).hasSize(2);
    assertThat(run.err()).contains("works alone", "store.lock is held by another process");
  }

  @Test
  void aGroupsThroughputIsTheSumOfItsThreads_andTheGateFollowsIt() throws Exception {
    Path patched =
        UserJars.compiled(List.of(SharedData.file("user-benchmarks/patched/Uneven.java")));

    // With two forks, one late sleep makes the interval too wide for a verdict.
    List<Row> rows =
        run("--jmh after='" + patched + "' Uneven", OPTIONS.replace("forks 2", "forks 4"));

    assertThat(rows)
        .extracting(row -> row.what().operation())
        .containsExactly("mix", "mix", "mix:read", "mix:read", "mix:write", "mix:write");
    // A sleep is never shorter than it was asked to be, and on a busy machine a little longer.
    assertThat(rows)
        .zipSatisfy(
            List.of(210.0, 70.0, 200.0, 50.0, 10.0, 20.0),
            (row, most) -> assertThat(row.timing().opsPerSecond()).isBetween(0.6 * most, most));
    assertThat(run.out()).contains("Uneven.mix, 2 threads: after takes");
    assertThat(
            Invocation.of("compare", folder.resolve("run"), "--fail-unless-faster", "10%").status())
        .isOne();
  }

  @Test
  void aCustomExecutorGivesItsThreads() throws Exception {
    assertThat(run("OwnThreads").get(0).timing().meanNs()).isBetween(5e6, 49e6);
  }

  @Test
  void whatAThreadAllocatesCountsAfterItHasEnded() throws Exception {
    assertThat(run("onNewThread").get(0).resources().allocBytesPerOp())
        .isBetween(100_000.0, 103_000.0);
  }

  @Test
  void memoryShowsWhatABenchmarkHolds() throws Exception {
    List<Resources> used = run("Retains").stream().map(Row::resources).toList();

    // The collector needs room to copy what is held.
    assertThat((used.get(1).peakRssBytes() - used.get(0).peakRssBytes()) / MIB)
        .isBetween(55.0, 100.0);
    assertThat((used.get(1).retainedBytes() - used.get(0).retainedBytes()) / MIB)
        .isBetween(58.0, 64.0);
  }

  @Test
  void shutdownHooksRun_andFilesAreDeletedOnExit() throws Exception {
    run("Cleanup");

    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("run", "hook-ran");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Prepared", "Batch"})
  void thereIsNoIterationThatWasNotAnnounced(String benchmark) throws Exception {
    assertThat(run(benchmark)).hasSize(1);
  }

  @Test
  void aJvmWithoutItsManagementModuleGivesATimeAlone() throws Exception {
    Resources used = run("Limited").get(0).resources();

    assertThat(used.cpuNsPerOp()).isNull();
    assertThat(used.allocBytesPerOp()).isNull();
  }

  @Test
  void classesOfAnOlderJmhAreToldToBringIt() throws Exception {
    Path old =
        UserJars.compiledWithOldestJmh(List.of(SharedData.file("user-benchmarks/Plain.java")));

    run = Invocation.of("run", "--jmh", old, "--out", folder.resolve("run"));

    assertThat(run.status()).isOne();
    assertThat(run.out()).containsIgnoringWhitespaces("Add the jmh-core jar of its build");
  }

  @Test
  void parametersThatDifferByAnOuterSpaceAreTwoCases() throws IOException {
    Path own = folder.resolve("own.csv");
    Files.writeString(
        own,
        Invocation.of(
                "show", SharedData.file("user-benchmarks/param-spaces.csv"), "--format", "csv")
            .out());

    assertThat(ResultFiles.open(own, ReadOptions.DEFAULT).rows())
        .extracting(row -> row.param("separator"))
        .containsExactly(",", ", ");
  }

  private List<Row> run(String arguments) throws IOException, InterruptedException {
    return run(arguments, OPTIONS);
  }

  /** The rows of a run that has a figure for every case. */
  private List<Row> run(String arguments, String options) throws IOException, InterruptedException {
    Path classes;
    try (Stream<Path> files = Files.list(SharedData.file("user-benchmarks"))) {
      classes = UserJars.compiled(files.filter(file -> file.toString().endsWith(".java")).toList());
    }
    run =
        Shell.run(
            folder,
            "%s run --out run --jmh before='%s' %s %s"
                .formatted(Shell.PQBENCH, classes, arguments, options));
    assertThat(run.status()).as(run.out() + run.err()).isZero();
    return ResultFiles.open(folder.resolve("run"), ReadOptions.DEFAULT).rows();
  }
}
