package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.FaultyProvider;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.UserJars;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Without the time limit, each of these would wait for ten minutes. */
@Timeout(value = 150, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HungAtTimeLimitTest {
  private static final String SHORT = " --warmup 0 --measure 20ms --timeout 600s --max-time 1s";

  @TempDir Path folder;

  @Test
  void aCaseThatHangsAtOnceFails_andAResumeDoesTheOthersRoundsFirst() throws Exception {
    Path block = Files.createFile(folder.resolve("block"));

    RealRun run = blocking("Blocking --forks 2");

    assertThat(run.invocation().status()).isOne();
    assertThat(run.row(0).outcome().note()).contains("time limit", "--max-time", "--resume");
    assertThat(run.row(1).forks()).hasSize(1);

    Files.delete(block);
    assertThat(resume("--max-time", "1s").err().lines().filter(line -> line.contains(", round ")))
        .first()
        .asString()
        .contains("goesOn on app, round 2 of 2");

    assertThat(resume("--max-time", "1h").status()).isZero();
    assertThat(rows()).map(row -> row.forks().size()).containsExactly(2, 2);
  }

  @Test
  void aCaseThatHangsLaterFails_andAResumeGoesOnFromItsForks() throws Exception {
    List<ForkResult> first = blocking("blocks --forks 1").row(0).forks();
    Files.createFile(folder.resolve("block"));

    Invocation cut = resume("--forks", "2");

    assertThat(cut.status()).isOne();
    assertThat(rows().get(0).outcome().status()).isEqualTo(Status.FAILED);
    assertThat(rows().get(0).outcome().note()).contains("no answer", "--resume");

    Files.delete(folder.resolve("block"));
    resume("--max-time", "1h");
    assertThat(rows().get(0).forks()).hasSize(2).startsWith(first.get(0));
  }

  @Test
  void aCheckThatHangsIsEnded() {
    RealRun run =
        RealRun.of(
            out(), "SHA-256 --payload 64 --forks 1" + SHORT, FaultyProvider.options("hangs"));

    assertThat(run.row(0).outcome().status()).isEqualTo(Status.FAILED);
    assertThat(run.row(0).outcome().note()).contains("time limit", "--resume");
  }

  @Test
  void aProfilersPassThatHangsIsEnded() throws Exception {
    List<Row> first = blocking("blocks --effort smoke --profiler stack").rows();
    Files.delete(out().resolve("profiles/Blocking-blocks-on-app-stack.txt"));
    Files.createFile(folder.resolve("block"));

    assertThat(resume("--max-time", "1s").err()).contains("No stack profile", "time limit");
    assertThat(rows()).isEqualTo(first);
  }

  private RealRun blocking(String options) throws Exception {
    Path jar = UserJars.write(folder.resolve("app.jar"), 1000);
    return RealRun.of(
        out(),
        options + SHORT,
        List.of("--jmh", jar.toString(), "--jvm-arg=-Dblock=" + folder.resolve("block")));
  }

  private Invocation resume(String option, String value) {
    return Invocation.of("run", "--resume", out(), option, value);
  }

  private List<Row> rows() {
    return RunFiles.read(out()).rows();
  }

  private Path out() {
    return folder.resolve("run");
  }
}
