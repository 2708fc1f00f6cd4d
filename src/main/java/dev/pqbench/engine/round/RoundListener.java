package dev.pqbench.engine.round;

import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.protocol.ForkMessage;

/** Hears how a round is going, from several threads. {@code fork} is a position in its specs. */
public interface RoundListener {
  default void warmingUp(int fork) {}

  /** All forks of the wave are warm, and the turns of this round begin. */
  default void measuring() {}

  default void turnEnded(int fork, double nsPerCall, ForkMessage.TurnEnded meters) {}

  /** The reference fork has failed, so no outcome of this round has its times. */
  default void referenceFailed(ChildFailure cause) {}

  /** A line for the fork's log. */
  default void logged(int fork, String line) {}
}
