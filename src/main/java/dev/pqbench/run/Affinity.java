package dev.pqbench.run;

import com.sun.jna.Library;
import com.sun.jna.Native;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the measuring threads of a round on one core. Cores are disturbed separately, by the other
 * half of a hyperthread pair above all, so drift only cancels between forks that share one. Linux
 * only; elsewhere the scheduler decides.
 */
final class Affinity {
  private static final int MASK_WORDS = 16;
  private static final @Nullable Scheduler SCHEDULER = load();

  /** The two calls of the C library. */
  @SuppressWarnings("MethodName")
  interface Scheduler extends Library {
    int sched_getaffinity(int thread, int maskBytes, long[] mask);

    int sched_setaffinity(int thread, int maskBytes, long[] mask);
  }

  private Affinity() {}

  /** One of the cores that this process may use. */
  static OptionalInt anyCore(Random random) {
    long[] mask = new long[MASK_WORDS];
    if (SCHEDULER == null || SCHEDULER.sched_getaffinity(0, MASK_WORDS * Long.BYTES, mask) != 0) {
      return OptionalInt.empty();
    }
    int[] cores = BitSet.valueOf(mask).stream().toArray();
    return OptionalInt.of(cores[random.nextInt(cores.length)]);
  }

  /** Pins a fork's JMH worker. Its compiler and controlling threads stay free to run elsewhere. */
  static void pin(long pid, String benchmark, int core) {
    long[] mask = new long[MASK_WORDS];
    mask[core / Long.SIZE] = 1L << core;
    File[] threads = new File("/proc/" + pid + "/task").listFiles();
    for (File thread : threads == null ? new File[0] : threads) {
      if (SCHEDULER != null && isWorker(thread, benchmark)) {
        SCHEDULER.sched_setaffinity(
            Integer.parseInt(thread.getName()), MASK_WORDS * Long.BYTES, mask);
      }
    }
  }

  /**
   * JMH names a worker after its benchmark; Linux keeps 15 characters, which JVMs cut differently.
   */
  private static boolean isWorker(File thread, String benchmark) {
    try {
      return Files.readString(thread.toPath().resolve("comm"))
          .startsWith(benchmark.substring(0, 5));
    } catch (IOException ended) {
      return false;
    }
  }

  private static @Nullable Scheduler load() {
    try {
      return System.getProperty("os.name").equals("Linux")
          ? Native.load("c", Scheduler.class)
          : null;
    } catch (LinkageError noNativeAccess) {
      return null;
    }
  }
}
