package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.RecentRun;
import dev.pqbench.common.Versions;
import dev.pqbench.engine.fork.ParentChannel;
import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.plan.Precision;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Row;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.run.host.Host;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.SimulatedRounds;
import dev.pqbench.testing.UncheckedCatalog;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --precision}, {@code --max-time} and extending a run. */
class MoreRoundsTest {
  private static final String SHORT = " --provider jdk --warmup 0 --measure 20ms";
  private static final String HASH = "SHA-256 --payload 64" + SHORT;

  /** A time limit of a second has room for one of these. */
  private static final SimulatedRounds SLOW = SimulatedRounds.SOUND.lasting(Duration.ofMillis(600));

  @TempDir Path results;
  private RoundRunner rounds = SimulatedRounds.SOUND;
  private Path folder;

  @BeforeEach
  void makeFolder() throws IOException {
    folder = Files.createDirectory(results.resolve("run"));
  }

  @Test
  void aFinishedRunIsExtendedByRealForks() throws IOException {
    ForkResult first =
        CompletedRun.real(folder, HASH + " --effort smoke --profiler gc").row(0).forks().get(0);
    String gc = Files.readString(onlyProfile());

    rounds = RoundRunner.FORKS;
    resume("--forks", 2);
    assertThat(forks()).hasSize(2).startsWith(first);
    assertThat(Files.readString(onlyProfile())).isNotEqualTo(gc);
    assertThat(refusal("--forks", 1)).contains("plans 2 rounds", "--forks above 2");
  }

  @Test
  void aFinishedRunIsExtendedToAPrecision() {
    UncheckedCatalog.run(rounds, folder, HASH + " --forks 2");
    resume("--forks", 3);

    assertThat(resume("--precision", "99%").err())
        .contains("1 of 1 group reached ± 99%.")
        .doesNotContain("To go on");
    List<ForkResult> precise = forks();
    assertThat(precise).hasSizeGreaterThanOrEqualTo(Precision.MIN_ROUNDS);
    assertThat(RunFiles.read(folder).info().command()).contains("--forks 3 --precision 99%");
    resume();
    assertThat(forks()).isEqualTo(precise);

    rounds = SLOW;
    assertThat(resume("--precision", "0.001%", "--max-time", "1s").err())
        .contains(
            "for ± 0.001%",
            "The time limit of 1s ended the run. 0 of 1 group reached", "more rounds.", "To go on");
    assertThat(forks()).hasSizeGreaterThan(precise.size());
    assertThat(RecentRun.under(results)).singleElement().matches(run -> !run.complete());
  }

  @Test
  void aTimeLimitLeavesRowsOfTheRoundsThatFitted_andEachResumeGetsFurther() {
    rounds = SLOW;
    CompletedRun run =
        CompletedRun.of(rounds, folder, HASH + " --forks 500 --max-time 1s", List.of()).succeeded();
    int done = run.row(0).forks().size();
    assertThat(run.invocation().err())
        .contains("will probably end it before", done + " of 500 planned rounds", "To go on");
    assertThat(run.row(0).outcome().note()).contains("only " + done + " of 500 planned forks");

    resume();

    assertThat(forks()).hasSizeGreaterThan(done);
  }

  @Test
  void aQuickRunIsNotExtended_asItsForksCompiledOtherwise() throws IOException {
    UncheckedCatalog.run(
        rounds,
        folder,
        "SHA-256 --payload 64 --provider jdk --effort quick --measure 20ms --seed 1");
    String before = Files.readString(folder.resolve("run.json"));
    assertThat(refusal("--forks", 3))
        .contains("compiles in the background", "--effort quick --forks 3");
    assertThat(refusal("--precision", "2%")).contains("Start a new run: pqbench run SHA-256");
    assertThat(folder.resolve("run.json")).hasContent(before);
  }

  @Test
  void aFormat1FolderIsExtended_unlessAnotherVersionMeasuredIt() throws IOException {
    String stored =
        Files.readString(Path.of("src/test/resources/dev/pqbench/results/format-1/run.json"));
    Files.writeString(folder.resolve("run.json"), stored.replace("\"0.1.0\"", "\"0.0.9\""));
    assertThat(refusal("--forks", 5)).contains("measured by pqbench 0.0.9", "Start a new run");

    Files.writeString(
        folder.resolve("run.json"),
        stored
            .replace("\"0.1.0\"", '"' + Versions.BUILD.pqbench() + '"')
            .replace("Debian 17.0.21.1+2-1-deb12u1-Debian", ParentChannel.jvmName())
            .replace("AMD EPYC", Host.describe().cpu()));
    List<ForkResult> first = forks();
    resume("--forks", 5);
    assertThat(forks()).hasSize(5).startsWith(first.toArray(ForkResult[]::new));
  }

  @Test
  void shardsWithOtherTimeLimitsMerge_andTheMergedRunGetsNoMoreRounds(@TempDir Path shards) {
    String plan = "Ed25519 --op sign,verify --precision 0.001%" + SHORT;
    UncheckedCatalog.run(SLOW, shards.resolve("1"), plan + " --shard 1/2 --max-time 1s");
    UncheckedCatalog.run(SLOW, shards.resolve("2"), plan + " --shard 2/2 --max-time 2s");
    Invocation merge =
        Invocation.of("merge", shards.resolve("1"), shards.resolve("2"), "--out", folder);
    assertThat(merge.status()).as(merge.err()).isZero();
    List<ForkResult> merged = forks();

    resume();

    assertThat(forks()).isEqualTo(merged);
    assertThat(refusal("--forks", 20)).contains("merged from shards", "Resume each shard");
  }

  @Test
  void aCaseThatFailsInAnAddedRound_leavesItsFigureInACopy() {
    List<Row> before = UncheckedCatalog.run(rounds, folder, HASH + " --forks 2").rows();
    rounds = SimulatedRounds.SOUND.failing(fork -> true, ChildFailure.Kind.FAULT, "threw");

    Invocation failed = resumeWithStatus(1, "--forks", 3);

    assertThat(failed.err()).contains("had a figure has now failed", "superseded-1");
    assertThat(RunFiles.read(folder.resolve("superseded-1")).rows()).isEqualTo(before);
  }

  @Test
  void profilesStayWithTheRowsOfTheirJdk_andInColdModeSayThatTheyShowWarmCalls()
      throws IOException {
    String cold = "SHA-256 --payload 64 --provider jdk --mode cold --effort smoke " + Plans.C1_ONLY;
    assertThat(
            Invocation.of((Object[]) ("run --dry-run --profiler stack " + cold).split(" ")).err())
        .contains("show warm calls");
    UncheckedCatalog.run(rounds, folder, cold);
    Path profile = Path.of("profiles/SHA-256-hash-64-B-on-jdk-stack.txt");

    edit("\"profilers\":[]", "\"profilers\":[\"stack\"]");
    edit(ParentChannel.jvmName(), "Other 21");

    assertThat(resume().err()).contains("No stack profile", "measured on Other 21");
    assertThat(folder.resolve(profile)).doesNotExist();

    Files.writeString(folder.resolve(profile), "of Other 21");
    assertThat(resume("--forks", 2).err()).contains("began on Other 21");
    assertThat(folder.resolve("superseded-1").resolve(profile)).hasContent("of Other 21");
    assertThat(folder.resolve(profile)).content().contains("Hot methods", "show warm calls");
  }

  @Test
  void theGcProfileOfOnePeerSaysWhyItHasNoFigures() {
    UncheckedCatalog.run(
        rounds,
        folder,
        "handshake:X25519+Ed25519+AES-256-GCM --op client --profiler gc --forks 1" + SHORT);
    assertThat(onlyProfile()).content().contains("No gc figures: both peers");
  }

  private Path onlyProfile() {
    File[] files =
        folder.resolve("profiles").toFile().listFiles(file -> file.getName().endsWith(".txt"));
    assertThat(files).hasSize(1);
    return files[0].toPath();
  }

  private void edit(String from, String to) throws IOException {
    Path file = folder.resolve("run.json");
    Files.writeString(file, Files.readString(file).replace(from, to));
  }

  private List<ForkResult> forks() {
    return RunFiles.read(folder).rows().get(0).forks();
  }

  private Invocation resume(Object... options) {
    return resumeWithStatus(0, options);
  }

  private String refusal(Object... options) {
    return resumeWithStatus(2, options).err();
  }

  private Invocation resumeWithStatus(int status, Object... options) {
    Invocation resumed =
        Invocation.with(
            rounds,
            Stream.concat(Stream.of("run", "--resume", folder), Stream.of(options)).toArray());
    assertThat(resumed.status()).as(resumed.err()).isEqualTo(status);
    return resumed;
  }
}
