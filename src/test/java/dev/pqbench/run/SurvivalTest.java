package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.Status;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.FaultyProvider;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.RoundByRound;
import dev.pqbench.testing.SimulatedRounds;
import dev.pqbench.testing.UncheckedCatalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** pqbench as a process of its own, under a German locale, and what signals leave of its run. */
@EnabledOnOs(OS.LINUX)
@Timeout(180)
class SurvivalTest {
  @TempDir Path folder;
  private final List<ProcessHandle> started = new ArrayList<>();

  private Map<String, String> environment = Map.of();

  @AfterEach
  void endWhatWasStarted() {
    started.forEach(ProcessHandle::destroyForcibly);
  }

  /** A process started in the background inherits an ignored SIGINT, which env undoes. */
  private Process java(String... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "env",
                "--default-signal=INT",
                JvmSpec.executable("").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"),
                "-Duser.language=de",
                "-Duser.country=DE",
                "-cp",
                JvmSpec.ownClassPath()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().putAll(environment);
    Process process =
        builder
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    started.add(process.toHandle());
    return process;
  }

  @ParameterizedTest
  @CsvSource({"INT, 130", "KILL, 137"})
  void aSignalEndsTheForksAndResumingDoesOnlyWhatIsMissing(String signal, int status)
      throws Exception {
    RoundByRound untilSha256 =
        (specs, launcher, random, listener) -> {
          if (specs.stream().anyMatch(SimulatedRounds.forksOf("SHA-256"))) {
            throw new CancellationException();
          }
          return SimulatedRounds.SOUND.run(specs, launcher, random, listener);
        };
    UncheckedCatalog.run(untilSha256, out(), "SHA-512 SHA-256 --no-interleave " + twoRounds());
    Process parent = java("dev.pqbench.Main", "run", "--resume", out().toString());
    // SHA-512 has finished, and SHA-256 is in the second of its two rounds.
    ProcessHandle fork = waitingFork(parent);
    assertThat(Invocation.of("run", "--resume", out()).err()).contains("still going");

    signal(signal, List.of(parent.toHandle()));

    assertThat(parent.waitFor()).isEqualTo(status);
    if (signal.equals("INT")) {
      assertThat(isRunning(fork)).isFalse();
      assertThat(log()).contains("Stopped, with 1 of 2 cases finished and 1 rough.");
    }
    // An orphan has to notice by itself. Otherwise it would wait for ever.
    while (isRunning(fork)) {
      Thread.sleep(20);
    }
    SavedRun kept = RunFiles.read(out());
    assertThat(kept.cases()).extracting(SavedRun.Progress::finished).containsExactly(true, false);
    assertThat(ResultFiles.open(out().resolve("results.csv"), ReadOptions.DEFAULT).rows())
        .map(row -> row.outcome().status())
        .containsExactly(Status.OK, Status.ROUGH);

    Invocation resumed = SimulatedRounds.SOUND.invoke("run", "--resume", out());

    assertThat(resumed.status()).isZero();
    assertThat(resumed.err()).contains("round 2").doesNotContain("round 1", "SHA-512 hash");
    List<Row> rows = RunFiles.read(out()).rows();
    assertThat(rows.get(0)).isEqualTo(kept.rows().get(0));
    assertThat(rows.get(1).forks()).hasSize(2).startsWith(kept.cases().get(1).row().forks().get(0));
  }

  @Test
  void aRoundIsRepeatedAfterAKillAndAfterAPause_whichDoesNotCountAsAHang() throws Exception {
    Files.writeString(
        folder.resolve("plan"), "SHA-256 --timeout 4s --no-interleave " + twoRounds());
    Process parent = java("dev.pqbench.Main", "run", "--plan", "plan", "--out", out().toString());
    ProcessHandle killed = waitingFork(parent);
    ForkResult first = RunFiles.read(out()).cases().get(0).row().forks().get(0);

    killed.destroyForcibly();
    List<ProcessHandle> all = List.of(waitingFork(parent), parent.toHandle());
    signal("STOP", all);
    Files.delete(folder.resolve("waiting"));
    Thread.sleep(4500);
    signal("CONT", all);

    assertThat(parent.waitFor()).as(log()).isZero();
    assertThat(log())
        .containsPattern("Repeating .*round 2.*killed from outside")
        .containsPattern("Repeating .*round 2.*pqbench was paused");
    assertThat(RunFiles.read(out()).rows().get(0).forks()).hasSize(2).startsWith(first);
  }

  @Test
  void flagsInTheEnvironmentAreSetAside_andASpaceInTheTemporaryPathDoesNoHarm() throws Exception {
    environment = Map.of("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC", "JDK_JAVA_OPTIONS", "-Dleak=1");
    Path temp = Files.createDirectory(folder.resolve("temp; with spaces"));
    String run =
        "run SHA-256 --provider jdk --payload 64 --effort smoke --profiler jfr --out out "
            + Plans.C1_ONLY;

    Process parent =
        java(
            Stream.concat(
                    Stream.of("-Djava.io.tmpdir=" + temp, "dev.pqbench.Main"),
                    Stream.of(run.split(" ")))
                .toArray(String[]::new));

    assertThat(parent.waitFor()).as(log()).isZero();
    assertThat(log()).contains("JAVA_TOOL_OPTIONS is not passed on", "JDK_JAVA_OPTIONS is not");
    assertThat(RunFiles.read(folder.resolve("out")).info().jvms().get(0).flags())
        .contains("-XX:+AlwaysPreTouch")
        .doesNotContain("-XX:+UseG1GC", "-Dleak=1");
    assertThat(folder.resolve("out/profiles/SHA-256-hash-64-B-on-jdk-jfr.jfr")).isNotEmptyFile();
  }

  @Test
  void theBenchmarksRunUnderPlainJmh() throws Exception {
    Process jmh =
        java(
            "-Djmh.ignoreLock=true",
            "org.openjdk.jmh.Main",
            "MlKemBenchmark.decapsulate",
            "-p",
            "algorithm=ML-KEM-512",
            "-f",
            "1",
            "-wi",
            "0",
            "-i",
            "1",
            "-r",
            "100ms",
            "-foe",
            "true",
            "-rf",
            "csv",
            "-rff",
            "plain jmh.csv");
    assertThat(jmh.waitFor()).as(log()).isZero();
    Row row = ResultFiles.open(folder.resolve("plain jmh.csv"), ReadOptions.DEFAULT).rows().get(0);
    assertThat(row.what().operation()).isEqualTo("decapsulate");
    assertThat(row.timing().meanNs()).isPositive();
  }

  /**
   * An orphan that has exited stays listed until somebody reaps it, but no longer has a command.
   */
  private static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  /** The options under which SHA-256 gets through its first round, and then waits. */
  private String twoRounds() {
    return "--payload 64 --effort smoke --forks 2 --warmup 0 --measure 20ms %s '%s'"
        .formatted(
            Plans.C1_ONLY,
            String.join("' '", FaultyProvider.options("waits:" + folder.resolve("waiting"))));
  }

  /** The next fork that waits. */
  private ProcessHandle waitingFork(Process parent) throws IOException, InterruptedException {
    Path file = folder.resolve("waiting");
    Optional<ProcessHandle> fork = Optional.empty();
    while (fork.isEmpty()) {
      assertThat(parent.isAlive()).as(log()).isTrue();
      Thread.sleep(20);
      String id = Files.exists(file) ? Files.readString(file) : "";
      if (!id.isEmpty() && started.stream().noneMatch(one -> one.pid() == Long.parseLong(id))) {
        fork = parent.children().filter(child -> child.pid() == Long.parseLong(id)).findAny();
      }
    }
    started.add(fork.get());
    return fork.get();
  }

  private Path out() {
    return folder.resolve("my run");
  }

  private static void signal(String name, List<ProcessHandle> processes)
      throws IOException, InterruptedException {
    String ids = processes.stream().map(one -> " " + one.pid()).collect(Collectors.joining());
    new ProcessBuilder("sh", "-c", "kill -" + name + ids).start().waitFor();
  }

  private String log() throws IOException {
    return Files.readString(folder.resolve("log"));
  }
}
