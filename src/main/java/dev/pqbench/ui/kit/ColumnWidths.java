package dev.pqbench.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.EventQueue;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javax.swing.JTable;
import javax.swing.table.TableColumn;

/**
 * Makes each column of a table as wide as its cells. It starts from a sample of the rows, and
 * widens a column when a wider cell comes into view, so that 100,000 rows need not be measured.
 */
final class ColumnWidths {
  private static final int ROWS_MEASURED = 200;

  /** Longer text gives way before the table scrolls sideways. */
  private static final int SHORT_TEXT = 150;

  private record Width(int least, int wanted) {}

  private final JTable table;
  private final Map<TableColumn, Width> fitted = new HashMap<>();
  private List<String> optional = List.of();
  private int widestText = 420;
  private boolean textWraps;

  ColumnWidths(JTable table) {
    this.table = table;
  }

  void limitText(int width) {
    widestText = width;
  }

  /** A column of text is then never narrower than its longest word. */
  void wrapText() {
    textWraps = true;
  }

  /** These then go before the first column, or a word in any other, is cut short. */
  void dropWhenNarrow(List<String> titles) {
    optional = titles;
  }

  /** Forgets the widths, for other rows or another font. */
  void reset() {
    fitted.clear();
  }

  void fit(int index, boolean numeric) {
    IntFunction<String> cell = row -> String.valueOf(table.getValueAt(row, index));
    String title = table.getColumnName(index);
    int wanted = needed(title, table.getRowCount(), cell, numeric);
    int longestWord =
        textWraps || !optional.isEmpty()
            ? needed(title, table.getRowCount(), row -> longestWord(cell.apply(row)), numeric)
            : 0;
    set(
        table.getColumnModel().getColumn(index),
        new Width(
            index == 0 && !optional.isEmpty() && !textWraps
                ? wanted
                : Math.max(longestWord, least(wanted, numeric)),
            wanted));
  }

  int needed(String title, int rows, IntFunction<String> cell, boolean numeric) {
    int sortArrow = UIScale.scale(table.getRowSorter() == null ? 0 : 12);
    int width = widthOf(title) + sortArrow;
    // Sample the whole table, because its first rows are often the shortest.
    for (int row = 0; row < rows; row += 1 + rows / ROWS_MEASURED) {
      width = Math.max(width, widthOf(cell.apply(row)));
    }
    return limited(width, numeric);
  }

  /**
   * Whether the columns fit into this many pixels, once the optional ones that must go have gone.
   */
  boolean fitIn(int room) {
    List<TableColumn> all = Collections.list(table.getColumnModel().getColumns());
    int needed =
        all.stream()
            .mapToInt(
                column ->
                    fitted.containsKey(column) ? fitted.get(column).least() : column.getMinWidth())
            .sum();
    for (String title : optional) {
      for (TableColumn column : all) {
        Width width = fitted.get(column);
        if (width != null && title.equals(column.getHeaderValue())) {
          if (needed > room) {
            needed -= width.least();
            column.setMinWidth(0);
            column.setMaxWidth(0);
          } else if (column.getMaxWidth() == 0) {
            set(column, width);
          }
        }
      }
    }
    return needed <= room;
  }

  /** Called for each cell that is painted. A width that the user chose stays until one is wider. */
  void makeRoomFor(String text, int index, boolean numeric) {
    TableColumn column = table.getColumnModel().getColumn(index);
    Width before = fitted.getOrDefault(column, new Width(0, 0));
    int wanted = limited(widthOf(text), numeric);
    if (wanted > before.wanted() && column.getMaxWidth() > 0) {
      Width wider = new Width(Math.max(before.least(), least(wanted, numeric)), wanted);
      fitted.put(column, wider);
      // The columns must not move in the middle of painting.
      EventQueue.invokeLater(() -> set(column, fitted.getOrDefault(column, wider)));
    }
  }

  /** With a cell's margins. */
  int widthOf(String text) {
    return table.getFontMetrics(table.getFont()).stringWidth(text) + UIScale.scale(20);
  }

  private void set(TableColumn column, Width width) {
    fitted.put(column, width);
    column.setMaxWidth(Integer.MAX_VALUE);
    column.setMinWidth(width.least());
    column.setPreferredWidth(width.wanted());
  }

  /** The one column of a list without a header takes whatever width there is. */
  private int least(int width, boolean numeric) {
    return numeric
        ? width
        : table.getTableHeader() == null ? 0 : Math.min(width, UIScale.scale(SHORT_TEXT));
  }

  private int limited(int width, boolean numeric) {
    return numeric ? width : Math.min(width, UIScale.scale(widestText));
  }

  private static String longestWord(String text) {
    return Stream.of(text.split(" ")).max(Comparator.comparingInt(String::length)).orElse("");
  }
}
