package dev.pqbench.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While it is open, Ctrl-C stops the work and gives it a moment to report what was saved. */
final class InterruptHook implements AutoCloseable {
  private static final long GRACE_MILLIS = 3000;

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook;

  InterruptHook(Runnable stop) {
    hook = new Thread(() -> stopAndWait(stop), "pqbench-interrupt");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private void stopAndWait(Runnable stop) {
    stop.run();
    try {
      closed.await(GRACE_MILLIS, TimeUnit.MILLISECONDS);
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
