package dev.pqbench.engine.round;

import java.util.List;
import java.util.function.DoubleConsumer;

/** Rounds whose forks have warmed up together, and now wait. They are timed one after another. */
public interface Wave extends AutoCloseable {
  /**
   * How many forks of so many threads can share these cores while they warm up: three for two. More
   * would gain little, and cost more where a virtual machine must fetch their memory from its host.
   */
  static int mostSharing(int cores, int threads) {
    return Math.max(1, cores / threads) * 3 / 2;
  }

  /**
   * Times a round, and ends its forks. A fork that fails costs only its own outcome. A pause fails
   * them all, since it would be in somebody's time.
   *
   * @param round its position in the wave
   * @param forks the positions in the round of those that are still wanted
   * @param progress hears how much of the turns is done, from 0 to 1
   * @return the outcomes of those forks, in their order
   */
  List<ForkOutcome> time(int round, List<Integer> forks, DoubleConsumer progress);

  /** Ends the forks that were not timed. */
  @Override
  void close();
}
