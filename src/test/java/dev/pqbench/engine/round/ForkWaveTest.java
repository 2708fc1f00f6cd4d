package dev.pqbench.engine.round;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.engine.process.JvmLauncher;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Mode;

/** Several rounds of real forks that warm up together. */
class ForkWaveTest extends EngineTestBase {
  @Test
  void noForkIsTimedUntilAllAreWarm_andThoseThatAreNotWantedAreEnded() {
    reference = true;
    ForkSpec spec = fork("spin", Mode.AverageTime, SHORT, 2);
    RoundListener listener =
        new RoundListener() {
          @Override
          public void logged(int fork, String line) {
            log.add(line);
          }
        };
    List<RoundSpec> rounds =
        Stream.of(List.of(spec, spec), List.of(spec), List.of(spec))
            .map(forks -> new RoundSpec(forks, new Random(1), listener, false))
            .toList();
    List<ForkOutcome> outcomes = new ArrayList<>();

    try (JvmLauncher launcher = new JvmLauncher(new ChildJvms())) {
      try (Wave wave = ForkWave.warmUp(rounds, launcher, share -> {})) {
        assertThat(lines("# Warmup Iteration")).isEqualTo(4 * 2);
        assertThat(lines("Iteration")).isZero();
        outcomes.addAll(wave.time(0, List.of(1), share -> {}));
        outcomes.addAll(wave.time(1, List.of(0), share -> {}));
        assertThat(children()).as("the last round's fork, and the reference").isEqualTo(2);
      }
      assertThat(children()).isZero();
    }

    assertThat(lines("# Warmup Iteration")).isEqualTo(4 * 2);
    assertThat(lines("Iteration")).isEqualTo(2 * 2);
    assertThat(outcomes).hasSize(2).allMatch(one -> completed(one).reference() != null);
  }

  @Test
  void whereTurnsScatter_aRoundThatMayDoesThemAllAgain() {
    ForkSpec stalls = fork("stallOnce", Mode.AverageTime, NONE, 12);
    RoundListener listener = new RoundListener() {};
    List<RoundSpec> rounds =
        Stream.of(true, false)
            .map(doubles -> new RoundSpec(List.of(stalls), new Random(1), listener, doubles))
            .toList();

    try (JvmLauncher launcher = new JvmLauncher(new ChildJvms());
        Wave wave = ForkWave.warmUp(rounds, launcher, share -> {})) {
      assertThat(completed(wave.time(0, List.of(0), share -> {}).get(0)).whole().turns())
          .hasSize(24);
      assertThat(completed(wave.time(1, List.of(0), share -> {}).get(0)).whole().turns())
          .hasSize(12);
    }
  }

  private long lines(String start) {
    return log.stream().filter(line -> line.startsWith(start)).count();
  }

  private static long children() {
    return ProcessHandle.current().children().count();
  }
}
