package dev.pqbench.engine.fork;

import dev.pqbench.engine.protocol.ForkOptions;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Watches this JVM's compiler threads, so that a fork can hold its turn until they are idle. */
final class JitMonitor {
  private static final File THREADS = new File("/proc/self/task");
  private static final long POLL_NANOS = 2_000_000;
  private static final long MAX_WAIT_NANOS = 5_000_000_000L;

  /** Longer than the tick in which systems count a process's CPU time. */
  private static final long TICK_NANOS = 25_000_000;

  /**
   * HotSpot profiles a method after 200 calls, and optimises it after 5,000 more. It looks at the
   * two counts every 128 and 1,024 calls.
   */
  private static final int CALLS_UNTIL_OPTIMISED = 6400;

  private static final @Nullable CompilationMXBean COMPILER =
      ManagementFactory.getCompilationMXBean();

  private final byte[] text = new byte[64];
  private final Map<String, Boolean> isCompiler = new HashMap<>();

  /** By Linux's thread id. A thread that has ended keeps its last reading. */
  private final Map<String, Long> compilerCpuNanos = new HashMap<>();

  private final List<String> flags = ManagementFactory.getRuntimeMXBean().getInputArguments();
  private final boolean foreground = flags.contains("-Xbatch");
  private long millisAtLastCall;

  /** Whether a thread that triggers a compilation waits for it. */
  boolean compilesInForeground() {
    return foreground;
  }

  /**
   * By which call of a benchmark the methods that it runs once a call have been optimised, all in
   * one burst. Only at a round's thresholds, in the foreground, is that known; otherwise it is 0.
   */
  long callsUntilOptimised() {
    double scale = 0;
    for (String flag : flags) {
      if (foreground && flag.startsWith(ForkOptions.THRESHOLD_SCALING)) {
        scale = Double.parseDouble(flag.substring(ForkOptions.THRESHOLD_SCALING.length()));
      }
    }
    return Math.round(scale * CALLS_UNTIL_OPTIMISED);
  }

  /** The time spent compiling since the last call. */
  long millisSinceLastCall() {
    long before = millisAtLastCall;
    millisAtLastCall = totalMillis();
    return millisAtLastCall - before;
  }

  /** Returns at once under -Xbatch, where no thread goes on before its method is compiled. */
  void awaitIdle() {
    long deadline = System.nanoTime() + MAX_WAIT_NANOS;
    while (!foreground && busy() && System.nanoTime() < deadline) {
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  static long totalMillis() {
    return COMPILER != null && COMPILER.isCompilationTimeMonitoringSupported()
        ? COMPILER.getTotalCompilationTime()
        : 0;
  }

  /**
   * The CPU time of the compiler's threads. Only Linux tells it. The JVM's own figure, which stands
   * in elsewhere, leaves out about a tenth.
   */
  long cpuNanos() {
    String[] threads = THREADS.list();
    if (threads == null) {
      return 1_000_000 * totalMillis();
    }
    for (String thread : threads) {
      String counters = isCompiler(thread) ? start(thread, "schedstat") : "";
      if (!counters.isEmpty()) {
        compilerCpuNanos.put(thread, Long.valueOf(counters.substring(0, counters.indexOf(' '))));
      }
    }
    long sum = 0;
    for (long nanos : compilerCpuNanos.values()) {
      sum += nanos;
    }
    return sum;
  }

  private boolean busy() {
    String[] threads = THREADS.list();
    if (threads == null) {
      return totalMillis() != millisAtLastCall && usesCpuWhileThisThreadSleeps();
    }
    for (String thread : threads) {
      // Linux shows a running thread as `123 (C2 CompilerThre) R ...`.
      if (isCompiler(thread) && start(thread, "stat").contains(") R")) {
        return true;
      }
    }
    return false;
  }

  private boolean isCompiler(String thread) {
    return isCompiler.computeIfAbsent(thread, id -> start(id, "comm").contains("Compil"));
  }

  /** The start of one of a thread's files; empty if the thread has ended. */
  private String start(String thread, String file) {
    try (InputStream in = new FileInputStream(new File(new File(THREADS, thread), file))) {
      return new String(text, 0, Math.max(0, in.read(text)), StandardCharsets.US_ASCII);
    } catch (IOException ended) {
      return "";
    }
  }

  private static boolean usesCpuWhileThisThreadSleeps() {
    long before = JvmCounters.processCpuNanos();
    LockSupport.parkNanos(TICK_NANOS);
    return JvmCounters.processCpuNanos() - before > TICK_NANOS / 3;
  }
}
