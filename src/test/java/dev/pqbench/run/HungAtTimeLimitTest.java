package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.FaultyProvider;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.SimulatedRounds;
import dev.pqbench.testing.UncheckedCatalog;
import dev.pqbench.testing.UserJars;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Without the time limit, a real child that hangs here would be given ten minutes. With it, it gets
 * 10 to 25 seconds, so the three runs that wait for one do so side by side.
 */
@Timeout(150)
class HungAtTimeLimitTest {
  private static final String LIMITED = " --effort smoke --timeout 600s --max-time 1s";
  private static final SimulatedRounds SLOW = SimulatedRounds.SOUND.lasting(Duration.ofMillis(600));
  private static final SimulatedRounds HANGING =
      SLOW.failing(SimulatedRounds.forksOf("SHA-256"), ChildFailure.Kind.OUT_OF_TIME, "no answer");

  private static final ExecutorService BACKGROUND = Executors.newCachedThreadPool();
  private static Future<CompletedRun> hungFork;
  private static Future<CompletedRun> hungCheck;
  private static Future<CompletedRun> hungPass;
  @TempDir Path folder;

  @BeforeAll
  static void startTheRunsThatHang(@TempDir Path shared) throws Exception {
    Path jar = UserJars.write(shared.resolve("app.jar"), 1000);
    List<String> app = List.of("--jmh", jar.toString());
    hungPass =
        BACKGROUND.submit(
            () ->
                CompletedRun.simulated(
                    shared.resolve("pass"), "Stuck.hangs --profiler stack" + LIMITED, app));
    hungFork =
        BACKGROUND.submit(() -> CompletedRun.real(shared.resolve("fork"), "Stuck" + LIMITED, app));
    hungCheck =
        BACKGROUND.submit(
            () ->
                CompletedRun.real(
                    shared.resolve("check"),
                    "SHA-256 --payload 64" + LIMITED,
                    FaultyProvider.options("hangs")));
  }

  @AfterAll
  static void leaveNoRunBehind() throws InterruptedException {
    BACKGROUND.shutdown();
    assertThat(BACKGROUND.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
  }

  @Test
  void aForkThatHangsIsEnded_andCostsOnlyItsRow() throws Exception {
    CompletedRun run = hungFork.get();

    assertThat(run.invocation().status()).isOne();
    assertThat(run.row(0).forks()).hasSize(1);
    assertThat(run.row(1).outcome().status()).isEqualTo(Status.FAILED);
    assertThat(run.row(1).outcome().explanation().toString())
        .contains("no answer", "time limit", "--max-time", "--resume");
  }

  @Test
  void aCheckThatHangsIsEnded() throws Exception {
    Row row = hungCheck.get().row(0);

    assertThat(row.outcome().status()).isEqualTo(Status.FAILED);
    assertThat(row.outcome().explanation().toString()).contains("time limit", "--resume");
  }

  @Test
  void aProfilersPassThatHangsIsEnded_andItsRowStays() throws Exception {
    CompletedRun run = hungPass.get().succeeded();

    assertThat(run.invocation().err()).containsPattern("No stack profile.*time limit was over");
    assertThat(run.row(0).timing().meanNs()).isPositive();
  }

  @Test
  void aCaseThatHangsAtOnceFails_andAResumeDoesTheOthersRoundsFirst() {
    UncheckedCatalog.run(
        HANGING, folder, "SHA-256 SHA-512 --provider jdk --payload 64 --forks 2" + LIMITED);

    assertThat(rows().get(0).outcome().status()).isEqualTo(Status.FAILED);
    assertThat(rows().get(0).outcome().explanation().toString()).contains("no answer", "--resume");
    assertThat(rows().get(1).forks()).hasSize(1);

    assertThat(
            resume(SLOW, "--max-time", "1s")
                .err()
                .lines()
                .filter(line -> line.contains(", round ")))
        .first()
        .asString()
        .contains("SHA-512 hash 64 B on jdk, round 2 of 2");
    assertThat(resume(SimulatedRounds.SOUND, "--max-time", "1h").status()).isZero();
    assertThat(rows()).map(row -> row.forks().size()).containsExactly(2, 2);
  }

  @Test
  void aCaseThatHangsLaterFails_andAResumeGoesOnFromItsForks() {
    List<ForkResult> first =
        UncheckedCatalog.run(
                SimulatedRounds.SOUND, folder, "SHA-256 --provider jdk --payload 64" + LIMITED)
            .rows()
            .get(0)
            .forks();

    Invocation cut = resume(HANGING, "--forks", "2");

    assertThat(cut.status()).isOne();
    assertThat(rows().get(0).outcome().status()).isEqualTo(Status.FAILED);
    assertThat(rows().get(0).outcome().explanation().toString()).contains("no answer", "--resume");

    resume(SimulatedRounds.SOUND, "--max-time", "1h");
    assertThat(rows().get(0).forks()).hasSize(2).startsWith(first.get(0));
  }

  private Invocation resume(SimulatedRounds rounds, String option, String value) {
    return rounds.invoke("run", "--resume", folder, option, value);
  }

  private List<Row> rows() {
    return RunFiles.read(folder).rows();
  }
}
