package dev.pqbench.report.table;

import dev.pqbench.common.Message;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultColumn;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Builds a table with a row for each item. The functions are called when the table is shown. */
public final class TableBuilder<T> {
  private final List<T> items;
  private final List<Column<T>> columns = new ArrayList<>();

  public TableBuilder(List<T> items) {
    this.items = List.copyOf(items);
  }

  public TableBuilder<T> add(Column<T> column) {
    columns.add(column);
    return this;
  }

  public TableBuilder<T> text(String title, Function<T, String> cell) {
    return add(Column.text(title, cell));
  }

  /** Numbers that are already text. The window would sort them as text. */
  public TableBuilder<T> number(String title, Function<T, String> cell) {
    return add(Column.of(title, true, cell));
  }

  public TableBuilder<T> number(
      String title, Function<T, @Nullable Number> number, DoubleFunction<String> format) {
    return add(Column.number(title, number, format));
  }

  /** Numbers with every digit, for programs. */
  public TableBuilder<T> exact(String title, Function<T, @Nullable Number> number) {
    return number(title, number, String::valueOf)
        .reading(item -> ResultColumn.exact(number.apply(item)));
  }

  public TableBuilder<T> metric(String title, Metric metric, Function<T, Row> row) {
    return add(Column.metric(title, metric, item -> metric.of(row.apply(item))));
  }

  /** Columns as {@code results.csv} has them. */
  public TableBuilder<T> csv(List<ResultColumn> wanted, Function<T, Row> row) {
    wanted.forEach(one -> add(Column.of(one.title(), one.numeric(), row.andThen(one::cell))));
    return this;
  }

  /** Adds columns about a part of each item. They are empty where an item lacks it. */
  public <U> TableBuilder<T> about(
      Function<T, @Nullable U> part, UnaryOperator<TableBuilder<U>> adding) {
    adding.apply(new TableBuilder<U>(List.of())).columns.forEach(column -> add(column.from(part)));
    return this;
  }

  /** Colours the column that was added last. */
  public TableBuilder<T> toned(Function<T, Tone> tone) {
    return add(columns.remove(columns.size() - 1).toned(tone));
  }

  /** Gives the column that was added last other text, and keeps its order. */
  public TableBuilder<T> reading(Function<T, String> cell) {
    return add(columns.remove(columns.size() - 1).reading(cell));
  }

  /** Leaves out the columns that would be empty. */
  public Table build(List<String> notes) {
    return Table.of(
        items,
        columns.stream().filter(one -> one.isFilledIn(items)).toList(),
        Message.texts(notes));
  }

  /** Keeps every column, so that a script can rely on them. */
  public Table buildWithAllColumns() {
    return Table.of(items, columns, List.of());
  }
}
