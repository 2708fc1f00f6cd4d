package dev.pqbench.formats.text;

import dev.pqbench.common.BadInputException;
import dev.pqbench.results.store.Csv;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table, with cells found by their column's {@link Sheet#key}.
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
    return index == null ? "" : text(index);
  }

  public String text(int index) {
    return index < values.size() ? Csv.unguard(values.get(index)) : "";
  }

  /** The text of a cell in which outer spaces count, as in a parameter's value. */
  public String exact(String key) {
    Integer index = columns.get(key);
    return index == null || index >= untrimmed.size() ? "" : Csv.unguard(untrimmed.get(index));
  }

  /** A number that is not negative. */
  public @Nullable Double amount(String key, String title) {
    Double value = signed(key, title);
    if (value != null && value < 0) {
      throw new BadInputException(title + ": " + FileText.quote(text(key)) + " is negative");
    }
    return value;
  }

  public @Nullable Double signed(String key, String title) {
    return parse(text(key), title);
  }

  /** A number in one of this row's cells, or in a part of one. */
  public @Nullable Double parse(String number, String title) {
    try {
      return numbers.parse(number);
    } catch (FileText.LineException ofAnotherLine) {
      throw ofAnotherLine;
    } catch (BadInputException e) {
      throw new BadInputException(title + ": " + e.getMessage(), e);
    }
  }

  public @Nullable Long whole(String key, String title) {
    Double value = amount(key, title);
    if (value != null && (value != Math.rint(value) || value > Long.MAX_VALUE / 2.0)) {
      throw new BadInputException(
          title + ": " + FileText.quote(text(key)) + " is not a whole number");
    }
    return value == null ? null : value.longValue();
  }

  public @Nullable Integer count(String key, String title) {
    Long value = whole(key, title);
    if (value != null && value > Integer.MAX_VALUE) {
      throw new BadInputException(title + ": " + FileText.quote(text(key)) + " is too large");
    }
    return value == null ? null : value.intValue();
  }

  Cells with(String key, String text) {
    List<String> changed = new ArrayList<>(values);
    changed.set(Objects.requireNonNull(columns.get(key)), text);
    return new Cells(columns, changed, untrimmed, numbers);
  }

  public int threads() {
    int threads = Objects.requireNonNullElse(count("threads", "threads"), 1);
    if (threads == 0) {
      throw new BadInputException("threads: there must be at least one");
    }
    return threads;
  }
}
