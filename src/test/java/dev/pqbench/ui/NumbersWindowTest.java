package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.report.table.Column;
import dev.pqbench.testing.Rows;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.Widgets;
import java.awt.Component;
import java.awt.FontMetrics;
import java.awt.Insets;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import javax.swing.table.TableColumn;
import org.junit.jupiter.api.Test;

/** A table shows a number whole or not at all, as a part of one reads as another number. */
class NumbersWindowTest extends WindowTestBase {
  private static final Pattern NUMBER = Pattern.compile("\\d+([.,]\\d+)*");

  @Test
  void onALaptop_noTableShowsAPartOfANumber_whereverItIsScrolledTo() {
    Driver.act(() -> user.window().setSize(1366, 740));
    add(Path.of("Benchmark Results", "reference-providers").toAbsolutePath());
    user.sees(" rows");
    Set<String> cut = new LinkedHashSet<>();
    Set<JTable> seen = new LinkedHashSet<>();

    user.tour(
        () ->
            Driver.act(
                () ->
                    Driver.showing()
                        .filter(JTable.class::isInstance)
                        .map(JTable.class::cast)
                        .filter(table -> table.getRowCount() > 0 && seen.add(table))
                        .forEach(table -> cut.addAll(cutWhileScrolling(table)))));

    assertThat(seen.stream().map(Component::getName))
        .contains("Algorithm", "All algorithms", "Results", "Comparisons", "Filters");
    assertThat(cut).isEmpty();
  }

  @Test
  void onALaptop_theSizesOfAlgorithmsNeedNoScrolling() {
    Driver.act(() -> user.window().setSize(1366, 740));
    user.click("One algorithm");
    JTable sets = user.find(JTable.class, "Algorithm");
    Driver.settle();

    assertThat(Driver.read(() -> readRow(sets, 0))).contains("ML-KEM-512", "800", "1,632", "768");
  }

  @Test
  void aColumnWidens_forOneRowAmongThousands_andForAValueThatComesLater() {
    AtomicLong late = new AtomicLong(1);
    Grid<Integer> grid =
        Driver.read(
            () -> {
              Grid<Integer> made = new Grid<>("Counts", null);
              made.show(
                  List.of(
                      Column.number(
                          "N", row -> row == 1 ? 123_456_789 : 1, NumbersWindowTest::whole),
                      Column.number("M", row -> late.get(), NumbersWindowTest::whole),
                      Column.text("Note", row -> "long ".repeat(100)),
                      Column.text("More", row -> "long ".repeat(100))),
                  IntStream.range(0, 5000).boxed().toList());
              user.window().setSize(700, 400);
              user.window().setContentPane(Widgets.scroll(made));
              user.window().validate();
              return made;
            });
    Driver.until("the widest number", () -> readRow(grid, 1).contains("123456789"));

    late.set(987_654_321);
    Driver.act(grid::repaint);
    Driver.until("the late number", () -> readRow(grid, 1).contains("987654321"));
  }

  @Test
  void namesThatAreTooLongForTheirList_keepTheNumbersThatTellThemApart() {
    Driver.act(() -> user.window().setSize(1366, 740));
    add(
        Rows.saved(
            home.resolve("run"),
            Rows.of("Classic-McEliece-6688128").operation("keygen").means(1000),
            Rows.of("Classic-McEliece-6960119").operation("keygen").means(1000)));
    user.sees("2 rows");
    JTable filters = user.find(JTable.class, "Filters");
    Driver.settle();

    String last = Driver.read(() -> readRow(filters, filters.getRowCount() - 1).get(1));
    assertThat(last).contains("Classic").endsWith("6960119");
  }

  private static String whole(double number) {
    return String.valueOf((long) number);
  }

  private static List<String> cutWhileScrolling(JTable table) {
    JViewport viewport = (JViewport) table.getParent();
    List<String> cut = new ArrayList<>();
    for (int x = 0; x <= Math.max(0, table.getWidth() - viewport.getWidth()); x += 37) {
      table.scrollRectToVisible(new Rectangle(x, 0, viewport.getWidth(), 1));
      for (int row = -1; row < Math.min(table.getRowCount(), 12); row++) {
        List<String> shown = readRow(table, row);
        for (int at = 0; at < shown.size(); at++) {
          String whole = row < 0 ? table.getColumnName(at) : table.getValueAt(row, at).toString();
          if (!numbers(whole).containsAll(numbers(shown.get(at)))) {
            cut.add(table.getName() + ": " + whole + " reads " + shown.get(at));
          }
        }
      }
    }
    return cut;
  }

  private static List<String> numbers(String text) {
    return NUMBER.matcher(text).results().map(MatchResult::group).toList();
  }

  /** What can be read in each cell of a row; the header is row -1. */
  private static List<String> readRow(JTable table, int row) {
    List<String> cells = new ArrayList<>();
    for (int at = 0; at < table.getColumnCount(); at++) {
      TableColumn column = table.getColumnModel().getColumn(at);
      Component painter = null;
      if (row >= 0) {
        painter = table.prepareRenderer(table.getCellRenderer(row, at), row, at);
      } else if (table.getTableHeader() != null && column.getHeaderRenderer() != null) {
        painter =
            column
                .getHeaderRenderer()
                .getTableCellRendererComponent(
                    table, column.getHeaderValue(), false, false, -1, at);
      }
      cells.add(
          painter instanceof JLabel label
              ? read(label, table.getCellRect(0, at, false), table.getVisibleRect())
              : "");
    }
    return cells;
  }

  /** Lays a label out as Swing does, and keeps the characters that lie wholly in view. */
  private static String read(JLabel label, Rectangle cell, Rectangle view) {
    Insets margin = label.getInsets();
    FontMetrics font = label.getFontMetrics(label.getFont());
    Rectangle place = new Rectangle();
    String painted =
        SwingUtilities.layoutCompoundLabel(
            label,
            font,
            label.getText(),
            label.getIcon(),
            label.getVerticalAlignment(),
            label.getHorizontalAlignment(),
            label.getVerticalTextPosition(),
            label.getHorizontalTextPosition(),
            new Rectangle(
                cell.x + margin.left, 0, cell.width - margin.left - margin.right, cell.height),
            new Rectangle(),
            place,
            label.getIconTextGap());
    StringBuilder inView = new StringBuilder();
    for (int at = 0; at < painted.length(); at++) {
      if (place.x + font.stringWidth(painted.substring(0, at)) >= view.x
          && place.x + font.stringWidth(painted.substring(0, at + 1)) <= view.getMaxX()) {
        inView.append(painted.charAt(at));
      }
    }
    return inView.toString();
  }
}
