package dev.pqbench.engine.fork;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.util.SampleBuffer;

/** The allocation and CPU time of a fork's calls, without the share of JMH's harness. */
final class Meters {
  /** Below this, the ticks in which a process's CPU time is counted are too coarse. */
  private static final long MIN_PROCESS_NANOS = 250_000_000;

  /**
   * An iteration that ran this much longer than its clock did other work with the clock stopped.
   */
  private static final double MAX_UNTIMED_MILLIS = 100;

  /** Where reading the meters takes more of the CPU time than this, the rest is too uncertain. */
  private static final double MAX_HARNESS_SHARE = 0.1;

  /** Where every iteration ran this many times as long as its clock, set-ups fill the meters. */
  private static final double MAX_WALL_OVER_TIMED = 1.1;

  /** Windows counts a thread's CPU time in whole ticks of its clock. */
  private static final double TICK_NANOS = File.separatorChar == '\\' ? 15.625e6 : 0;

  private static final double MAX_TICK_ERROR = 0.03;

  private static final int CALIBRATIONS = 15;

  private final JmhTrial trial;
  private final JitMonitor jit;
  private final Mode mode;
  private final int threads;
  private final Map<String, Counted> parts = new HashMap<>();
  private final Counted whole = new Counted();
  private Usage untimed = Usage.ZERO;
  private @Nullable Long otherThreadsCpuAtFirstCall;
  private long otherThreadsCpuNanos;
  private boolean helpersWorked;
  private long iterations;
  private double skippedCalls;
  private double leastWallOverTimed = Double.MAX_VALUE;

  /** A call's figures; null where they were not measured. */
  record PerCall(@Nullable Double allocatedBytes, @Nullable Double cpuNanos) {
    static final PerCall NONE = new PerCall(null, null);
  }

  private static final class Counted {
    Usage used = Usage.ZERO;
    double calls;
  }

  Meters(JmhTrial trial, JitMonitor jit) {
    this.trial = trial;
    this.jit = jit;
    this.mode = trial.params().getMode();
    this.threads = trial.params().getThreads();
    for (String part : trial.parts()) {
      parts.put(part, part.isEmpty() ? whole : new Counted());
    }
  }

  /** Comes before each measured iteration. */
  void start() {
    if (otherThreadsCpuAtFirstCall == null) {
      otherThreadsCpuAtFirstCall = otherThreadsCpuNanos();
    }
  }

  /** Notes an iteration that is not measured, but whose garbage is collected like any other. */
  void skip(TrialIteration iteration) {
    skippedCalls += iteration.allCalls();
  }

  /** Counts the iteration that has just ended. */
  void add(TrialIteration iteration) {
    long wallNanos = iteration.usage().wallNanos();
    boolean clockCoversAll = threads == 1 && mode != Mode.SampleTime;
    if (clockCoversAll && wallNanos / 1e6 > iteration.timedMillis() + MAX_UNTIMED_MILLIS) {
      skip(iteration);
      return;
    }
    leastWallOverTimed = Math.min(leastWallOverTimed, wallNanos / iteration.nanosOfAllCalls());
    // From the first call on, since a tick's error in each short turn would add up.
    otherThreadsCpuNanos =
        otherThreadsCpuNanos() - Objects.requireNonNull(otherThreadsCpuAtFirstCall);
    helpersWorked |= !iteration.helpers().equals(Usage.ZERO);
    for (Map.Entry<String, Counted> part : parts.entrySet()) {
      TrialIteration own = iteration.of(part.getKey());
      Usage samples = new Usage(0, 0, sampleBufferBytes(own));
      Counted counted = part.getValue();
      counted.used = counted.used.plus(own.usage().plus(own.helpers()).less(samples));
      counted.calls += own.allCalls();
    }
    for (Worker worker : trial.workers()) {
      untimed = untimed.plus(worker.untimed());
    }
    iterations++;
  }

  /** So far, for live charts: 100 is one core. */
  @Nullable Double cpuPercent() {
    return isEmpty() ? null : 100.0 * cpuNanos() * threads / whole.used.wallNanos();
  }

  /**
   * With the harness's share left in, and so only where that and the set-ups are a small part. A
   * method of a group has what its own threads used.
   */
  PerCall uncalibrated(String part) {
    if (isEmpty() || mode == Mode.SingleShotTime || leastWallOverTimed > MAX_WALL_OVER_TIMED) {
      return PerCall.NONE;
    }
    if (part.isEmpty()) {
      return perCall(whole.used.allocatedBytes(), cpuNanos());
    }
    Counted own = Objects.requireNonNull(parts.get(part));
    return trial.workers().get(0).isVirtual()
        ? PerCall.NONE
        : new PerCall(
            own.used.allocatedBytes() / own.calls,
            ticksAverageOut() ? own.used.cpuNanos() / own.calls : null);
  }

  /** Finds the harness's share from iterations without calls, and takes it out. */
  PerCall calibrated() {
    if (isEmpty()) {
      return PerCall.NONE;
    }
    long harnessCpu = Long.MAX_VALUE;
    long harnessBytes = Long.MAX_VALUE;
    for (int left = CALIBRATIONS; left > 0; left--) {
      Usage empty = trial.iterateWithoutCalls(false).usage();
      harnessCpu = Math.min(harnessCpu, empty.cpuNanos() * iterations);
      harnessBytes = Math.min(harnessBytes, empty.allocatedBytes());
    }
    // Only a single-shot iteration allocates between the barriers.
    long bytes =
        whole.used.allocatedBytes() - (mode == Mode.SingleShotTime ? harnessBytes * iterations : 0);
    PerCall used = perCall(Math.max(0, bytes), cpuNanos() - harnessCpu);
    return harnessCpu < MAX_HARNESS_SHARE * cpuNanos()
        ? used
        : new PerCall(used.allocatedBytes(), null);
  }

  private boolean isEmpty() {
    return iterations == 0 || !JvmCounters.AVAILABLE;
  }

  private PerCall perCall(long bytes, long cpuNanos) {
    return new PerCall(
        helpersWorked && !JvmCounters.countsAllAllocation() ? null : bytes / whole.calls,
        ticksAverageOut() ? cpuNanos / whole.calls : null);
  }

  private boolean ticksAverageOut() {
    long spans = untimed.wallNanos() > 0 ? (long) whole.calls : iterations * threads;
    return tickError(TICK_NANOS, spans, (double) whole.used.wallNanos()) <= MAX_TICK_ERROR;
  }

  /**
   * The relative standard error of CPU time that is counted in ticks. Each span is off by half a
   * tick at most, and spans much shorter than a tick are hit by one at random.
   */
  static double tickError(double tickNanos, long spans, double totalNanos) {
    return Math.min(Math.sqrt((double) spans) * tickNanos / 2, Math.sqrt(tickNanos * totalNanos))
        / Math.max(1, totalNanos);
  }

  /**
   * The collector and short-lived threads count too, where they can be metered, with the timed
   * calls' share of the garbage.
   */
  private long cpuNanos() {
    Usage used = whole.used;
    boolean longEnough = used.plus(untimed).wallNanos() / threads >= MIN_PROCESS_NANOS;
    double measuredShare = whole.calls / (whole.calls + skippedCalls);
    if (untimed.allocatedBytes() > 0) {
      measuredShare *= (double) used.allocatedBytes() / used.plus(untimed).allocatedBytes();
    }
    return used.cpuNanos()
        + (longEnough ? (long) (measuredShare * Math.max(0, otherThreadsCpuNanos)) : 0);
  }

  /** All but the compiler, the harness and the threads that are metered one by one. */
  private long otherThreadsCpuNanos() {
    return mode == Mode.SingleShotTime ? 0 : trial.threads().unmeteredCpuNanos() - jit.cpuNanos();
  }

  /** What the workers allocated to hold their samples, found by filling such buffers again. */
  private long sampleBufferBytes(TrialIteration iteration) {
    if (mode != Mode.SampleTime) {
      return 0;
    }
    long bytes = 0;
    for (ThreadResult thread : iteration.threads()) {
      List<Long> times = new ArrayList<>();
      thread
          .primary()
          .getStatistics()
          .getRawData()
          .forEachRemaining(bin -> times.add(Math.round(bin.getKey() * trial.unitNanos())));
      long before = JvmCounters.ownAllocatedBytes();
      SampleBuffer buffer = new SampleBuffer();
      for (int at = 0; at < times.size(); at++) {
        buffer.add(times.get(at));
      }
      bytes += JvmCounters.ownAllocatedBytes() - before;
    }
    return bytes;
  }
}
