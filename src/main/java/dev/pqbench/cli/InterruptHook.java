package dev.pqbench.cli;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While it is open, Ctrl-C stops the work and gives it a moment to report what was saved. */
final class InterruptHook implements AutoCloseable {
  private static final Duration USUAL_GRACE = Duration.ofSeconds(3);

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook;

  InterruptHook(Runnable stop) {
    this(stop, USUAL_GRACE);
  }

  InterruptHook(Runnable stop, Duration grace) {
    hook = new Thread(() -> stopAndWait(stop, grace), "pqbench-interrupt");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private void stopAndWait(Runnable stop, Duration grace) {
    stop.run();
    try {
      closed.await(grace.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The hook is what is running.
    }
  }
}
