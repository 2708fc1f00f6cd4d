package dev.pqbench.pqc.inputs;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.lang.ref.Reference;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Measures the heap that some objects keep alive, by collecting with them and without them. */
final class RetainedHeapProbe {
  private static final long CLEANER_NANOS = 3_000_000;

  private RetainedHeapProbe() {}

  /** The live bytes with these objects. Drop them, and subtract {@link #liveBytes}. */
  static long liveBytesWith(Object inputs, @Nullable Object output) {
    try {
      // Lets cleaners release what only they still hold, such as streams that read the cache.
      for (int pass = 0; pass < 2; pass++) {
        liveBytes();
        LockSupport.parkNanos(CLEANER_NANOS);
      }
      return liveBytes();
    } finally {
      Reference.reachabilityFence(inputs);
      Reference.reachabilityFence(output);
    }
  }

  /** The bytes in use after a full collection. */
  static long liveBytes() {
    List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
    System.gc();
    long used = 0;
    for (MemoryPoolMXBean pool : pools) {
      MemoryUsage afterCollection = pool.getCollectionUsage();
      if (pool.getType() == MemoryType.HEAP && afterCollection != null) {
        used += afterCollection.getUsed();
      }
    }
    return used;
  }
}
