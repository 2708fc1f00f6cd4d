package dev.pqbench.ui.running;

import dev.pqbench.app.ChartFactory;
import dev.pqbench.charts.ChartOptions;
import dev.pqbench.results.ResultFile;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Themes;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.view.ChartView;
import java.awt.BorderLayout;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;

/**
 * The chart of a run's times, which is whole after the first round and sharpens with the others.
 */
final class TimesSoFar extends JPanel {
  private final BackgroundTasks.Latest drawing = new BackgroundTasks.Latest();
  private final ChartView view = Widgets.named(new ChartView(), "Times so far");
  private final JScrollPane pane = view.inPane();
  private final Runnable firstDrawn;
  private @Nullable ResultFile shown;

  TimesSoFar(Runnable firstDrawn) {
    super(new BorderLayout());
    this.firstDrawn = firstDrawn;
    JLabel note = Widgets.label("The times appear here after the first round.", "note");
    note.setHorizontalAlignment(SwingConstants.CENTER);
    add(note);
  }

  /** Draws these results in the background. */
  void show(ResultFile results) {
    if (results.rows().stream().anyMatch(row -> row.outcome().status().hasFigures())) {
      shown = results;
      ChartOptions options = ChartOptions.DEFAULT.withTheme(Themes.theme());
      drawing.run(
          () -> ChartView.prepainted(ChartFactory.of(List.of(results), options).compact()),
          chart -> {
            view.show(chart);
            put(pane);
          },
          problem -> put(Widgets.prose(problem, "note")));
    }
  }

  @Override
  public void updateUI() {
    super.updateUI();
    if (shown != null) {
      show(shown);
    }
  }

  private void put(JComponent content) {
    if (content.getParent() == null) {
      removeAll();
      add(content);
      revalidate();
      repaint();
      if (content.equals(pane)) {
        firstDrawn.run();
      }
    }
  }
}
