package dev.pqbench.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import dev.pqbench.report.table.Column;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JRadioButton;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JToggleButton;
import javax.swing.JViewport;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import javax.swing.RowSorter;
import javax.swing.SortOrder;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableCellRenderer;
import javax.swing.table.TableColumn;
import javax.swing.table.TableRowSorter;
import org.jspecify.annotations.Nullable;

/** A read-only table of plain text, which sorts in the background and may have check boxes. */
public final class Grid<T> extends JTable {
  /** A mark before each row: a {@link JCheckBox} or {@link JRadioButton} paints it. */
  public record Ticks<T>(
      JToggleButton mark, Predicate<T> ticked, Consumer<T> toggle, boolean wholeRow) {}

  private final Model model = new Model();
  private final ColumnWidths widths = new ColumnWidths(this);
  private final SortKeys keys;
  private final BackgroundTasks.Latest sorting = new BackgroundTasks.Latest();
  private final DefaultTableCellRenderer cell = Widgets.literal(new DefaultTableCellRenderer());
  private final @Nullable Ticks<T> ticks;
  private @Nullable WrappedRows wrapped;
  private List<Column<T>> columns = List.of();
  private List<T> unsortedRows = List.of();
  private List<T> rows = List.of();

  public Grid(String name, @Nullable Ticks<T> ticks) {
    this.ticks = ticks;
    Widgets.named(this, name);
    setModel(model);
    Widgets.passDrops(this);
    keys = new SortKeys();
    setRowSorter(keys);

    setFillsViewportHeight(true);
    setPreferredScrollableViewportSize(new Dimension(100, 60));
    getTableHeader().setReorderingAllowed(false);
    // Tab leaves the table; the arrow keys move inside it.
    setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    if (ticks != null) {
      listenFor(ticks);
    }
  }

  /** Shows other columns and rows. The order that the user chose stays while its column does. */
  public void show(List<Column<T>> newColumns, List<T> newRows) {
    List<String> titles = newColumns.stream().map(Column::title).toList();
    boolean same = titles.equals(columns.stream().map(Column::title).toList());
    List<RowSorter.SortKey> order =
        sortKey().stream()
            .map(
                key ->
                    new RowSorter.SortKey(
                        first() + titles.indexOf(model.getColumnName(key.getColumn())),
                        key.getSortOrder()))
            .filter(key -> key.getColumn() >= first())
            .toList();
    columns = newColumns;
    unsortedRows = newRows;
    rows = newRows;
    if (same) {
      model.fireTableDataChanged();
    } else {
      keys.setSortKeys(List.of());
      model.fireTableStructureChanged();
      keys.setSortKeys(order);
    }
    fitColumns();
    sortRows();
  }

  /** In a pane that is as tall as all rows, whose text wraps, so that nothing is cut off. */
  public JScrollPane atFullHeight() {
    wrapped = new WrappedRows(this);
    widths.wrapText();
    fitColumns();
    return wrapped.pane();
  }

  /** Hides as many of these columns, in this order, as keep the others in view. */
  public void dropWhenNarrow(String... titles) {
    widths.dropWhenNarrow(List.of(titles));
  }

  /** Cuts longer text short, at this many pixels. */
  public void limitColumns(int width) {
    widths.limitText(width);
  }

  /** As a list: no header, and one column that takes the width there is. */
  public Grid<T> headless() {
    setTableHeader(null);
    setShowHorizontalLines(false);
    setSelectionMode(ListSelectionModel.SINGLE_SELECTION);

    return this;
  }

  /** The width that a column would take with these rows. */
  public int widthOf(Column<T> column, List<T> some) {
    return widths.needed(
        column.title(), some.size(), row -> column.text().apply(some.get(row)), column.numeric());
  }

  public List<T> rows() {
    return rows;
  }

  public Optional<T> selected() {
    return getSelectedRow() < 0 ? Optional.empty() : Optional.of(rows.get(getSelectedRow()));
  }

  public void select(T row) {
    int index = rows.indexOf(row);
    if (index >= 0) {
      changeSelection(index, 0, false, false);
    }
  }

  /** Calls back on Enter and on a double click. */
  public void onOpen(Consumer<T> open) {
    Widgets.onKey(
        this, WHEN_FOCUSED, KeyStroke.getKeyStroke("ENTER"), () -> selected().ifPresent(open));
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2
                && rowAtPoint(event.getPoint()) >= 0
                && columnAtPoint(event.getPoint()) >= first()) {
              selected().ifPresent(open);
            }
          }
        });
  }

  private void listenFor(Ticks<T> marks) {
    Consumer<T> toggle = marks.toggle().andThen(row -> repaint());
    Widgets.onKey(
        this, WHEN_FOCUSED, KeyStroke.getKeyStroke("SPACE"), () -> selected().ifPresent(toggle));
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            int row = rowAtPoint(event.getPoint());
            boolean onMark = marks.wholeRow() || columnAtPoint(event.getPoint()) == 0;
            if (row >= 0 && onMark && SwingUtilities.isLeftMouseButton(event)) {
              toggle.accept(rows.get(row));
            }
          }
        });
  }

  private void sortRows() {
    List<T> unsorted = unsortedRows;
    Optional<Comparator<T>> order = sortKey().map(this::order);
    sorting.run(
        () -> order.map(by -> unsorted.stream().sorted(by).toList()).orElse(unsorted),
        sorted -> {
          if (order.isPresent() || !sorted.equals(rows)) {
            Optional<T> before = selected();
            rows = sorted;
            model.fireTableDataChanged();
            before.ifPresent(this::select);
          }
        },
        problem -> Dialogs.problem(this, "Cannot sort", problem));
  }

  private Optional<? extends RowSorter.SortKey> sortKey() {
    return keys.getSortKeys().stream().findFirst().filter(key -> key.getColumn() >= first());
  }

  private Comparator<T> order(RowSorter.SortKey key) {
    Column<T> column = columns.get(key.getColumn() - first());
    return key.getSortOrder() == SortOrder.DESCENDING ? column.order().reversed() : column.order();
  }

  private void fitColumns() {
    widths.reset();
    for (int index = 0; index < getColumnCount(); index++) {
      TableColumn column = getColumnModel().getColumn(index);
      if (index < first()) {
        column.setMinWidth(UIScale.scale(32));
        column.setMaxWidth(UIScale.scale(32));
        continue;
      }
      widths.fit(index, columns.get(index - first()).numeric());
      column.setHeaderRenderer(header(columns.get(index - first()).numeric()));
    }
  }

  private static TableCellRenderer header(boolean numeric) {
    return (table, title, selected, focused, row, column) -> {
      JLabel label =
          (JLabel)
              table
                  .getTableHeader()
                  .getDefaultRenderer()
                  .getTableCellRendererComponent(table, title, selected, focused, row, column);
      label.setHorizontalAlignment(numeric ? SwingConstants.RIGHT : SwingConstants.LEFT);
      return CellText.fit(label, table, column, false);
    };
  }

  private int first() {
    return ticks == null ? 0 : 1;
  }

  @Override
  public TableCellRenderer getCellRenderer(int row, int column) {
    return this::render;
  }

  private Component render(
      JTable table, Object value, boolean selected, boolean focused, int row, int index) {
    if (ticks != null && index == 0) {
      JToggleButton mark = ticks.mark();
      mark.setSelected(ticks.ticked().test(rows.get(row)));
      mark.setHorizontalAlignment(SwingConstants.CENTER);
      mark.setOpaque(true);
      mark.setBackground(
          new Color((selected ? getSelectionBackground() : getBackground()).getRGB()));
      mark.getAccessibleContext().setAccessibleName(columns.get(0).text().apply(rows.get(row)));
      return mark;
    }
    Column<T> column = columns.get(index - first());
    cell.getTableCellRendererComponent(table, value, selected, focused, row, index);
    cell.setForeground(Themes.colour(column.tone().apply(rows.get(row))));
    cell.setHorizontalAlignment(column.numeric() ? SwingConstants.RIGHT : SwingConstants.LEFT);
    widths.makeRoomFor(cell.getText(), index, column.numeric());
    return wrapped != null && !column.numeric() && wrapped.wraps(cell.getText(), index)
        ? wrapped.render(cell)
        : CellText.fit(cell, this, index, column.numeric());
  }

  /** Text is wider on a scaled screen, which a table knows only once it is in a window. */
  @Override
  public void addNotify() {
    super.addNotify();
    fitColumns();
    repaintWhenScrolled(this);
    repaintWhenScrolled(getTableHeader());
  }

  /**
   * A cell's text depends on how much of it is in view, so a pane must not just move its pixels.
   */
  private static void repaintWhenScrolled(@Nullable Component part) {
    for (Component around = part; around != null; around = around.getParent()) {
      if (around instanceof JViewport viewport) {
        viewport.setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
      }
    }
  }

  @Override
  public void doLayout() {
    super.doLayout();
    if (wrapped != null) {
      wrapped.fitHeights();
    }
  }

  @Override
  public void updateUI() {
    super.updateUI();
    // JTable's constructor calls this before any field is set.
    if (cell != null) {
      cell.updateUI();
      if (ticks != null) {
        ticks.mark().updateUI();
      }
    }
  }

  /** The whole text of a cell that is cut short. */
  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    int row = rowAtPoint(event.getPoint());
    int column = columnAtPoint(event.getPoint());
    if (row < 0 || column < first()) {
      return null;
    }
    String text = String.valueOf(getValueAt(row, column));
    int inView = getCellRect(row, column, true).intersection(getVisibleRect()).width;
    return widths.widthOf(text) > inView ? Widgets.tip(text) : null;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return widths.fitIn(getParent().getWidth());
  }

  /**
   * Only holds the column that the header shows as sorted. Swing would sort on the event thread,
   * which 100,000 rows would freeze.
   */
  private final class SortKeys extends TableRowSorter<Model> {
    SortKeys() {
      super(model);
    }

    @Override
    public void sort() {}

    /** Ascending, descending, and then the original order. */
    @Override
    public void toggleSortOrder(int column) {
      SortKey up = new SortKey(column, SortOrder.ASCENDING);
      SortKey down = new SortKey(column, SortOrder.DESCENDING);
      List<? extends SortKey> before = getSortKeys();
      setSortKeys(before.contains(down) ? List.of() : List.of(before.contains(up) ? down : up));
      sortRows();
    }
  }

  private final class Model extends AbstractTableModel {
    @Override
    public int getRowCount() {
      return rows.size();
    }

    @Override
    public int getColumnCount() {
      return first() + columns.size();
    }

    @Override
    public String getColumnName(int index) {
      return index < first() ? "" : columns.get(index - first()).title();
    }

    @Override
    public Object getValueAt(int row, int index) {
      return ticks != null && index == 0
          ? ticks.ticked().test(rows.get(row))
          : columns.get(index - first()).text().apply(rows.get(row));
    }
  }
}
