package dev.pqbench.ui.results;

import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.view.Shown;
import java.awt.CardLayout;
import java.awt.event.HierarchyEvent;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * One way of looking at a {@link ShownResults}. It works in the background, and only while it is on
 * the screen. It says why when it has nothing to show.
 */
abstract class Tab extends JPanel {
  /** An answer that comes sooner replaces the old one without a flicker. */
  private static final int QUIET_MILLIS = 300;

  private final UiContext context;
  private final CardLayout cards = new CardLayout();
  private final JPanel deck = new JPanel(cards);
  private final JTextArea reason = Widgets.page("Why there is nothing to show", "muted");
  private final JProgressBar spinner = Widgets.named(new JProgressBar(), "Working");
  private final Timer patience = new Timer(QUIET_MILLIS, event -> turnTo("working"));
  private final BackgroundTasks.Latest work = new BackgroundTasks.Latest();

  /** Starts the work that has not answered yet again. */
  private @Nullable Runnable unanswered;

  Tab(UiContext context) {
    super(new MigLayout("insets 8 0 0 0, fill, wrap, hidemode 3", "[grow, fill]"));
    this.context = context;
    deck.add(Widgets.scroll(reason), "reason");
    JPanel working = Widgets.panel("al center center, wrap", "[center]", "");
    working.add(Widgets.label("Working…", "muted"));
    working.add(spinner);
    working.add(Widgets.button("Cancel", this::cancel), "gaptop 8");
    deck.add(working, "working");
    patience.setRepeats(false);
    addHierarchyListener(
        event -> {
          if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
            restart();
          }
        });
  }

  abstract void show(ShownResults results);

  /** What it shows of these results, by its controls as they are now. */
  abstract Shown shown(Supplier<ShownResults> results);

  /** What it shows is out of date, and is hidden unless the next answer comes at once. */
  final void expectChange() {
    if (!patience.isRunning()) {
      patience.start();
    }
  }

  /** Adds what the tab shows, below whatever it has added before. */
  final void addContent(JComponent content) {
    deck.add(content, "content");
    add(deck, "grow, pushy, w 0:100, h 0:100");
  }

  final <T> void compute(Supplier<T> job, Consumer<T> done) {
    compute(false, job, done);
  }

  /** {@code heavy} work keeps a core busy for seconds, and so waits while a run is under way. */
  final <T> void compute(boolean heavy, Supplier<T> job, Consumer<T> done) {
    unanswered =
        () -> {
          if (heavy && context.running()) {
            explain("This waits until the run has ended, as it would disturb the times.");
            context.afterRun(this::restart);
            return;
          }
          expectChange();
          work.run(
              job,
              answer -> {
                unanswered = null;
                done.accept(answer);
                turnTo("content");
              },
              problem -> {
                unanswered = null;
                explain(problem);
              });
        };
    restart();
  }

  /** Whether what it shows is still to be worked out. */
  final boolean isBehind() {
    return unanswered != null;
  }

  private void restart() {
    work.cancel();
    if (unanswered != null && isShowing()) {
      unanswered.run();
    }
  }

  private void cancel() {
    work.cancel();
    explain("Cancelled. It starts again when you change a control, or come back to this tab.");
  }

  private void explain(String why) {
    reason.setText(why);
    turnTo("reason");
  }

  private void turnTo(String card) {
    patience.stop();
    spinner.setIndeterminate(card.equals("working"));
    cards.show(deck, card);
  }
}
