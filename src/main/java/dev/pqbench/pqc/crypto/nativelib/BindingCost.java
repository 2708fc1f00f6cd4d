package dev.pqbench.pqc.crypto.nativelib;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import dev.pqbench.pqc.crypto.nativelib.BindingTrace.Kind;
import dev.pqbench.pqc.crypto.nativelib.BindingTrace.Step;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/**
 * Times the steps of a {@link BindingTrace} on this machine, with no cryptography in them. Each is
 * replayed with next to no Java code around it, so that little has to be compiled before its time
 * is that of a warm fork.
 */
final class BindingCost {
  /** Longer copies are taken to cost as much for each byte. */
  private static final int LONGEST_COPY = 1 << 20;

  /** So short that other work interrupts few batches, which the median then leaves out. */
  private static final long BATCH_NANOS = 20_000;

  private static final int BATCHES = 21;

  /** Between passes a busy machine can compile the replays. A step's best pass counts. */
  private static final long PAUSE_NANOS = 2_000_000;

  private static final int PASSES = 8;

  /** For the Java code between the steps, which {@code scripts/bench-binding} shows to add this. */
  private static final double ALLOWANCE = 1.3;

  private static final NativeFunctions<Trivial> C =
      new NativeFunctions<>(NativeLibrary.getInstance(Platform.C_LIBRARY_NAME), Trivial.class);

  /** A function that takes no time. On 64-bit systems it ignores any further arguments. */
  private enum Trivial {
    abs
  }

  private BindingCost() {}

  /** The nanoseconds that these steps take together. */
  static double nanos(Map<Step, Integer> counts) {
    Map<Step, Double> best = new HashMap<>();
    for (int pass = 0; pass < PASSES; pass++) {
      LockSupport.parkNanos(PAUSE_NANOS);
      counts.forEach((step, times) -> best.merge(step, times * nanos(step), Math::min));
    }
    return ALLOWANCE * best.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  private static double nanos(Step step) {
    if (step.kind() == Kind.CALL) {
      return median(C.bareCall(Trivial.abs, step.size()));
    }
    byte[] from = new byte[Math.min(step.size(), LONGEST_COPY)];
    byte[] to = new byte[from.length];
    return median(() -> System.arraycopy(from, 0, to, 0, from.length))
        * Math.max(1, (double) step.size() / LONGEST_COPY);
  }

  private static double median(Runnable step) {
    long once = Math.min(time(step, 1), time(step, 1));
    int batch = (int) Math.max(1, BATCH_NANOS / Math.max(1, once));
    long[] times = new long[BATCHES];
    Arrays.setAll(times, unused -> time(step, batch));
    Arrays.sort(times);
    return (double) times[BATCHES / 2] / batch;
  }

  private static long time(Runnable step, int times) {
    long start = System.nanoTime();
    for (int done = 0; done < times; done++) {
      step.run();
    }
    return System.nanoTime() - start;
  }
}
