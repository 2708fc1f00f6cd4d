package dev.pqbench.app;

import dev.pqbench.common.Message;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.plan.Extension;
import dev.pqbench.plan.Gate;
import dev.pqbench.plan.Request;
import dev.pqbench.report.comparison.ChangeSummary;
import dev.pqbench.results.ResultFile;
import dev.pqbench.run.RoundRunner;
import dev.pqbench.run.RunEvent;
import dev.pqbench.run.host.ScratchFolder;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A run inside another program. It draws nothing, keeps its state in memory, and holds no process
 * or temporary file between two calls. Interrupting the calling thread ends it.
 */
public final class EmbeddedRun {
  private final Request request;
  private final @Nullable Path parent;
  private final Consumer<Message> progress;
  private final Set<Message> warnings = new LinkedHashSet<>();
  private volatile @Nullable Run run;
  private volatile boolean cancelled;
  private String step = "";

  /** {@code parent} gets a new run folder; with null, nothing is saved. */
  public EmbeddedRun(Request request, @Nullable Path parent, Consumer<Message> progress) {
    this.request = request;
    this.parent = parent;
    this.progress = progress;
  }

  /** Does the planned rounds. */
  public ChangeSummary start() {
    return onOwnThread(
        scratch -> measure(Runs.start(request, null, parent == null ? scratch : parent)));
  }

  /** Adds rounds until the gate is decided, and explains a failure. */
  public ChangeSummary decide(Gate gate) {
    Run earlier = Objects.requireNonNull(run);
    Extension extension = new Extension(null, null, null, List.of(gate));
    return onOwnThread(
        scratch ->
            measure(
                earlier.extended(
                    extension, parent == null ? scratch.resolve("run") : earlier.folder())));
  }

  /** What has borne on the figures, or has kept a failure from being explained. */
  public synchronized List<Message> warnings() {
    return List.copyOf(warnings);
  }

  public Optional<Path> folder() {
    return Optional.ofNullable(parent == null ? null : run).map(Run::folder);
  }

  private ChangeSummary measure(Run next) {
    run = next;
    if (cancelled) {
      next.stop();
    }
    if (!next.measure(RoundRunner.FORKS, this::tell)) {
      throw new CancellationException("pqbench was stopped");
    }
    ResultFile results = next.results();
    ComparisonResults compared = Comparisons.within(results);
    List<Gate> gates = next.plan().request().protocol().gates();
    boolean failed = !gates.isEmpty() && compared.decision(gates) == Gate.Decision.FAILED;
    return new ChangeSummary(
        compared, gates, failed ? next.explain(results, this::tell) : List.of());
  }

  private synchronized void tell(RunEvent event) {
    if (event instanceof RunEvent.Warned warned) {
      if (warnings.add(warned.warning())) {
        progress.accept(Message.of("Warning: %s", warned.warning()));
      }
    } else if (event instanceof RunEvent.Advanced now && !now.step().equals(step)) {
      step = now.step();
      progress.accept(Message.text(step));
    }
  }

  /**
   * Not every wait in a run heeds an interrupt, so the caller only waits, and stops it from
   * outside.
   */
  private ChangeSummary onOwnThread(Function<Path, ChangeSummary> work) {
    Callable<ChangeSummary> inScratch =
        () -> {
          try (ScratchFolder scratch = new ScratchFolder()) {
            return work.apply(scratch.path());
          }
        };
    FutureTask<ChangeSummary> outcome = new FutureTask<>(inScratch);
    Thread thread = new Thread(outcome, "pqbench-run");
    cancelled = false;
    thread.start();
    try {
      return outcome.get();
    } catch (InterruptedException e) {
      cancelled = true;
      Optional.ofNullable(run).ifPresent(Run::stop);
      thread.interrupt();
      awaitEnd(thread);
      Thread.currentThread().interrupt();
      throw new CancellationException("pqbench was interrupted");
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  /** A second interrupt gives up the wait; the thread still cleans up. */
  private static void awaitEnd(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException again) {
      Thread.currentThread().interrupt();
    }
  }
}
