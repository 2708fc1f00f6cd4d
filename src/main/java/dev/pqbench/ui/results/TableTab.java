package dev.pqbench.ui.results;

import dev.pqbench.app.Comparisons;
import dev.pqbench.common.Message;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.report.comparison.ComparisonTables;
import dev.pqbench.report.rows.ExactResults;
import dev.pqbench.report.rows.ReadableResults;
import dev.pqbench.report.table.Table;
import dev.pqbench.results.Row;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import dev.pqbench.ui.view.Shown;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/** A sortable table, with its notes below it. */
final class TableTab extends Tab {
  private static final int MOST_NOTES = 50;
  private static final int MAX_LEAD_SENTENCES = 4;

  private final Function<ShownResults, Page> tabulate;
  private final Grid<Integer> grid;
  private final JTextArea notes;
  private final JTextArea lead = Widgets.named(Widgets.prose("", "strong"), "The machine");

  private final String name;
  private @Nullable Row wanted;

  /** A table, the sentences that go above it, and the same table for programs. */
  private record Page(List<String> lead, Table table, Supplier<Table> exact) {}

  private TableTab(
      String name, String notesName, int notesHeight, Function<ShownResults, Page> tabulate) {
    this.name = name;
    this.tabulate = tabulate;
    grid = new Grid<>(name, null);
    notes = Widgets.page(notesName, "muted");
    JPanel content = Widgets.panel("insets 0, fillx, wrap", "[grow, fill]", "");
    content.add(lead, "w 0:100");
    content.add(Widgets.scroll(grid), "grow, pushy");
    content.add(Widgets.scroll(notes), "w 0:100, h 40:" + notesHeight + ":22%");
    addContent(content);
  }

  static TableTab results() {
    return new TableTab(
        "Results",
        "Notes on the results",
        70,
        shown ->
            new Page(
                List.of(),
                ReadableResults.wide(shown.required(), WindowWords::of),
                () -> ExactResults.of(shown.required())));
  }

  static TableTab comparisons() {
    return new TableTab(
        "Comparisons",
        "How to read the comparisons",
        110,
        shown -> {
          ComparisonResults compared = Comparisons.assess(shown.required(), shown.compareOptions());
          return new Page(
              Stream.of(compared.shortfalls(), Message.texts(compared.leadingNotes()))
                  .flatMap(List::stream)
                  .map(WindowWords::of)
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
          Table table = page.table();
          lead.setText(
              page.lead().stream().limit(MAX_LEAD_SENTENCES).collect(Collectors.joining("\n")));
          lead.setVisible(!page.lead().isEmpty());
          grid.show(table.columns(), table.positions());
          notes.setText(WindowWords.lines(table.notes().stream().limit(MOST_NOTES).toList()));
          notes.setCaretPosition(0);
          selectWanted(shown);
        });
  }

  @Override
  Shown shown(Supplier<ShownResults> results) {
    return Shown.table(
        name.toLowerCase(Locale.ROOT),
        () -> tabulate.apply(results.get()).exact().get(),
        () -> tabulate.apply(results.get()).table());
  }

  /** Selects this row the next time that the table of results is shown. */
  void goTo(Row row) {
    wanted = row;
  }

  @SuppressWarnings("ReferenceEquality") // two files can have equal rows
  private void selectWanted(ShownResults shown) {
    if (wanted != null) {
      grid.select(
          (int)
              shown.sets().stream()
                  .flatMap(set -> set.rows().stream())
                  .takeWhile(row -> row != wanted)
                  .count());
      wanted = null;
    }
  }
}
