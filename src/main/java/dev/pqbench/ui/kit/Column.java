package dev.pqbench.ui.kit;

import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A column of a {@link Grid}: how a row reads in it, and how it sorts. */
public record Column<T>(
    String title,
    Function<T, String> text,
    Comparator<T> order,
    boolean numeric,
    Function<T, Tone> tone) {
  public static <T> Column<T> text(String title, Function<T, String> text) {
    return new Column<>(
        title,
        text,
        Comparator.comparing(text, String.CASE_INSENSITIVE_ORDER),
        false,
        row -> Tone.PLAIN);
  }

  /** Sorts by the number, whatever its unit; a row without one is empty, and sorts last. */
  public static <T> Column<T> number(
      String title, Measure<T> figure, DoubleFunction<String> words) {
    Function<T, String> text =
        row -> {
          Number value = figure.of(row);
          return value == null ? "" : words.apply(value.doubleValue());
        };
    Comparator<T> order =
        Comparator.comparingDouble(
            row -> {
              Number value = figure.of(row);
              return value == null ? Double.POSITIVE_INFINITY : value.doubleValue();
            });
    return new Column<>(title, text, order, true, row -> Tone.PLAIN);
  }

  /** A row's number, where it has one. */
  public interface Measure<T> {
    @Nullable Number of(T row);
  }

  public Column<T> toned(Function<T, Tone> other) {
    return new Column<>(title, text, order, numeric, other);
  }

  /** With other words, in the same order. */
  public Column<T> reading(Function<T, String> other) {
    return new Column<>(title, other, order, numeric, tone);
  }

  /** Whether it has anything to show for these rows. */
  public boolean isFilledIn(List<T> rows) {
    return rows.stream().map(text).anyMatch(cell -> !cell.isEmpty());
  }
}
