package dev.pqbench.ui.results;

import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.view.Shown;
import java.awt.CardLayout;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/**
 * One way of looking at a {@link ShownResults}. It works in the background, and says why when it
 * cannot.
 */
abstract class Tab extends JPanel {
  /** An answer that comes sooner replaces the old one without a flicker. */
  private static final int QUIET_MILLIS = 150;

  private final CardLayout cards = new CardLayout();
  private final JPanel deck = new JPanel(cards);
  private final JTextArea reason = Widgets.page("Why there is nothing to show", "muted");
  private final JProgressBar spinner = Widgets.named(new JProgressBar(), "Working");
  private final Timer patience = new Timer(QUIET_MILLIS, event -> turnTo("working"));
  private final BackgroundTasks.Latest work = new BackgroundTasks.Latest();

  Tab() {
    super(new MigLayout("insets 8 0 0 0, fill, wrap, hidemode 3", "[grow, fill]"));
    deck.add(Widgets.scroll(reason), "reason");
    JPanel working = Widgets.panel("al center center, wrap", "[center]", "");
    working.add(Widgets.label("Working…", "muted"));
    working.add(spinner);
    deck.add(working, "working");
    patience.setRepeats(false);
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
    expectChange();
    work.run(
        job,
        answer -> {
          done.accept(answer);
          turnTo("content");
        },
        problem -> {
          reason.setText(problem);
          turnTo("reason");
        });
  }

  private void turnTo(String card) {
    patience.stop();
    spinner.setIndeterminate(card.equals("working"));
    cards.show(deck, card);
  }
}
