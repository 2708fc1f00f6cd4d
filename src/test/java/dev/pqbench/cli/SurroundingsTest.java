package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.common.ClassPath;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.results.Row;
import dev.pqbench.results.SecondaryMetric;
import dev.pqbench.results.Timing;
import dev.pqbench.results.profile.Profile;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.UserJars;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user's benchmark finds around it in a real fork, and what is reported of it. */
class SurroundingsTest {
  /** Allocation needs one turn that nothing has disturbed. */
  private static final String SEVERAL_TURNS = "--measure=10x20ms";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"--effort=quick", "--effort=smoke", "--calls=3"})
  void theAnnouncedIterationsAreThoseThatRun(String protocol) throws Exception {
    Invocation run = run(protocol, "--forks=1", "--no-interleave", "Counted");

    assertThat(run.status()).as(run.out()).isZero();
    assertThat(folder.resolve("run/logs/Counted-loop-on-own.log"))
        .content()
        .contains(
            protocol.startsWith("--calls") ? "counted in SingleShotTime" : "counted in Throughput");
  }

  @Test
  void eachExecutorGivesItsThreads_andPinningLeavesTheNumberOfCores() throws Exception {
    List<Row> rows = smoke("--no-interleave", "Executors");

    assertThat(rows).hasSize(3);
    assertThat(rows.get(0).resources().allocBytesPerOp())
        .as("custom")
        .satisfiesAnyOf(
            bytes -> assertThat(bytes).isCloseTo(1016, withinPercentage(2)),
            bytes -> assertThat(bytes).as("on a busy machine").isNull());
    assertThat(rows.get(2).forks().get(0).core() != null)
        .as("pinned")
        .isEqualTo(!System.getProperty("os.name").startsWith("Mac"));
  }

  @Test
  @EnabledForJreRange(min = JRE.JAVA_21)
  void whatAVirtualThreadAllocatesIsCounted() throws Exception {
    assertThat(smoke("Virtual", SEVERAL_TURNS).get(0).resources().allocBytesPerOp())
        .isCloseTo(1016, withinPercentage(2));
  }

  @Test
  @EnabledForJreRange(max = JRE.JAVA_18)
  void virtualThreadsOnAnOlderJdkGetTheirRemedy() throws Exception {
    assertThat(run("--effort=smoke", "Virtual").out())
        .containsIgnoringWhitespaces("need Java 21 or later");
  }

  @Test
  void eachForkHasItsOwnTemporaryFolder() throws Exception {
    assertThat(smoke("Temporary"))
        .hasSize(2)
        .noneMatch(row -> row.outcome().note().contains("failed"));
  }

  @Test
  void aThreadThatIsLeftWaitingAfterItsClockHasStoppedIsInterrupted() throws Exception {
    assertThat(smoke("Stalling", "--timeout=30s")).hasSize(3);
  }

  @Test
  void hooksRunAfterAThrowToo() throws Exception {
    assertThat(run("--effort=smoke", "Hooked", "--param", "folder=" + folder).status()).isOne();
    assertThat(folder.resolve("hook")).exists();
  }

  @Test
  void countersAreReported_andABatchIsOneOperation() throws Exception {
    List<Row> rows = smoke("Counters", SEVERAL_TURNS);

    assertThat(rows)
        .zipSatisfy(
            List.of(10, 1),
            (row, batch) -> {
              Map<String, SecondaryMetric> counters = row.secondary();
              assertThat(counters.get("hits").score())
                  .isCloseTo(2 * batch * row.timing().opsPerSecond(), withinPercentage(1));
              assertThat(counters.get("never")).isEqualTo(new SecondaryMetric(0, "ops/s"));
              assertThat(counters.get("misses.norm").score())
                  .isCloseTo(3 * batch, withinPercentage(0.1));
              assertThat(counters.get("size"))
                  .isEqualTo(new SecondaryMetric(7 * row.what().threads(), "#/iter"));
            });
    assertThat(rows.get(0).resources().allocBytesPerOp()).isCloseTo(10_160, withinPercentage(2));
    assertThat(ResultFiles.open(folder.resolve("run/results.csv"), ReadOptions.DEFAULT).rows())
        .zipSatisfy(
            rows,
            (read, row) ->
                assertThat(read.secondary()).containsEntry("hits", row.secondary().get("hits")));
  }

  @Test
  void aGroupOfAverageTimesHasTheirMean_andTheSumOfTheRates() throws Exception {
    List<Row> rows = smoke("Mixed", "--mode=average", "--measure=4x40ms");

    assertThat(rows)
        .extracting(row -> row.what().operation(), row -> row.what().threads())
        .containsExactly(tuple("mix", 3), tuple("mix:read", 2), tuple("mix:write", 1));
    Timing read = rows.get(1).timing();
    Timing write = rows.get(2).timing();
    assertThat(write.meanNs()).isGreaterThan(20e6);
    assertThat(rows.get(0).timing().meanNs())
        .isCloseTo((2 * read.meanNs() + write.meanNs()) / 3, withinPercentage(0.01));
    assertThat(rows.get(0).timing().opsPerSecond())
        .isCloseTo(read.opsPerSecond() + write.opsPerSecond(), withinPercentage(0.01));
    assertThat(ResultFiles.open(folder.resolve("run/jmh.json"), ReadOptions.DEFAULT).rows())
        .extracting(Row::what)
        .isEqualTo(rows.stream().map(Row::what).toList());
  }

  @Test
  void aProfileHasNoSetUpOrTearDown() throws Exception {
    smoke("Fixtures", "--profiler=stack");

    Profile profile =
        Profile.read(folder.resolve("run/profiles/Fixtures-timedWork-on-own-stack.jfr"));
    assertThat(profile.time().children().stream().map(call -> call.frame().name()))
        .anyMatch(name -> name.endsWith("timedWork"))
        .noneMatch(name -> name.endsWith("beforeCall"));
    assertThat(profile.time().children())
        .filteredOn(call -> call.frame().name().endsWith("timedWork"))
        .allMatch(call -> call.total() > profile.time().total() / 2, "has most of the samples");
  }

  @Test
  void aSpringBootJarIsToldHowToUnpack() throws Exception {
    Map<String, byte[]> files = new TreeMap<>();
    UserJars.files(UserJars.surroundings())
        .forEach(
            (name, bytes) ->
                files.put(name.startsWith("META-INF") ? name : "BOOT-INF/classes/" + name, bytes));

    Invocation list =
        Invocation.of("list", "--jmh", UserJars.zip(folder.resolve("app.jar"), files));

    assertThat(list.status()).isEqualTo(2);
    assertThat(list.err()).contains("Spring Boot", "app/BOOT-INF/lib/*");
  }

  @Test
  void aFatJarWithAnotherJarsSignatureIsToldToLeaveItOut() throws Exception {
    Path signed = Path.of("target/providers/bcprov-jdk18on-1.76.jar");
    Map<String, byte[]> files = UserJars.files(UserJars.surroundings());
    files.put(
        "META-INF/MANIFEST.MF", "Manifest-Version: 1.0\r\n\r\n".getBytes(StandardCharsets.UTF_8));
    ClassPath.fileNames(signed).stream()
        .filter(name -> name.matches("META-INF/.*\\.(SF|DSA|RSA)"))
        .forEach(name -> files.put(name, ClassPath.read(signed, name).orElseThrow()));

    Invocation list =
        Invocation.of("list", "--jmh", UserJars.zip(folder.resolve("fat.jar"), files));

    assertThat(list.status()).isEqualTo(2);
    assertThat(list.err()).contains("Build it without META-INF/*.SF").doesNotContain("jmh-core");
  }

  @Test
  void aJvmWithoutAVendorGoesByItsRuntimesName() throws Exception {
    List<Row> rows = smoke("Temporary", "--param=copy=1", "--jvm-arg=-Djava.vendor=N/A");

    assertThat(rows.get(0).where().jvm())
        .doesNotContain("N/A")
        .matches("\\p{L}.* \\Q" + Runtime.version());
  }

  private Invocation run(String... options) throws IOException, InterruptedException {
    return Invocation.of(
        Stream.concat(
                Stream.of(
                    "run",
                    Plans.C1_ONLY,
                    "--out",
                    folder.resolve("run"),
                    "--jmh",
                    "own=" + UserJars.surroundings()),
                Stream.of(options))
            .toArray());
  }

  private List<Row> smoke(String... options) throws IOException, InterruptedException {
    Invocation run =
        run(Stream.concat(Stream.of("--effort=smoke"), Stream.of(options)).toArray(String[]::new));
    assertThat(run.status()).as(run.out() + run.err()).isZero();
    return ResultFiles.open(folder.resolve("run"), ReadOptions.DEFAULT).rows();
  }
}
