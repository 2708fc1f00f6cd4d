package dev.pqbench.formats.text;

import dev.pqbench.common.BadInputException;
import dev.pqbench.results.store.Csv;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table, with cells found by the name that their reader gave each column.
 *
 * @param untrimmed the {@code values} with those outer spaces that are not padding
 */
public record Cells(
    Map<String, Integer> columns,
    List<String> values,
    List<String> untrimmed,
    NumberReader numbers) {
  /** The cell's text; empty if the column is not there. */
  public String text(String key) {
    Integer index = columns.get(key);
    return index == null || index >= values.size() ? "" : Csv.unguard(values.get(index));
  }

  /** The text of a cell in which outer spaces count, as in a parameter's value. */
  public String exact(String key) {
    Integer index = columns.get(key);
    return index == null || index >= untrimmed.size() ? "" : Csv.unguard(untrimmed.get(index));
  }

  /** A number that is not negative. */
  public @Nullable Double amount(String key) {
    Double value = signed(key);
    if (value != null && value < 0) {
      throw problem(key, "is negative");
    }
    return value;
  }

  public @Nullable Double signed(String key) {
    return parse(text(key), key);
  }

  /** A number in one of this row's cells, or in a part of one. */
  public @Nullable Double parse(String number, String title) {
    try {
      return numbers.parse(number);
    } catch (FileText.LineException ofAnotherLine) {
      throw ofAnotherLine;
    } catch (BadInputException e) {
      throw e.in(title);
    }
  }

  public @Nullable Long whole(String key) {
    Double value = amount(key);
    if (value != null && (value != Math.rint(value) || value > Long.MAX_VALUE / 2.0)) {
      throw problem(key, "is not a whole number");
    }
    return value == null ? null : value.longValue();
  }

  public @Nullable Integer count(String key) {
    Long value = whole(key);
    if (value != null && value > Integer.MAX_VALUE) {
      throw problem(key, "is too large");
    }
    return value == null ? null : value.intValue();
  }

  /** An error that names a column and quotes its cell. */
  public BadInputException problem(String key, String cause) {
    return new BadInputException(key + ": " + FileText.quote(text(key)) + " " + cause);
  }

  Cells with(String key, String text) {
    List<String> changed = new ArrayList<>(values);
    changed.set(Objects.requireNonNull(columns.get(key)), text);
    return new Cells(columns, changed, untrimmed, numbers);
  }

  public int threads() {
    int threads = Objects.requireNonNullElse(count("threads"), 1);
    if (threads == 0) {
      throw new BadInputException("threads: there must be at least one");
    }
    return threads;
  }
}
