package dev.pqbench.common;

import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/**
 * Lets long computations end early when nobody waits for them. It takes the place of an interrupt,
 * which would also close whatever file the thread is reading, a font or a class among them.
 */
public final class Cancellation {
  private static final ThreadLocal<Cancellation> CURRENT =
      ThreadLocal.withInitial(Cancellation::new);

  private volatile boolean cancelled;

  /** That of the work on this thread. Work that moves to other threads takes it along. */
  public static Cancellation current() {
    return CURRENT.get();
  }

  /** Ends the work on this thread with a {@link CancellationException}, if it was cancelled. */
  public static void check() {
    if (current().cancelled) {
      throw new CancellationException();
    }
  }

  /** Does some work on this thread, which {@link #cancel} ends at its next {@link #check}. */
  public <T> T during(Supplier<T> work) {
    Cancellation outer = current();
    CURRENT.set(this);
    try {
      check();
      return work.get();
    } finally {
      CURRENT.set(outer);
    }
  }

  public void cancel() {
    cancelled = true;
  }

  public boolean isCancelled() {
    return cancelled;
  }
}
