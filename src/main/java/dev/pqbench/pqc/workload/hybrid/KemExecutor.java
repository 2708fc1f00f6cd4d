package dev.pqbench.pqc.workload.hybrid;

import java.security.GeneralSecurityException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadPoolExecutor;
import org.jspecify.annotations.Nullable;

/** Does one job for each KEM of a hybrid: one after the other, or on two threads. */
final class KemExecutor {
  private final int count;
  private final @Nullable ExecutorService helper;

  /** The job for the KEM at one position. */
  interface Job<T> {
    T run(int kem) throws GeneralSecurityException;
  }

  KemExecutor(int count, boolean parallel) {
    this.count = count;
    this.helper = parallel && count == 2 ? startHelper() : null;
  }

  <T> List<T> each(Job<T> job) throws GeneralSecurityException {
    if (helper == null) {
      return count == 1 ? List.of(job.run(0)) : List.of(job.run(0), job.run(1));
    }
    Future<T> second = helper.submit(() -> job.run(1));
    T first;
    try {
      first = job.run(0);
    } catch (GeneralSecurityException | RuntimeException e) {
      // The second KEM's adapter must be idle before anything uses it again.
      await(second);
      throw e;
    }
    return List.of(first, await(second));
  }

  private static <T> T await(Future<T> result) throws GeneralSecurityException {
    try {
      return result.get();
    } catch (ExecutionException e) {
      throw new GeneralSecurityException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new GeneralSecurityException(e);
    }
  }

  /**
   * The thread sleeps between jobs, as a pool's thread does, so waking it is timed. It starts here
   * because later it would inherit the one core that the benchmark's thread is pinned to.
   */
  private static ExecutorService startHelper() {
    ThreadPoolExecutor pool =
        (ThreadPoolExecutor) Executors.newFixedThreadPool(1, KemExecutor::daemon);
    pool.prestartCoreThread();
    return pool;
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "second-kem");
    thread.setDaemon(true);
    return thread;
  }
}
