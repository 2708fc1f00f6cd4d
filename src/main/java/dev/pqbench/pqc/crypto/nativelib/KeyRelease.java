package dev.pqbench.pqc.crypto.nativelib;

import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * When an adapter's keys are freed. The collector sees only their few bytes of heap, so if each
 * timed call left its key to the collector, gigabytes would pile up between collections. Such calls
 * free an earlier key instead, and so pay for one release each, as a C program does.
 */
public final class KeyRelease {
  private static final int KEPT = 8;
  private final @Nullable NativeHandle[] recent;
  private int next;

  private KeyRelease(int kept) {
    recent = new NativeHandle[kept];
  }

  /** For the keys of a pool. */
  static KeyRelease whenUnreachable() {
    return new KeyRelease(0);
  }

  /** For keys that timed calls make. */
  public static KeyRelease afterAFewMore() {
    return new KeyRelease(KEPT);
  }

  /** Takes charge of a new key. */
  public NativeHandle add(long address, LongConsumer free) {
    // The call that will free it, and as much again for the cleaner's books.
    BindingTrace.call(1);
    BindingTrace.call(1);
    NativeHandle key = new NativeHandle(address, free);
    if (recent.length > 0) {
      NativeHandle oldest = recent[next];
      if (oldest != null) {
        oldest.free();
      }
      recent[next] = key;
      next = (next + 1) % recent.length;
    }
    return key;
  }
}
