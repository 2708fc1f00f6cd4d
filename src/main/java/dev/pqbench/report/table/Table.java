package dev.pqbench.report.table;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cells of plain text under a header. Whoever prints them escapes them.
 *
 * @param columns each takes the position of a row
 * @param size how many rows there are
 * @param notes sentences that belong below the table
 * @param title what it shows, for a caption; may be empty
 * @param advice the notes and headings that tell the user what to do, which a paper leaves out
 */
public record Table(
    List<Column<Integer>> columns,
    int size,
    List<Message> notes,
    String title,
    List<Message> advice) {
  public static <T> Table of(List<T> items, List<Column<T>> columns, List<Message> notes) {
    return new Table(
        columns.stream().map(column -> column.<Integer>from(items::get)).toList(),
        items.size(),
        notes,
        "",
        List.of());
  }

  public List<String> titles() {
    return columns.stream().map(Column::title).toList();
  }

  public List<Integer> positions() {
    return IntStream.range(0, size).boxed().toList();
  }

  /** A view, because as text a large file's rows would take several times the memory. */
  public List<List<String>> rows() {
    return new AbstractList<>() {
      @Override
      public List<String> get(int position) {
        return columns.stream().map(column -> column.text().apply(position)).toList();
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  public Table withNotes(List<Message> others) {
    return new Table(columns, size, others, title, advice);
  }

  /** Without its notes, and so without the marks that point to them. */
  public Table withoutNotes() {
    boolean marked = notes.stream().anyMatch(Footnotes::isNumbered);
    return withColumns(
            columns.stream()
                .filter(column -> !marked || !column.title().equals(Footnotes.COLUMN))
                .toList())
        .withNotes(List.of());
  }

  /** With further notes, which are advice. */
  public Table withAdvice(List<Message> more) {
    return new Table(
        columns,
        size,
        Stream.concat(notes.stream(), more.stream()).toList(),
        title,
        Stream.concat(advice.stream(), more.stream()).toList());
  }

  /** Whether a column's heading is among the advice. */
  boolean isAdvice(Column<Integer> column) {
    return advice.contains(Message.text(column.title()));
  }

  /** With one of its columns marked as advice. */
  public Table withAdviceIn(String heading) {
    return new Table(
        columns,
        size,
        notes,
        title,
        Stream.concat(advice.stream(), Stream.of(Message.text(heading))).toList());
  }

  public Table titled(String other) {
    return new Table(columns, size, notes, other, advice);
  }

  /**
   * With these columns, where it has them, moved up to a position: a window shows the first few.
   */
  public Table withEarly(int position, String... headings) {
    List<Column<Integer>> moved =
        Stream.of(headings)
            .flatMap(heading -> columns.stream().filter(column -> column.title().equals(heading)))
            .toList();
    List<Column<Integer>> all = new ArrayList<>(columns);
    all.removeAll(moved);
    all.addAll(Math.min(position, all.size()), moved);
    return withColumns(all);
  }

  public Table withColumns(List<Column<Integer>> others) {
    return new Table(others, size, notes, title, advice);
  }

  /**
   * With only these columns, in this order. A name is a heading, or a part of just one; letter
   * case, spaces and hyphens do not count. The marks of footnotes always stay, and a note that has
   * the heading of a dropped column as an argument goes.
   */
  public Table keeping(List<String> names) {
    List<Column<Integer>> kept =
        Stream.concat(
                names.stream().map(this::named),
                columns.stream().filter(column -> column.title().equals(Footnotes.COLUMN)))
            .distinct()
            .toList();
    List<String> dropped =
        columns.stream().filter(column -> !kept.contains(column)).map(Column::title).toList();
    return withColumns(kept)
        .withNotes(notes.stream().filter(note -> dropped.stream().noneMatch(note::names)).toList());
  }

  private Column<Integer> named(String name) {
    List<Column<Integer>> same =
        columns.stream().filter(column -> Names.same(column.title(), name)).toList();
    List<Column<Integer>> found =
        same.isEmpty()
            ? columns.stream()
                .filter(column -> Names.key(column.title()).contains(Names.key(name)))
                .toList()
            : same;
    if (found.isEmpty() || (same.isEmpty() && found.size() > 1)) {
      throw new BadInputException(
          "%s: '%s' names %s. This table has: %s.",
          Option.COLUMNS,
          name,
          found.isEmpty() ? "no column" : "several columns",
          String.join(", ", titles()));
    }
    return found.get(0);
  }
}
