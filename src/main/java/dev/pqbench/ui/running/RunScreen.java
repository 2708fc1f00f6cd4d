package dev.pqbench.ui.running;

import dev.pqbench.app.ResumeSecrets;
import dev.pqbench.app.RoundsReport;
import dev.pqbench.app.Run;
import dev.pqbench.app.RunNames;
import dev.pqbench.app.Runs;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Secrets;
import dev.pqbench.plan.Extension;
import dev.pqbench.plan.Request;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Dialogs;
import dev.pqbench.ui.kit.Placeholder;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import dev.pqbench.ui.view.Navigation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Starts, watches, stops and resumes one run at a time. */
public final class RunScreen extends JPanel {
  private static final int UPDATE_MILLIS = 1000;

  private final UiContext context;
  private final Navigation screens;
  private final JLabel title = Widgets.label("", "heading");
  private final JLabel place = Widgets.label("", "note");
  private final JButton stop = Widgets.button("Stop", this::stop);
  private final JButton resume = Widgets.primary("Resume", () -> folder().ifPresent(this::resume));
  private final JButton results = Widgets.button("Show results", this::showResults);
  private final JPanel head = Widgets.panel("insets 0, fillx, gapy 0", "[grow, fill][]", "");
  private @Nullable Run run;
  private @Nullable RunProgressPanel shownProgress;

  private boolean stopping;

  public RunScreen(UiContext context, Navigation screens) {
    super(new MigLayout("insets 14 16 14 16, fill, wrap", "[grow, fill]", "[]8[grow, fill]"));
    this.context = context;
    this.screens = screens;
    stop.setToolTipText("Keeps every round so far; the rest can be resumed");
    head.add(title, "wmin 0");
    head.add(results, "spany 2, split 3, h 32!");
    head.add(resume, "h 32!");
    head.add(stop, "h 32!, wmin 100");
    head.add(place, "newline, wmin 0");
    add(
        new Placeholder(
            "Nothing is running",
            "A run shows its progress here, with live charts and JMH's output.",
            Widgets.primary("Set up a run", screens::showSetup)),
        "cell 0 1");
  }

  /** Starts a run in a new folder below {@code parent}. */
  public void start(Request request, Path parent) {
    launch(() -> Runs.start(request, null, parent), this::refuse);
  }

  public void resume(Path folder) {
    resume(folder, List.of());
  }

  private void resume(Path folder, List<String> secretFlags) {
    launch(
        () -> Runs.resume(folder, Extension.NONE, secretFlags),
        problem -> {
          if (problem instanceof ResumeSecrets.Missing missing) {
            SecretsDialog.ask(context.frame(), folder, missing.flags())
                .map(typed -> Stream.concat(typed.stream(), secretFlags.stream()))
                .ifPresent(
                    flags ->
                        resume(folder, flags.filter(flag -> !Secrets.isMasked(flag)).toList()));
          } else {
            refuse(problem);
          }
        });
  }

  private void refuse(BadInputException problem) {
    Dialogs.problem(context.frame(), "Cannot start the run", WindowWords.of(problem));
  }

  /** Ends the forks. Once they have exited, the other screens are told. */
  public void stop() {
    stopping = true;
    stop.setEnabled(false);
    if (run != null) {
      BackgroundTasks.run(run::stop);
    }
  }

  private void launch(Supplier<Run> prepare, Consumer<BadInputException> refused) {
    if (context.running()) {
      context.status().accept("A run is under way. Stop it, or wait for it.");
      return;
    }
    stopping = false;
    setBusy(true);
    BackgroundTasks.runTyped(
        prepare,
        this::execute,
        problem -> {
          setBusy(false);
          refused.accept(problem);
        });
  }

  private void execute(Run ready) {
    // The round that Stop broke off is done again, but the bar does not go back for that.
    double reached =
        shownProgress != null && folder().equals(Optional.of(ready.folder()))
            ? shownProgress.reached()
            : 0;
    run = ready;
    RunProgressPanel progress =
        new RunProgressPanel(ready.plan(), reached, () -> results.setVisible(true));
    shownProgress = progress;
    title.setText(RunNames.of(ready.plan(), ready.folder()));
    place.setText(
        Widgets.title(ready.plan().request().protocol().effort())
            + " effort, saved in "
            + ready.folder());
    offer(true, false, false);
    removeAll();
    add(head, "wmin 0");
    add(progress, "wmin 0, hmin 0");
    SwingUtilities.updateComponentTreeUI(head);
    revalidate();
    repaint();
    Timer timer = new Timer(UPDATE_MILLIS, event -> progress.tick());
    timer.start();
    BackgroundTasks.run(
        () -> ready.execute(progress::tell),
        summary -> {
          timer.stop();
          ended(progress, summary);
        },
        problem -> {
          timer.stop();
          progress.end("The run broke off.", false);
          offer(false, true, results.isVisible());
          setBusy(false);
          Dialogs.problem(context.frame(), "The run broke off", problem);
        });
    if (stopping) {
      stop();
    }
  }

  private void ended(RunProgressPanel progress, Run.Summary summary) {
    RoundsReport rounds = summary.rounds();
    String outcome =
        rounds.roundsLeft() ? "Out of time. Resume goes on for as long again." : "Finished.";
    if (summary.anyFailed()) {
      outcome =
          rounds.roundsLeft()
              ? outcome + " Some cases failed."
              : "Finished, but some cases failed; their notes say why.";
    }
    progress.report(rounds);
    progress.end(
        summary.stopped()
            ? "Stopped. The rounds so far are saved, and Resume does the rest."
            : outcome,
        !summary.stopped());
    offer(false, rounds.roundsLeft(), !summary.results().rows().isEmpty());
    setBusy(false);
    if (!summary.stopped()) {
      boolean clean = !summary.anyFailed() && !rounds.roundsLeft();
      context.announce(
          (clean
                  ? "Finished: "
                  : rounds.roundsLeft() ? "Out of time: " : "Finished with failures: ")
              + title.getText(),
          summary.results().rows().isEmpty()
              ? screens::showRun
              : () -> screens.showResults(summary.folder()));
      if (clean) {
        screens.completed(summary.folder());
      }
    }
  }

  private void offer(boolean toStop, boolean toResume, boolean toShow) {
    stop.setVisible(toStop);
    stop.setEnabled(toStop);
    resume.setVisible(toResume);
    results.setVisible(toShow);
  }

  private void setBusy(boolean running) {
    context.setRunning(running);
    screens.busy(running);
  }

  private Optional<Path> folder() {
    return Optional.ofNullable(run).map(Run::folder);
  }

  private void showResults() {
    folder().ifPresent(screens::showResults);
  }
}
