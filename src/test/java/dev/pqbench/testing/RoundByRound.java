package dev.pqbench.testing;

import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.round.ForkOutcome;
import dev.pqbench.engine.round.ForkSpec;
import dev.pqbench.engine.round.RoundListener;
import dev.pqbench.engine.round.RoundSpec;
import dev.pqbench.engine.round.Wave;
import dev.pqbench.run.RoundRunner;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** A runner that warms nothing up, and makes each round's outcomes when it is timed. */
@FunctionalInterface
public interface RoundByRound extends RoundRunner {
  /** Real forks, in a wave for each round. */
  RoundByRound REAL =
      (specs, launcher, random, listener) -> {
        try (Wave wave =
            FORKS.warmUp(
                List.of(new RoundSpec(specs, random, listener, false)), launcher, share -> {})) {
          return wave.time(0, IntStream.range(0, specs.size()).boxed().toList(), share -> {});
        }
      };

  List<ForkOutcome> run(
      List<ForkSpec> specs, JvmLauncher launcher, Random random, RoundListener listener);

  /** The same on every machine, so that the waves are too. */
  @Override
  default int cores() {
    return 2;
  }

  @Override
  default Wave warmUp(List<RoundSpec> rounds, JvmLauncher launcher, DoubleConsumer progress) {
    return new Wave() {
      @Override
      public List<ForkOutcome> time(int round, List<Integer> forks, DoubleConsumer turns) {
        RoundSpec spec = rounds.get(round);
        return run(
            forks.stream().map(spec.forks()::get).toList(),
            launcher,
            spec.random(),
            spec.listener());
      }

      @Override
      public void close() {}
    };
  }
}
