package dev.pqbench.run;

import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.round.ForkWave;
import dev.pqbench.engine.round.RoundSpec;
import dev.pqbench.engine.round.Wave;
import dev.pqbench.run.host.Host;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Warms rounds up and times them. All else that a run does follows from their outcomes. */
@FunctionalInterface
public interface RoundRunner {
  /** Real forks that take turns. */
  RoundRunner FORKS = ForkWave::warmUp;

  /** As {@link ForkWave#warmUp}. */
  Wave warmUp(List<RoundSpec> rounds, JvmLauncher launcher, DoubleConsumer progress);

  /** How many cores its forks can warm up on. */
  default int cores() {
    return Host.cores();
  }

  /** The memory of the machine that they run on. */
  default long memoryBytes() {
    return Host.memoryBytes();
  }
}
