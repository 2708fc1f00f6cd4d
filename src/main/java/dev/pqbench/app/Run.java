package dev.pqbench.app;

import dev.pqbench.common.Secrets;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.plan.Extension;
import dev.pqbench.plan.Plan;
import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.report.comparison.Explanation;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.Status;
import dev.pqbench.results.store.ProfileFiles;
import dev.pqbench.results.store.RunSecrets;
import dev.pqbench.run.PlanExecutor;
import dev.pqbench.run.RoundRunner;
import dev.pqbench.run.RunEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** A run that has its folder and is ready to go. */
public final class Run {
  private final RunFolder folder;
  private final PlanExecutor executor;
  private final String cpu;
  private SavedRun state;
  private SavedRun unmasked;
  private volatile Secrets secrets;

  /**
   * How a run ended.
   *
   * @param stopped whether it was stopped early; it can then be resumed
   * @param rounds what came of the precision and the time limit, unless it was stopped
   */
  public record Summary(Path folder, ResultFile results, boolean stopped, RoundsReport rounds) {
    public long roughCases() {
      return results.rows().stream().filter(Row::isRough).count();
    }

    public boolean anyFailed() {
      return results.rows().stream().anyMatch(row -> row.outcome().status() == Status.FAILED);
    }
  }

  Run(RunFolder folder, SavedRun start, String cpu) {
    this(folder, start, cpu, new PlanExecutor(start, folder.path(), new PrintedWidths()));
  }

  private Run(RunFolder folder, SavedRun start, String cpu, PlanExecutor executor) {
    this.folder = folder;
    this.executor = executor;
    this.cpu = cpu;
    this.state = RunSecrets.masked(start);
    this.unmasked = start;
    this.secrets = RunSecrets.of(start);
  }

  public Plan plan() {
    return state.info().plan();
  }

  public Path folder() {
    return folder.path();
  }

  /** Ends every fork at once, from any thread. {@link #execute} returns with what had finished. */
  public void stop() {
    executor.cancel();
  }

  /** Checks, measures, saves and charts. It blocks; the listener is called from several threads. */
  public Summary execute(Consumer<RunEvent> listener) {
    return execute(RoundRunner.FORKS, listener);
  }

  /** The same, with rounds that something else times. */
  public Summary execute(RoundRunner rounds, Consumer<RunEvent> listener) {
    boolean stopped = !measure(rounds, listener);
    ResultFile results = results();

    if (stopped) {
      return new Summary(folder(), results, true, new RoundsReport(List.of(), true));
    }
    if (plan().request().artifacts()) {
      Verification.writeSizes(
          folder().resolve("artifacts"),
          CatalogSuite.selection(plan().request().subjects()).algorithms());
    }
    Charts.saveWithRun(results, folder()).map(RunEvent.Warned::new).ifPresent(listener);
    return new Summary(folder(), results, false, RoundsReport.of(state));
  }

  /** The run that extends this one, once it has ended, in this folder or another. */
  Run extended(Extension extension, Path path) {
    SavedRun start = Runs.extended(unmasked, extension);
    return new Run(RunFolder.open(path), start, cpu, executor.continuing(start, path));
  }

  ResultFile results() {
    return state.resultsIn(folder()).withProfiles(ProfileFiles.stems(state, folder()));
  }

  /** Checks, measures and saves, and returns whether it got to the end. */
  boolean measure(RoundRunner rounds, Consumer<RunEvent> listener) {
    try (folder) {
      executor.run(
          cpu,
          rounds,
          event -> {
            if (event instanceof RunEvent.Logged logged) {
              folder.log(logged);
            }
            listener.accept(masked(event));
          },
          saved -> {
            folder.save(saved, warning -> listener.accept(new RunEvent.Warned(warning)));
            state = RunSecrets.masked(saved);
            unmasked = saved;
            secrets = RunSecrets.of(saved);
          });
      return true;
    } catch (CancellationException e) {
      return false;
    }
  }

  /** As {@link Explanations#of}, for the results that {@link #execute} gave. */
  public List<Explanation> explain(ResultFile results, Consumer<RunEvent> progress) {
    return new Explanations(unused -> unmasked, progress)
        .explain(List.of(results), CompareOptions.DEFAULT);
  }

  private RunEvent masked(RunEvent event) {
    if (event instanceof RunEvent.Logged logged) {
      return new RunEvent.Logged(logged.source(), secrets.hide(logged.line()));
    }
    if (event instanceof RunEvent.Saved saved) {
      return new RunEvent.Saved(saved.index(), RunSecrets.masked(saved.row(), secrets));
    }
    return event instanceof RunEvent.Warned warned
        ? new RunEvent.Warned(warned.warning().withText(secrets::hide))
        : event;
  }
}
