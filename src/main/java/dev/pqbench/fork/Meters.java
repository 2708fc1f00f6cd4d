package dev.pqbench.fork;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Allocation, CPU time and memory of a fork's measured turns. NaN or -1 means not measured. */
final class Meters {
  /** Below this, the ticks in which a process's CPU time is counted are too coarse. */
  private static final long PROCESS_CLOCK_NANOS = 500_000_000;

  private static final double UNCLOCKED_MILLIS = 100;

  private static final OperatingSystemMXBean SYSTEM =
      (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private long[] workers = new long[0];
  private Reading start = Reading.ZERO;
  private Reading total = Reading.ZERO;
  private long calls;
  private long callsInTurn;
  private boolean spoiled;

  /**
   * @param processCpu of every thread but JMH's controlling one: the collector counts
   */
  private record Reading(long wall, long processCpu, long workerCpu, long allocated) {
    static final Reading ZERO = new Reading(0, 0, 0, 0);

    Reading plus(Reading from, Reading to) {
      return new Reading(
          wall + to.wall - from.wall,
          processCpu + to.processCpu - from.processCpu,
          workerCpu + to.workerCpu - from.workerCpu,
          allocated + to.allocated - from.allocated);
    }
  }

  static long processCpuNanos() {
    return SYSTEM.getProcessCpuTime();
  }

  void start() {
    if (workers.length == 0) {
      workers =
          Arrays.stream(threads.getThreadInfo(threads.getAllThreadIds()))
              .filter(thread -> thread != null && thread.getThreadName().contains("jmh-worker"))
              .mapToLong(ThreadInfo::getThreadId)
              .toArray();
    }
    callsInTurn = 0;
    spoiled = false;
    start = read();
  }

  /** Counts an iteration; one that did more than call the benchmark spoils its turn. */
  void count(long made, boolean onlyCalls) {
    callsInTurn += made;
    spoiled |= !onlyCalls;
  }

  /** Ends a turn that JMH's clock ran for so long; a turn far longer than that renewed its keys. */
  void stop(double clockedMillis) {
    Reading end = read();
    if (!spoiled && (end.wall() - start.wall()) / 1e6 < clockedMillis + UNCLOCKED_MILLIS) {
      total = total.plus(start, end);
      calls += callsInTurn;
    }
  }

  double allocatedPerCall() {
    return calls == 0 ? Double.NaN : (double) total.allocated() / calls;
  }

  double cpuPerCall() {
    return calls == 0 ? Double.NaN : (double) cpu() / calls;
  }

  double cpuPercent() {
    return calls == 0 ? Double.NaN : 100.0 * cpu() / total.wall();
  }

  /** Linux's high-water mark; the runner asks the system where there is none. */
  long peakResidentBytes() {
    try (InputStream in = new FileInputStream("/proc/self/status")) {
      String status = new String(in.readAllBytes(), StandardCharsets.US_ASCII);
      int at = status.indexOf("VmHWM:");
      return at < 0
          ? -1
          : 1024 * Long.parseLong(status.substring(at + 6, status.indexOf("kB", at)).strip());
    } catch (IOException notLinux) {
      return -1;
    }
  }

  private long cpu() {
    return total.wall() >= PROCESS_CLOCK_NANOS
        ? Math.max(total.processCpu(), total.workerCpu())
        : total.workerCpu();
  }

  private Reading read() {
    long cpu = 0;
    long allocated = 0;
    for (long worker : workers) {
      cpu += threads.getThreadCpuTime(worker);
      allocated += threads.getThreadAllocatedBytes(worker);
    }
    return new Reading(
        System.nanoTime(), processCpuNanos() - threads.getCurrentThreadCpuTime(), cpu, allocated);
  }
}
