package dev.pqbench.ui.view;

import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.Tone;
import dev.pqbench.studies.advice.AdvicePart;
import dev.pqbench.studies.advice.Ranking;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.ScrollingPanel;
import dev.pqbench.ui.kit.Themes;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import java.util.List;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** The parts of the advice, one below the other. */
public final class AdvicePanel extends ScrollingPanel {
  public AdvicePanel() {
    super(new MigLayout("insets 4 14 14 14, wrap, fillx, gapy 4", "[grow, fill]"));
    Widgets.named(this, "Advice");
    // With the focus, the arrow and page keys scroll it.
    setFocusable(true);
  }

  public void show(List<AdvicePart> parts) {
    removeAll();
    for (AdvicePart part : parts) {
      if (!part.title().isEmpty()) {
        add(Widgets.prose(part.title(), "heading"), "wmin 0, gaptop 10");
      }
      if (part.title().isEmpty()) {
        add(Widgets.prose(WindowWords.lines(part.lead()), "note"), "wmin 0, gaptop 10");
      } else {
        part.lead()
            .forEach(
                paragraph ->
                    add(Widgets.prose(WindowWords.of(paragraph), "plain"), "wmin 0, gaptop 4"));
      }
      if (part.chart() != null) {
        add(
            ChartView.inline(part.chart().apply(Themes.theme()).withoutCaption().withoutMargin()),
            "wmin 0");
      }
      if (part.table() != null) {
        // In a narrow window, the answer stays in view and the figures scroll.
        addTable(
            part,
            part.ranking() == null
                ? part.table().withEarly(1, "Verdict")
                : part.table().withEarly(2, "Provider", "JDK", "Why", "Latency*", "Time", "Bytes"));
      }
      part.notes().forEach(note -> add(Widgets.prose(note, "muted"), "wmin 0"));
      for (Ranking.Gap gap : part.gaps()) {
        add(Widgets.prose(AdvicePart.introduction(gap), "warning"), "wmin 0");
        JTextArea command = Widgets.named(Widgets.prose(gap.command(), "code"), "Command");
        command.setFocusable(true);
        add(command, "wmin 0, gapleft 14");
      }
    }
    revalidate();
    repaint();
  }

  /** The rows keep their order, which is the advice; the panel scrolls, and not the table. */
  private void addTable(AdvicePart part, Table table) {
    Ranking ranking = part.ranking();
    String name = ranking == null ? part.title() : ranking.job().title();

    Grid<Integer> grid = new Grid<>(name, null);
    grid.setRowSorter(null);
    grid.dropWhenNarrow("Median*", "+RTT*", "p99*", "Corrected", "Category mean", "Complexity");

    grid.show(
        ranking == null
            ? table.columns()
            : table.columns().stream().map(one -> one.toned(row -> tone(ranking, row))).toList(),
        table.positions());
    add(grid.atFullHeight(), "w 0:100, hmin pref");
  }

  /** Highlights what is recommended, and dims the baseline's row below the ranked ones. */
  private static Tone tone(Ranking ranking, int row) {
    if (row >= ranking.places().size()) {
      return Tone.MUTED;
    }
    return ranking.stepTo(ranking.places().get(row)).isPresent() ? Tone.GOOD : Tone.PLAIN;
  }
}
