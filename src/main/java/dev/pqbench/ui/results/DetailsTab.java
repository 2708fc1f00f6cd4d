package dev.pqbench.ui.results;

import dev.pqbench.app.Series;
import dev.pqbench.common.BadInputException;
import dev.pqbench.report.document.RunDetail;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Tone;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import dev.pqbench.ui.view.Shown;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** The environment and profiler output of each ticked series. */
final class DetailsTab extends Tab {
  /** A line of the list; a series' heading opens its first page. */
  private record Line(String words, boolean heading, RunDetail page) {}

  private final Grid<Line> list = new Grid<Line>("Pages", null).headless();
  private final JTextArea text = Widgets.page("Page text", "code");
  private final BackgroundTasks.Latest reading = new BackgroundTasks.Latest();

  DetailsTab(UiContext context) {
    super(context);
    JPanel content = Widgets.panel("insets 0, fill", "[26%!, fill][grow, fill]", "[grow, fill]");
    content.add(Widgets.scroll(list));
    content.add(Widgets.scroll(text), "w 0:100, h 0:100");
    addContent(content);
    list.getSelectionModel()
        .addListSelectionListener(
            event ->
                list.selected()
                    .ifPresent(line -> reading.run(line.page().text(), this::read, this::read)));
  }

  @Override
  void show(ShownResults shown) {
    Column<Line> column =
        Column.text("Page", Line::words).toned(line -> line.heading() ? Tone.ACCENT : Tone.PLAIN);
    compute(
        () -> lines(shown),
        lines -> {
          list.show(List.of(column), lines);
          list.select(lines.get(1));
        });
  }

  @Override
  Shown shown(Supplier<ShownResults> results) {
    String page = text.getText();
    return Shown.page("details", () -> "```\n" + page + "\n```\n");
  }

  private void read(String page) {
    text.setText(page);
    text.setCaretPosition(0);
    text.scrollRectToVisible(new Rectangle());
  }

  private static List<Line> lines(ShownResults shown) {
    if (shown.series().isEmpty()) {
      throw new BadInputException(ShownResults.NONE_TICKED);
    }
    List<Line> lines = new ArrayList<>();
    for (Series series : shown.series()) {
      List<RunDetail> pages = RunDetail.of(series.results(), series.path(), WindowWords::of);
      lines.add(new Line(series.name(), true, pages.get(0)));
      pages.forEach(page -> lines.add(new Line("   " + page.title(), false, page)));
    }
    return lines;
  }
}
