package dev.pqbench.report.table;

import dev.pqbench.common.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/**
 * A table with more columns than a window shows at once.
 *
 * @param needed the headings of those without which a row cannot be read
 * @param usual those that are shown where there is room, the most useful first
 * @param notesOfRow what to know about the row at a position
 */
public record WideTable(
    Table table, List<String> needed, List<String> usual, IntFunction<List<Message>> notesOfRow) {
  /**
   * For a document: these columns, and the rows' notes as footnotes unless a column has them. It
   * has no advice.
   */
  public Table excerpt(Predicate<String> shown, List<Integer> order) {
    TableBuilder<Integer> excerpt = new TableBuilder<>(order);
    table.columns().stream().filter(column -> shown.test(column.title())).forEach(excerpt::add);
    List<String> dropped = table.titles().stream().filter(shown.negate()).toList();
    List<Message> notes = new ArrayList<>();
    if (dropped.contains(Footnotes.COLUMN)) {
      Footnotes<Integer> footnotes = new Footnotes<>(order, notesOfRow::apply);
      excerpt.text(Footnotes.COLUMN, footnotes::marks);
      notes.addAll(footnotes.sentences());
    }
    table.notes().stream()
        .filter(note -> !table.advice().contains(note))
        .filter(note -> dropped.stream().noneMatch(note::names))
        .forEach(notes::add);
    return new Table(
        excerpt.build(List.of()).columns(), order.size(), notes, table.title(), table.advice());
  }
}
