package dev.pqbench.run;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Every child JVM of one job, so that all can be ended at once. */
final class Children {
  private final Set<Child> alive = ConcurrentHashMap.newKeySet();
  private final CountDownLatch cancelled = new CountDownLatch(1);

  /** Something that blocks. */
  interface Wait<T extends @Nullable Object> {
    T get() throws InterruptedException;
  }

  Child start(List<String> command, Consumer<String> log) throws ChildFailure {
    checkCancelled();
    Child child;
    try {
      child = new Child(new ProcessBuilder(command).redirectErrorStream(true).start(), this, log);
    } catch (IOException e) {
      throw new ChildFailure("its JVM did not start: " + e.getMessage());
    }
    alive.add(child);
    if (isCancelled()) {
      child.kill();
    }
    return child;
  }

  /** Kills every child. Whoever waits for one gets a {@link CancellationException}. */
  void cancel() {
    cancelled.countDown();
    alive.forEach(Child::kill);
  }

  /** Waits until every child is gone. */
  void closeAll() {
    alive.forEach(Child::kill);
    alive.forEach(Child::close);
  }

  void checkCancelled() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }

  void awaitCancellation(Duration most) {
    await(() -> cancelled.await(most.toMillis(), TimeUnit.MILLISECONDS));
  }

  void forget(Child child) {
    alive.remove(child);
  }

  private boolean isCancelled() {
    return cancelled.getCount() == 0;
  }

  /** An interrupt cancels the job. */
  static <T extends @Nullable Object> T await(Wait<T> wait) {
    try {
      return wait.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  /** Runs tasks, a given number at a time, and returns when all have ended. */
  static void inParallel(int atOnce, List<Runnable> tasks) {
    ExecutorService pool = Executors.newFixedThreadPool(Math.max(1, atOnce));
    try {
      CompletableFuture.allOf(
              tasks.stream()
                  .map(task -> CompletableFuture.runAsync(task, pool))
                  .toArray(CompletableFuture[]::new))
          .join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      pool.shutdown();
    }
  }
}
