package dev.pqbench.run;

import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.round.ForkOutcome;
import dev.pqbench.engine.round.ForkSpec;
import dev.pqbench.engine.round.Round;
import dev.pqbench.engine.round.RoundListener;
import java.util.List;
import java.util.Random;

/** Times one round. Everything else that a run does follows from the outcomes that it returns. */
@FunctionalInterface
public interface RoundRunner {
  /** Real forks that take turns. */
  RoundRunner FORKS = Round::run;

  /** As {@link Round#run}. */
  List<ForkOutcome> run(
      List<ForkSpec> specs, JvmLauncher launcher, Random random, RoundListener listener);
}
