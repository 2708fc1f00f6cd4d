package dev.pqbench.ui.setup;

import dev.pqbench.app.Runs;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Units;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.RepeatCommand;
import dev.pqbench.plan.Request;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Dialogs;
import dev.pqbench.ui.kit.SegmentedButtons;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import dev.pqbench.ui.view.Navigation;
import dev.pqbench.ui.view.SelectionScope;
import java.awt.CardLayout;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.InputEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Chooses a run, and says how long it would take. */
public final class SetupScreen extends JPanel {
  private record Preview(
      Plan plan, Duration estimate, Duration profiling, Optional<String> estimateNote) {}

  private final UiContext context;
  private final Navigation screens;
  private final AlgorithmsPane algorithms;
  private final Form form;
  private final RunOptionsForm options;
  private final ProfilerBar profilers = new ProfilerBar(this::preview);
  private final SegmentedButtons<SelectionScope> scope;
  private final CardLayout cards = new CardLayout();
  private final JPanel deck = new JPanel(cards);
  private @Nullable PlanPane plans;
  private final BackgroundTasks.Latest planning = new BackgroundTasks.Latest();
  private final JLabel summary = Widgets.label(" ", "heading");
  private final JTextArea remarks = Widgets.named(Widgets.prose("", "muted"), "Remarks");
  private final JButton copy = Widgets.button("Copy as command", this::copy);
  private final JButton start = Widgets.primary("Start", this::start);
  private long seed = Request.newSeed();

  public SetupScreen(UiContext context, Navigation screens) {
    super(new MigLayout("insets 12 16 10 16, fill, wrap", "[grow, fill]", "[grow, fill]8[]"));
    this.context = context;
    this.screens = screens;
    form = new Form(context.settings(), this::preview);
    algorithms = new AlgorithmsPane(context, this::preview);
    options = new RunOptionsForm(form, context);
    scope =
        new SegmentedButtons<>(
            List.of(SelectionScope.values()),
            context.settings().choice("scope", SelectionScope.ONE),
            SelectionScope::title,
            this::arrange);
    summary.setName("Summary");
    start.setToolTipText(
        InputEvent.getModifiersExText(Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx())
            + "+Enter");
    copy.setToolTipText("The same run, for a terminal");
    JPanel foot = Widgets.panel("insets 0, fillx, gapy 2", "[grow, fill][][]", "");
    foot.add(profilers, "span, wmin 0, wrap");
    foot.add(summary, "wmin 0");
    foot.add(copy, "spany 2, h 34!");
    foot.add(start, "spany 2, h 34!, w 130!, wrap");
    foot.add(remarks, "wmin 0, hmax 54");
    JPanel controls =
        Widgets.panel("insets 0, fill", "[grow, fill]14[380:32%:560, fill]", "[grow, fill]");
    controls.add(algorithms, "wmin 0, hmin 0");
    controls.add(Widgets.scroll(form));
    deck.add(controls, "controls");
    JPanel choices = Widgets.panel("insets 0, fill, wrap", "[grow, fill]", "[]10[grow, fill]");
    choices.add(scope, "growx 0, wmin 0");
    choices.add(deck, "w 0:100, h 0:100");
    add(Widgets.atLeast(choices, 860, 300), "w 0:100, h 0:100");
    add(foot, "wmin 0");
    arrange(scope.value());
  }

  public void choose(SelectionScope other) {
    scope.choose(other);
  }

  public void pressStart() {
    start.doClick();
  }

  private void arrange(SelectionScope chosen) {
    context.settings().put("scope", chosen);
    profilers.setVisible(chosen != SelectionScope.PRESETS);
    if (chosen != SelectionScope.PRESETS) {
      cards.show(deck, "controls");
      form.showCatalogControls(chosen != SelectionScope.JMH);
      algorithms.arrange(chosen);
      return;
    }
    if (plans == null) {
      plans = new PlanPane(context, this::preview);
      deck.add(plans, "plans");
    }
    cards.show(deck, "plans");
    preview();
  }

  /** Reads the controls now; what takes time is left to the supplier. */
  private Supplier<Request> request() {
    if (scope.value() == SelectionScope.PRESETS && plans != null) {
      return plans.request();
    }
    Request request =
        options.request(
            algorithms.request().profilers(profilers.ticked()).seed(seed), algorithms.jmhJars());
    return () -> request;
  }

  /** Plans the run afresh, and says how long it would take or why it cannot start. */
  public void preview() {
    Supplier<Preview> job;
    try {
      Supplier<Request> asked = request();
      job =
          () -> {
            Plan plan = Runs.plan(asked.get());
            Runs.check(plan);
            return new Preview(
                plan, Runs.estimate(plan), Runs.estimateOfProfiles(plan), Runs.estimateNote(plan));
          };
    } catch (BadInputException mistake) {
      // Through the same queue, so that an older answer cannot arrive after it.
      job =
          () -> {
            throw mistake;
          };
    }
    // A plan is written in options, so its messages keep them.
    boolean isPlan = scope.value() == SelectionScope.PRESETS;
    planning.runTyped(
        job,
        this::describe,
        mistake -> {
          options.mark(mistake.message());
          refuse(isPlan ? String.valueOf(mistake.getMessage()) : WindowWords.of(mistake));
        });
  }

  private void describe(Preview preview) {
    options.unmark();
    context.setInputs(
        this,
        preview.plan().cases().stream()
            .map(Case::payloadFile)
            .filter(Objects::nonNull)
            .distinct()
            .map(Path::of)
            .toList());
    summary.setText(
        Units.count(preview.plan().cases().size(), "case")
            + ", about "
            + Units.duration(preview.estimate())
            + (preview.profiling().isZero()
                ? ""
                : ", of which the profilers take " + Units.duration(preview.profiling())));
    List<String> notes = new ArrayList<>(preview.plan().notes());
    preview.estimateNote().ifPresent(note -> notes.add(0, note));
    if (context.running()) {
      notes.add(0, "A run is under way. This one can start when it has ended.");
    }
    Optional<String> unrelated =
        scope.value() == SelectionScope.TWO ? algorithms.mismatch() : Optional.empty();
    unrelated.ifPresent(note -> notes.add(0, note));
    Widgets.styled(remarks, unrelated.isPresent() ? "warning" : "muted")
        .setText(
            notes.isEmpty()
                ? "The time is an estimate. Close other programs for steady figures."
                : String.join(" ", notes));
    start.setEnabled(!context.running());
    copy.setEnabled(true);
  }

  private void refuse(String problem) {
    summary.setText("Not ready to start");
    Widgets.styled(remarks, "bad").setText(problem);
    start.setEnabled(false);
    copy.setEnabled(false);
  }

  private void start() {
    withRequest(
        request -> {
          seed = Request.newSeed();
          context.saveSettings();
          profilers.clear();
          screens.start(request, context.settings().resultsFolder());
        });
  }

  private void copy() {
    withRequest(
        request ->
            BackgroundTasks.run(
                () -> RepeatCommand.text(Runs.plan(request).request()),
                command -> {
                  Dialogs.copy(this, new StringSelection(command));
                  context.status().accept("Copied: " + command);
                },
                this::refuse));
  }

  /** Reads the controls afresh: the preview may be a keystroke behind. */
  private void withRequest(Consumer<Request> action) {
    try {
      action.accept(request().get());
    } catch (BadInputException mistake) {
      refuse(WindowWords.of(mistake));
    }
  }
}
