package dev.pqbench.engine.round;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.protocol.WarmupPolicy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.annotations.Mode;

/** Starting forks, granting turns, pinning, and forks that fail. */
class RoundTest extends EngineTestBase {
  @Test
  void forksAlternateInMirroredPasses_andOneThatThrowsCostsOnlyItself() {
    List<ForkOutcome> outcomes =
        run(
            fork("spin", Mode.AverageTime, SHORT, 4),
            fork("spin", Mode.AverageTime, SHORT, 4),
            fork("absent", Mode.AverageTime, SHORT, 4));

    assertThat(completed(outcomes.get(0)).whole().turns()).containsOnlyKeys(0, 1, 2, 3);
    assertThat(turnOrder.subList(0, 4)).isIn(List.of(0, 1, 1, 0), List.of(1, 0, 0, 1));
    assertThat(failure(outcomes.get(2))).hasMessageContaining("there is no benchmark");
    assertThat(ProcessHandle.current().children()).isEmpty();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void theVeryFirstCallIsPinned_andTheCoreIsRecorded() {
    Integer core = only(fork("printCores", Mode.SingleShotTime, NONE, 1)).core();

    assertThat(log).contains("Cpus_allowed_list:\t" + core);
  }

  @Test
  void aUsersCompileCommandsJoinJmhsHints() throws IOException {
    Path own = Files.writeString(folder.resolve("my commands"), "dontinline,my/Own.method");
    userFlags = List.of("-XX:CompileCommandFile=" + own);

    ForkOutcome.Completed fork = only(fork("printCompileCommands", Mode.SingleShotTime, NONE, 1));

    assertThat(log)
        .contains(
            "dontinline,my/Own.method",
            "blackhole,org/openjdk/jmh/infra/Blackhole.consumeCompiler");
    assertThat(fork.jvm().flags()).containsAll(userFlags);
  }

  @ParameterizedTest
  @CsvSource({
    "-XX:+UseG1GC -XX:+UseParallelGC, Multiple garbage collectors selected",
    "-Xmx1k, Too small maximum heap",
    "-XX:+NoSuchFlag, Unrecognized VM option 'NoSuchFlag'",
    "-javaagent:absent.jar, Error opening zip file or JAR manifest missing : absent.jar"
  })
  void aJvmThatRefusesToStartIsQuoted(String flags, String complaint) {
    userFlags = List.of(flags.split(" "));

    ChildFailure failure = failure(run(fork("spin", Mode.AverageTime, NONE, 1)).get(0));

    assertThat(failure).hasMessageContaining(complaint);
    assertThat(failure.mayBeExternal()).isFalse();
  }

  @Test
  void aSeedGivesTheSameCompilerFlags_howeverManyForksThereAre() {
    foreground = true;
    ForkSpec fork = fork("printThreshold", Mode.SingleShotTime, NONE, 1);

    run(fork);
    run(fork, fork);

    List<String> printed =
        log.stream().filter(line -> line.startsWith("-XX:CompileThresholdScaling")).toList();
    assertThat(printed).hasSize(3).containsOnly(printed.get(0));
  }

  @Test
  void aSilentForkIsStopped() {
    timeout = Duration.ofMillis(1500);

    assertThat(failure(run(fork("hang", Mode.AverageTime, NONE, 1)).get(0)).kind())
        .isEqualTo(ChildFailure.Kind.HUNG);
    assertThat(log).contains("hanging");
    assertThat(ProcessHandle.current().children()).isEmpty();
  }

  @Test
  void aStallInTheWarmupDoesNotLengthenTheTurns() {
    ForkSpec plain = fork("stallOnce", Mode.AverageTime, WarmupPolicy.iterations(10, 20), 1);
    List<Double> callMillis = new ArrayList<>();

    ForkOutcome.Completed fork =
        only(
            new ForkSpec(
                plain.jvm(),
                plain.options(),
                Compilation.BACKGROUND,
                false,
                timeout,
                1,
                call -> {
                  callMillis.add(call);
                  return plain.schedule().apply(call);
                }));

    List<Double> warmupMillis =
        fork.whole().warmup().stream().map(one -> one.nsPerCall() / 1e6).toList();
    assertThat(warmupMillis.subList(8, 10)).as("stalled").allMatch(millis -> millis >= 100);
    assertThat(callMillis).singleElement().isIn(warmupMillis.subList(0, 8));
  }
}
