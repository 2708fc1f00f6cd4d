package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.round.ForkOutcome;
import dev.pqbench.engine.round.RoundSpec;
import dev.pqbench.engine.round.Wave;
import dev.pqbench.results.SavedRun;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.SimulatedRounds;
import dev.pqbench.testing.UncheckedCatalog;
import dev.pqbench.testing.UserJars;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which forks warm up together, on simulated machines. */
class WavesTest {
  private static final long GIB = 1L << 30;
  private static final String PAIR = "ML-KEM-768 X25519 --op encapsulate";

  @TempDir Path folder;

  /**
   * A machine on which a warm-up takes one core for {@link #WARMUP} seconds, and a fork's turns
   * take the whole machine for {@link #TURNS}.
   */
  private static final class Machine implements RoundRunner {
    static final double WARMUP = 3;
    static final double TURNS = 0.6;

    final List<Integer> waves = new ArrayList<>();
    final int cores;
    final long memoryBytes;
    double seconds;
    int waiting;

    Machine(int cores, long memoryBytes) {
      this.cores = cores;
      this.memoryBytes = memoryBytes;
    }

    @Override
    public int cores() {
      return cores;
    }

    @Override
    public long memoryBytes() {
      return memoryBytes;
    }

    @Override
    public Wave warmUp(List<RoundSpec> rounds, JvmLauncher launcher, DoubleConsumer progress) {
      assertThat(waiting).as("forks that could be timed beside these").isZero();
      waiting = rounds.stream().mapToInt(round -> round.forks().size()).sum();
      waves.add(waiting);
      seconds += WARMUP * Math.max(1, (double) waiting / cores);
      Wave made =
          SimulatedRounds.timing(fork -> SimulatedRounds.forksOf("X25519").test(fork) ? 2000 : 1000)
              .warmUp(rounds, launcher, progress);
      return new Wave() {
        @Override
        public List<ForkOutcome> time(int round, List<Integer> forks, DoubleConsumer turns) {
          assertThat(waiting).as("forks of a wave that is still open").isPositive();
          seconds += TURNS * forks.size();
          return made.time(round, forks, turns);
        }

        @Override
        public void close() {
          waiting = 0;
        }
      };
    }
  }

  @Test
  void sixteenCoresWarmUpAllRoundsOfAPairAtOnce() {
    Machine two = run(2, 32 * GIB, PAIR + " --forks 6");
    Machine sixteen = run(16, 32 * GIB, PAIR + " --forks 6");

    assertThat(two.waves).containsExactly(2, 2, 2, 2, 2, 2);
    assertThat(sixteen.waves).containsExactly(12);
    assertThat(sixteen.seconds / two.seconds).isCloseTo(0.4, within(0.01));
  }

  @Test
  void groupsShareAWave_whichFillsTheCores() {
    assertThat(run(16, 32 * GIB, "ML-KEM-768 X25519 --forks 6").waves).containsExactly(24, 12);
  }

  @Test
  void roundsThatTurnOutNotToBeNeededAreWarmedUpOnIdleCores_butNotTimed() {
    Machine sixteen = run(16, 32 * GIB, PAIR);

    assertThat(sixteen.waves).containsExactly(12);
    assertThat(sixteen.seconds).isCloseTo(Machine.WARMUP + 8 * Machine.TURNS, within(1e-9));
  }

  @Test
  void aWaveTakesAtMostHalfOfTheMemory() {
    assertThat(run(16, 2 * GIB, PAIR + " --forks 6").waves).containsExactly(4, 4, 4);
  }

  @ParameterizedTest
  @CsvSource({"--no-interleave, 1", "--jvm-arg=-Xmx2g, 2", "--threads 16, 2"})
  void someRoundsKeepAWaveToThemselves(String options, int forks) {
    assertThat(run(16, 32 * GIB, PAIR + " --forks 3 " + options).waves).containsOnly(forks);
  }

  @Test
  void aUsersBenchmarkMeetsItsOwnLaterRounds_onlyOnceTwoOfItsForksHaveBeenAliveTogether()
      throws Exception {
    Path before = UserJars.write(folder.resolve("before.jar"), 1000);
    Path after = UserJars.write(folder.resolve("after.jar"), 1000);
    Machine oneJar = new Machine(16, 32 * GIB);
    Machine twoJars = new Machine(16, 32 * GIB);

    Invocation.with(
        oneJar,
        "run",
        "--jmh",
        before,
        "allocate",
        "--param",
        "factor=1,2",
        "--forks",
        "4",
        "--out",
        folder.resolve("one"));
    Invocation.with(
        twoJars,
        "run",
        "--jmh",
        before,
        "--jmh",
        after,
        "allocate",
        "--param",
        "factor=1",
        "--forks",
        "4",
        "--out",
        folder.resolve("two"));

    assertThat(oneJar.waves).containsExactly(1, 1, 2, 2, 2, 2);
    assertThat(twoJars.waves).containsExactly(1, 1, 2, 6);
  }

  private Machine run(int cores, long memoryBytes, String options) {
    Machine machine = new Machine(cores, memoryBytes);
    SavedRun run = UncheckedCatalog.run(machine, folder.resolve("on-" + cores), options);
    assertThat(run.shortfall()).isNull();
    assertThat(machine.waiting).as("forks left behind").isZero();
    return machine;
  }
}
