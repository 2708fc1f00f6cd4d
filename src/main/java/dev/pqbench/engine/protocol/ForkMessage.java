package dev.pqbench.engine.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a fork tells pqbench, in the order in which it does. A null figure was not measured. A
 * {@code part} is one method of a {@code @Group}, or empty for the whole benchmark.
 */
public sealed interface ForkMessage {
  /** The JVM as it sees itself. */
  record Started(String jvm, String vm, String collector, List<String> flags)
      implements ForkMessage {}

  /**
   * A warm-up iteration, or a measured one that turned out to be warm-up and is run again.
   *
   * @param progress roughly how far the warm-up has come, from 0 to 1
   */
  record WarmedUp(String part, long calls, double nsPerCall, double progress)
      implements ForkMessage {}

  /**
   * The fork now waits for turns.
   *
   * @param workerThreads the ids by which the system pins the threads that call the benchmark; none
   *     where they cannot or must not be pinned
   * @param leastIterationMillis how long even the shortest iteration takes, with its set-ups; 0
   *     where the time of a call says that
   */
  record Ready(boolean steady, List<Integer> workerThreads, double leastIterationMillis)
      implements ForkMessage {}

  /**
   * A measured iteration.
   *
   * @param waitingShare the part of its time during which its core ran something else; null where
   *     that cannot be told from the benchmark's own waiting
   */
  record Measured(String part, long calls, double nsPerCall, @Nullable Double waitingShare)
      implements ForkMessage {
    /**
     * A turn that waited for less of its time than this met only the system's usual housekeeping.
     */
    private static final double MIN_WAITING_SHARE = 0.02;

    /** The part of its time that is left out, because other work had its core. */
    public double leftOutShare() {
      return waitingShare == null || waitingShare < MIN_WAITING_SHARE ? 0 : waitingShare;
    }

    /** The time of a call without that part. */
    public double undisturbedNs() {
      return nsPerCall * (1 - leftOutShare());
    }
  }

  /** The turn is over, and the compiler is idle. */
  record TurnEnded(@Nullable Double cpuPercent, @Nullable Long peakResidentBytes)
      implements ForkMessage {}

  /** How many of the sampled calls took a given time. */
  record Sampled(String part, double ns, long count) implements ForkMessage {}

  /**
   * The figures of all measured turns.
   *
   * @param nsPerCall as JMH would combine the threads' times, had the turns been one iteration
   * @param callsPerSecond the sum of the threads' rates
   */
  record Totals(
      String part,
      double nsPerCall,
      double callsPerSecond,
      @Nullable Double allocatedBytesPerCall,
      @Nullable Double cpuNsPerCall)
      implements ForkMessage {}

  /** One figure of the gc profiler, or of the benchmark's {@code @AuxCounters}. */
  record Profiled(String name, double score, String unit) implements ForkMessage {}

  /**
   * The memory of a fork's JVM.
   *
   * @param touchedBytes resident too, but only because pqbench has aged the heap
   * @param retainedBytes the live heap before the tear-downs
   */
  record Memory(@Nullable Long peakResidentBytes, long touchedBytes, @Nullable Long retainedBytes) {
    public static final Memory UNKNOWN = new Memory(null, 0, null);
  }

  /**
   * The last message of a fork that went well.
   *
   * @param ranOutOfRepeats whether iterations that waited for the compiler had to be kept
   * @param fallWhileCompiling the share by which the last third of its turns was faster than the
   *     first; 0 unless the compiler was at work
   * @param backgroundCores how many cores its threads kept busy while it waited for turns
   */
  record Finished(
      Memory memory, boolean ranOutOfRepeats, double fallWhileCompiling, double backgroundCores)
      implements ForkMessage {}

  /** The last message of a fork whose benchmark threw. */
  record Threw(String exception) implements ForkMessage {}

  /**
   * The reference fork's first message.
   *
   * @param thread the id by which the system pins the thread that runs the kernels, if it has one
   */
  record ReferenceReady(String jvm, @Nullable Integer thread) implements ForkMessage {}

  /** The times of the two reference kernels at one moment. */
  record ReferenceRead(long wideNs, long chainNs) implements ForkMessage {}
}
