package dev.pqbench.app;

import dev.pqbench.common.Secrets;
import dev.pqbench.plan.Plan;
import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.Status;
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
  private volatile Secrets secrets;

  /**
   * How a run ended.
   *
   * @param findings plain sentences on which was faster
   * @param stopped whether it was stopped early; it can then be resumed
   * @param rounds what came of the precision and the time limit, unless it was stopped
   */
  public record Summary(
      Path folder,
      ResultFile results,
      List<String> findings,
      boolean stopped,
      RoundsReport rounds) {
    public long roughCases() {
      return results.rows().stream().filter(Row::isRough).count();
    }

    public boolean anyFailed() {
      return results.rows().stream().anyMatch(row -> row.outcome().status() == Status.FAILED);
    }
  }

  Run(RunFolder folder, SavedRun start, String cpu) {
    this.folder = folder;
    this.executor = new PlanExecutor(start, folder.path(), new PrintedWidths());
    this.cpu = cpu;
    this.state = RunSecrets.masked(start);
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
    boolean stopped = false;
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
            secrets = RunSecrets.of(saved);
          });
    } catch (CancellationException e) {
      stopped = true;
    }
    ResultFile results = state.resultsIn(folder());
    if (stopped) {
      return new Summary(folder(), results, List.of(), true, new RoundsReport(List.of(), true));
    }
    if (plan().request().artifacts()) {
      Verification.writeSizes(
          folder().resolve("artifacts"),
          CatalogSuite.selection(plan().request().subjects()).algorithms());
    }
    Charts.saveWithRun(results, folder()).map(RunEvent.Warned::new).ifPresent(listener);
    return new Summary(
        folder(), results, Comparisons.findings(results), false, RoundsReport.of(state));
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
