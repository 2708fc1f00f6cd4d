package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.Timing;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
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
  @CsvSource({"INT, 130, 2", "KILL, 137, 5"})
  void aSignalEndsTheForksAndResumingDoesOnlyWhatIsMissing(String signal, int status, int seconds)
      throws Exception {
    Path out = folder.resolve("my run");
    Process parent =
        java(
            "dev.pqbench.Main",
            "run",
            "AES-128-GCM",
            "--provider",
            "jdk",
            "--payload",
            "64",
            "--forks",
            "2",
            "--warmup",
            "0",
            "--measure",
            "1s",
            "--out",
            out.toString());
    while (parent.isAlive() && !RunFiles.holdsRun(out)) {
      Thread.sleep(20);
    }
    assertThat(Invocation.of("run", "--resume", out).err()).contains("still going");

    // Encryption has finished, and decryption is in the second of its two rounds.
    List<ProcessHandle> forks = List.of();
    while (forks.isEmpty()) {
      assertThat(parent.isAlive()).as(log()).isTrue();
      Thread.sleep(20);
      boolean due = log().contains("decrypt 64 B on jdk, round 2");
      forks = due ? parent.descendants().toList() : List.of();
    }
    started.addAll(forks);
    signal(signal, List.of(parent.toHandle()));

    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
    while (forks.stream().anyMatch(SurvivalTest::isRunning) && System.nanoTime() < deadline) {
      Thread.sleep(20);
    }
    assertThat(forks).noneMatch(SurvivalTest::isRunning);
    assertThat(parent.waitFor()).isEqualTo(status);
    if (signal.equals("INT")) {
      assertThat(log()).contains("Stopped, with 1 of 2 cases finished.");
    }
    SavedRun kept = RunFiles.read(out);
    assertThat(kept.cases()).extracting(SavedRun.Progress::finished).containsExactly(true, false);
    assertThat(ResultFiles.open(out.resolve("results.csv"), ReadOptions.DEFAULT).rows())
        .singleElement()
        .extracting(Row::timing)
        .isEqualTo(kept.rows().get(0).timing());

    Invocation resumed = Invocation.of("run", "--resume", out);
    assertThat(resumed.status()).isZero();
    assertThat(resumed.err()).contains("round 2").doesNotContain("round 1", "encrypt");
    List<Row> rows = RunFiles.read(out).rows();
    assertThat(rows.get(0)).isEqualTo(kept.rows().get(0));
    assertThat(rows.get(1).forks()).hasSize(2).startsWith(kept.cases().get(1).row().forks().get(0));
  }

  @Test
  void aPausedRoundIsRepeated_andNothingCountsAsHung() throws Exception {
    Process parent = twoRounds("--timeout", "3s");
    List<ProcessHandle> all = new ArrayList<>(forksOfRound2(parent, List.of()));
    all.add(parent.toHandle());
    ForkResult first = RunFiles.read(folder.resolve("out")).cases().get(0).row().forks().get(0);

    signal("STOP", all);
    Thread.sleep(3500);
    signal("CONT", all);

    assertThat(parent.waitFor()).as(log()).isZero();
    assertThat(log()).contains("Repeating", "pqbench was paused");
    List<Row> rows = RunFiles.read(folder.resolve("out")).rows();
    assertThat(rows.get(0).forks()).hasSize(2).startsWith(first);
    assertThat(rows)
        .flatMap(Row::forks)
        .flatMap(ForkResult::measured)
        .allMatch(iteration -> iteration.calls() * iteration.nsPerCall() < 3e9);
  }

  @Test
  void aForkThatIsKilledIsTriedAgain_andThenLeftToAResumeWithItsRounds() throws Exception {
    Process parent = twoRounds();
    List<ProcessHandle> seen = new ArrayList<>();
    for (int tries = 0; tries < 3; tries++) {
      List<ProcessHandle> forks = forksOfRound2(parent, seen);
      seen.addAll(forks);
      forks.stream()
          .filter(fork -> commandLine(fork).contains("=SHA-256"))
          .forEach(ProcessHandle::destroyForcibly);
    }

    assertThat(parent.waitFor()).as(log()).isEqualTo(1);
    SavedRun kept = RunFiles.read(folder.resolve("out"));
    assertThat(kept.rows().get(0).outcome().note()).contains("killed from outside", "--resume");
    assertThat(kept.rows().get(0).timing()).isEqualTo(Timing.NONE);

    assertThat(Invocation.of("run", "--resume", folder.resolve("out")).status()).isZero();
    List<Row> rows = RunFiles.read(folder.resolve("out")).rows();
    assertThat(rows.get(0).forks()).hasSize(2).startsWith(kept.cases().get(0).retryFrom().get(0));
    // The other case has its first round still, and has taken turns in the second again.
    List<ForkResult> other = kept.rows().get(1).forks();
    assertThat(rows.get(1).forks()).hasSize(2).contains(other.get(0)).doesNotContain(other.get(1));
  }

  @Test
  void flagsInTheEnvironmentAreSetAside_andASpaceInTheTemporaryPathDoesNoHarm() throws Exception {
    environment = Map.of("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC", "JDK_JAVA_OPTIONS", "-Dleak=1");
    Path temp = Files.createDirectory(folder.resolve("temp; with spaces"));
    String run = "run SHA-256 --provider jdk --payload 64 --effort smoke --profiler jfr --out out";

    Process parent =
        java(
            Stream.concat(
                    Stream.of("-Djava.io.tmpdir=" + temp, "dev.pqbench.Main"),
                    Stream.of(run.split(" ")))
                .toArray(String[]::new));

    assertThat(parent.waitFor()).as(log()).isZero();
    assertThat(log()).contains("JAVA_TOOL_OPTIONS is not passed on", "JDK_JAVA_OPTIONS is not");
    assertThat(RunFiles.read(folder.resolve("out")).info().jvms().get(0).flags())
        .contains("-XX:+UseSerialGC")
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

  private Process twoRounds(String... more) throws IOException {
    String run =
        "dev.pqbench.Main run SHA-256 SHA-512 --provider jdk --payload 64 --forks 2 --warmup 0"
            + " --measure 300ms --out out";
    return java(Stream.concat(Stream.of(run.split(" ")), Stream.of(more)).toArray(String[]::new));
  }

  /** Waits for both forks of a try at the second round, other than those already seen. */
  private List<ProcessHandle> forksOfRound2(Process parent, List<ProcessHandle> seen)
      throws IOException, InterruptedException {
    List<ProcessHandle> forks = List.of();
    while (forks.size() < 2) {
      assertThat(parent.isAlive()).as(log()).isTrue();
      Thread.sleep(20);
      if (log().contains("round 2")) {
        forks =
            parent
                .children()
                .filter(fork -> !seen.contains(fork) && commandLine(fork).contains("TimedFork"))
                .toList();
      }
    }
    started.addAll(forks);
    return forks;
  }

  /** The JDK gives only the first page of a command line. */
  private static String commandLine(ProcessHandle process) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"));
    } catch (IOException ended) {
      return "";
    }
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
