package dev.pqbench.report.table;

import dev.pqbench.common.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The footnotes of a table. Rows share a note's number, and a note on every row needs none. */
public final class Footnotes<T> {
  /** The heading above the marks. */
  public static final String COLUMN = "Note";

  private static final String NUMBERED = "[%s] %s";

  private final Function<T, List<Message>> notes;
  private final Map<Message, Integer> numbers = new HashMap<>();
  private final List<Message> sentences = new ArrayList<>();

  public Footnotes(List<T> rows, Function<T, List<Message>> notes) {
    this.notes = notes;
    Map<Message, Integer> counts = new LinkedHashMap<>();
    rows.forEach(row -> notes.apply(row).forEach(note -> counts.merge(note, 1, Integer::sum)));
    counts.forEach(
        (note, count) -> {
          if (count < rows.size()) {
            numbers.put(note, numbers.size() + 1);
            sentences.add(Message.of(NUMBERED, numbers.size(), note));
          } else {
            sentences.add(Message.of("All rows: %s", note));
          }
        });
  }

  /** Whether a table's note is one that some of its rows point to. */
  public static boolean isNumbered(Message note) {
    return note.sentences().get(0).template().equals(NUMBERED);
  }

  /** For a format without notes: the same table, with each mark replaced by its note. */
  public static Table spelledOut(Table table) {
    List<String> numbered =
        Message.printed(table.notes().stream().filter(Footnotes::isNumbered).toList());
    UnaryOperator<String> words =
        marks ->
            numbered.stream()
                .filter(note -> marks.contains(note.substring(0, note.indexOf(' '))))
                .map(note -> note.substring(note.indexOf(' ') + 1))
                .collect(Collectors.joining("; "));
    return table.withColumns(
        table.columns().stream()
            .map(
                column ->
                    !numbered.isEmpty() && column.title().equals(COLUMN)
                        ? column.reading(column.text().andThen(words))
                        : column)
            .toList());
  }

  /** Such as "[1][3]". */
  public String marks(T row) {
    return marksOfAll(List.of(row));
  }

  /** Each mark that any of these rows has. */
  public String marksOfAll(List<T> rows) {
    return rows.stream()
        .flatMap(row -> notes.apply(row).stream())
        .filter(numbers::containsKey)
        .distinct()
        .map(note -> "[" + numbers.get(note) + "]")
        .collect(Collectors.joining());
  }

  public List<Message> sentences() {
    return sentences;
  }
}
