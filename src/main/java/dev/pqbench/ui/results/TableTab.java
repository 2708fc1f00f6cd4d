package dev.pqbench.ui.results;

import dev.pqbench.app.Comparisons;
import dev.pqbench.common.Message;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.report.comparison.ComparisonTables;
import dev.pqbench.report.rows.ExactResults;
import dev.pqbench.report.rows.ReadableResults;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.WideTable;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import dev.pqbench.ui.view.Shown;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A sortable table of the columns that fit, above the selected row's note and its own notes. */
final class TableTab extends Tab {
  private static final int MOST_NOTES = 50;
  private static final int MOST_LEAD_SENTENCES = 4;

  private final Function<ShownResults, Page> tabulate;
  private final Grid<Integer> grid;
  private final JScrollPane pane;
  private final ColumnChoice columns = new ColumnChoice(this::arrange);
  private final JTextArea notes;
  private final JTextArea lead =
      Widgets.named(Widgets.prose("", "warning"), "Warning on the table");
  private final JTextArea rowNote = Widgets.page("Note of the row", "plain");
  private final JScrollPane rowNotePane = Widgets.scroll(rowNote);
  private final String name;
  private @Nullable Row wanted;
  private @Nullable WideTable wide;
  private List<Column<Integer>> arranged = List.of();

  /** A table, the sentences that go above it, and the same table for programs. */
  private record Page(List<Message> lead, WideTable table, Supplier<Table> exact) {}

  private TableTab(
      UiContext context, String name, String notesName, Function<ShownResults, Page> tabulate) {
    super(context);
    this.name = name;
    this.tabulate = tabulate;
    grid = new Grid<>(name, null);
    pane = Widgets.scroll(grid);
    notes = Widgets.page(notesName, "muted");
    JPanel head = Widgets.panel("insets 0, fillx", "[grow, fill][]", "[bottom]");
    head.add(lead, "w 0:100");
    head.add(columns);
    JPanel foot = Widgets.panel("insets 0, fill", "", "[grow, fill]");
    foot.add(rowNotePane, "w 0:100, growx, pushx");
    foot.add(Widgets.scroll(notes), "w 0:100, growx, pushx");
    rowNotePane.setVisible(false);
    JPanel content = Widgets.panel("insets 0, fillx, wrap", "[grow, fill]", "");
    content.add(head, "wmin 0");
    content.add(pane, "grow, pushy");
    content.add(foot, "w 0:100, h 40:90:22%");
    addContent(content);
    grid.getSelectionModel().addListSelectionListener(event -> showRowNote());
    pane.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            arrange();
          }
        });
  }

  static TableTab results(UiContext context) {
    return new TableTab(
        context,
        "Results",
        "Notes on the results",
        shown ->
            new Page(
                List.of(),
                ReadableResults.wide(shown.required(), WindowWords::of),
                () -> ExactResults.of(shown.required())));
  }

  static TableTab comparisons(UiContext context) {
    return new TableTab(
        context,
        "Comparisons",
        "How to read the comparisons",
        shown -> {
          ComparisonResults compared = Comparisons.assess(shown.required(), shown.compareOptions());
          return new Page(
              Stream.of(
                      compared.shortfalls(),
                      Message.texts(compared.leadingNotes()),
                      Message.texts(compared.copies()))
                  .flatMap(List::stream)
                  .toList(),
              ComparisonTables.wide(compared, WindowWords::of),
              () -> ComparisonTables.exact(compared));
        });
  }

  @Override
  void show(ShownResults shown) {
    compute(
        () -> tabulate.apply(shown),
        page -> {
          wide = page.table();
          lead.setText(WindowWords.lines(page.lead().stream().limit(MOST_LEAD_SENTENCES).toList()));
          grid.clearSelection();
          arrange();
          notes.setText(
              WindowWords.lines(page.table().table().notes().stream().limit(MOST_NOTES).toList()));
          notes.setCaretPosition(0);
          selectWanted(shown);
        });
  }

  /** A ratio means little in a document without the two times, so those go with it at any width. */
  @Override
  Shown shown(Supplier<ShownResults> results) {
    boolean inView = isShowing() && !isBehind();
    BiPredicate<WideTable, String> chosen =
        inView
            ? columns.visibleAnd(List.of(Metric.MEAN.heading(), ComparisonTables.AGAINST))
            : columns.unlimited();
    List<Integer> order = grid.rows();
    return Shown.table(
        name.toLowerCase(Locale.ROOT),
        () -> tabulate.apply(results.get()).exact().get(),
        () -> {
          Page page = tabulate.apply(results.get());
          WideTable all = page.table();
          Table excerpt =
              all.excerpt(
                  title -> chosen.test(all, title),
                  inView && order.size() == all.table().size() ? order : all.table().positions());
          return excerpt.withNotes(
              Stream.concat(page.lead().stream(), excerpt.notes().stream()).toList());
        });
  }

  /** Selects this row the next time that the table of results is shown. */
  void goTo(Row row) {
    wanted = row;
  }

  private void arrange() {
    if (wide == null) {
      return;
    }
    List<Integer> rows = wide.table().positions();
    int room =
        SwingUtilities.calculateInnerArea(pane, null).width
            - pane.getVerticalScrollBar().getPreferredSize().width;
    List<Column<Integer>> fitting = columns.fit(wide, column -> grid.widthOf(column, rows), room);
    if (!fitting.equals(arranged)) {
      arranged = fitting;
      Optional<Integer> selected = grid.selected();
      grid.show(fitting, rows);
      selected.ifPresent(grid::select);
    }
  }

  private void showRowNote() {
    WideTable all = wide;
    List<Message> own =
        all == null
            ? List.of()
            : grid.selected()
                .filter(at -> at < all.table().size())
                .map(all.notesOfRow()::apply)
                .orElse(List.of());
    rowNote.setText(
        "This row: " + own.stream().map(WindowWords::of).collect(Collectors.joining("; ")));
    rowNote.setCaretPosition(0);
    rowNotePane.setVisible(!own.isEmpty());
    revalidate();
  }

  @SuppressWarnings("ReferenceEquality") // two files can have equal rows
  private void selectWanted(ShownResults shown) {
    if (wanted != null) {
      grid.select((int) ResultFile.rowsOf(shown.sets()).takeWhile(row -> row != wanted).count());
      wanted = null;
    }
  }
}
