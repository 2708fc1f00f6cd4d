package dev.pqbench.ui.kit;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Cancellation;
import java.awt.EventQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Keeps files, processes and long computations off the event thread. Every method is called on that
 * thread, and calls back on it.
 */
public final class BackgroundTasks {
  private static final AtomicLong UNANSWERED = new AtomicLong();
  private static final Executor ANY =
      counted(Executors.newCachedThreadPool(BackgroundTasks::thread));
  private static final Executor WRITER = queue();

  private BackgroundTasks() {}

  /** Whether every job has ended and called back. */
  public static boolean idle() {
    return UNANSWERED.get() == 0;
  }

  /** Runs a job at once; {@code failed} gets a message for the user. */
  public static <T> void run(Supplier<T> job, Consumer<T> done, Consumer<String> failed) {
    runTyped(job, done, inWords(failed));
  }

  /** As {@link #run}, for a caller that acts on what kind of failure it is. */
  public static <T> void runTyped(
      Supplier<T> job, Consumer<T> done, Consumer<BadInputException> failed) {
    ANY.execute(() -> attempt(job, done, failed));
  }

  /** Runs a job that has nothing to report. */
  public static void run(Runnable job) {
    ANY.execute(job);
  }

  /** Writes happen in order, so the last one before closing waits for all the others. */
  public static void write(Runnable job, Runnable done, Consumer<String> failed) {
    Supplier<Boolean> writing =
        () -> {
          job.run();
          return true;
        };
    WRITER.execute(() -> attempt(writing, unused -> done.run(), inWords(failed)));
  }

  /** Jobs of which only the newest matters: an older one is cancelled, and its answer dropped. */
  public static final class Latest {
    private final Executor queue = queue();
    private Cancellation newest = new Cancellation();

    public <T> void run(Supplier<T> job, Consumer<T> done, Consumer<String> failed) {
      runTyped(job, done, inWords(failed));
    }

    public <T> void runTyped(
        Supplier<T> job, Consumer<T> done, Consumer<BadInputException> failed) {
      cancel();
      Cancellation own = new Cancellation();
      newest = own;
      queue.execute(() -> attempt(() -> own.during(job), unless(own, done), unless(own, failed)));
    }

    /** Ends the job that is under way, if there is one. It does not call back. */
    public void cancel() {
      newest.cancel();
    }

    private static <T> Consumer<T> unless(Cancellation job, Consumer<T> callback) {
      return value -> {
        if (!job.isCancelled()) {
          callback.accept(value);
        }
      };
    }
  }

  private static Consumer<BadInputException> inWords(Consumer<String> failed) {
    return mistake -> failed.accept(WindowWords.of(mistake));
  }

  private static <T> void attempt(
      Supplier<T> job, Consumer<T> done, Consumer<BadInputException> failed) {
    try {
      T answer = job.get();
      EventQueue.invokeLater(() -> done.accept(answer));
    } catch (BadInputException e) {
      EventQueue.invokeLater(() -> failed.accept(e));
    } catch (CancellationException e) {
      EventQueue.invokeLater(() -> failed.accept(new BadInputException("It was cancelled.", e)));
    } catch (OutOfMemoryError e) {
      String advice = "Java ran out of memory. Remove a series, or raise it with -Xmx.";
      EventQueue.invokeLater(() -> failed.accept(new BadInputException(advice, e)));
    } catch (RuntimeException | Error e) {
      // Whatever went wrong, the screen that waits for the job must be told.
      EventQueue.invokeLater(
          () -> failed.accept(new BadInputException("This is a fault in pqbench: " + e, e)));
      throw e;
    }
  }

  private static Executor queue() {
    return counted(
        new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>(), BackgroundTasks::thread));
  }

  private static Executor counted(Executor executor) {
    return job -> {
      UNANSWERED.incrementAndGet();
      executor.execute(
          () -> {
            try {
              job.run();
            } finally {
              EventQueue.invokeLater(UNANSWERED::decrementAndGet);
            }
          });
    };
  }

  private static Thread thread(Runnable job) {
    Thread thread = new Thread(job, "pqbench-window-work");
    thread.setDaemon(true);
    return thread;
  }
}
