package dev.pqbench.report.table;

import dev.pqbench.results.Metric;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table in the terminal, a report or the window. Only the window sorts and colours.
 *
 * @param text a row's cell, as plain text
 * @param numeric whether it is aligned right, and a number in JSON where it parses as one
 * @param amount its time or bytes, where its cells can be given in one unit
 */
public record Column<T>(
    String title,
    Function<T, String> text,
    Comparator<T> order,
    boolean numeric,
    Function<T, Tone> tone,
    @Nullable Amount<T> amount) {
  /** A row's value of a metric, in nanoseconds or bytes. */
  record Amount<T>(Metric metric, Function<T, @Nullable Number> of) {}

  public static <T> Column<T> metric(
      String title, Metric metric, Function<T, @Nullable Number> number) {
    Column<T> plain = number(title, number, metric::format);
    return new Column<>(
        title, plain.text, plain.order, true, plain.tone, new Amount<>(metric, number));
  }

  public static <T> Column<T> text(String title, Function<T, String> text) {
    return of(title, false, text);
  }

  /** Sorts by the number, whatever its unit; a row without one is empty, and sorts last. */
  public static <T> Column<T> number(
      String title, Function<T, @Nullable Number> number, DoubleFunction<String> format) {
    Function<T, String> text =
        row -> {
          Number value = number.apply(row);
          return value == null ? "" : format.apply(value.doubleValue());
        };
    Comparator<T> order =
        Comparator.comparingDouble(
            row -> {
              Number value = number.apply(row);
              return value == null ? Double.POSITIVE_INFINITY : value.doubleValue();
            });
    return new Column<>(title, text, order, true, row -> Tone.PLAIN, null);
  }

  static <T> Column<T> of(String title, boolean numeric, Function<T, String> text) {
    Comparator<T> order = Comparator.comparing(text, String.CASE_INSENSITIVE_ORDER);
    return new Column<>(title, text, order, numeric, row -> Tone.PLAIN, null);
  }

  public Column<T> toned(Function<T, Tone> other) {
    return new Column<>(title, text, order, numeric, other, amount);
  }

  /** With other text in its cells, and the same order. */
  public Column<T> reading(Function<T, String> other) {
    return new Column<>(title, other, order, numeric, tone, amount);
  }

  /** Under another heading, with cells that are final. */
  Column<T> headed(String other, Function<T, String> cell) {
    return new Column<>(other, cell, order, numeric, tone, null);
  }

  /**
   * The same column, for rows of another type that each lead to one of its own. A row that leads to
   * none is empty, and sorts last.
   */
  public <U> Column<U> from(Function<U, @Nullable T> part) {
    Function<U, Optional<T>> own = row -> Optional.ofNullable(part.apply(row));
    Amount<T> given = amount;
    return new Column<>(
        title,
        row -> own.apply(row).map(text).orElse(""),
        Comparator.comparing(part, Comparator.nullsLast(order)),
        numeric,
        row -> own.apply(row).map(tone).orElse(Tone.PLAIN),
        given == null
            ? null
            : new Amount<U>(given.metric(), row -> own.apply(row).map(given.of()).orElse(null)));
  }

  /** Whether it has anything to show for these rows. */
  public boolean isFilledIn(List<T> rows) {
    return rows.stream().map(text).anyMatch(cell -> !cell.isEmpty());
  }
}
