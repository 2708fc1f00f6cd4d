package dev.pqbench.compare;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.common.Units;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A baseline that the user chose, such as {@code provider=jdk}.
 *
 * @param key algorithm, operation, payload, threads, mode, provider, jvm, machine, or the name of a
 *     parameter
 */
public record Baseline(String key, String value) {
  /** The default pairs, but within a file against the classical scheme of each job. */
  public static final Baseline CLASSICAL = new Baseline(Names.id(Dimension.ALGORITHM), "classical");

  private static final int MOST_CHOICES_SHOWN = 12;

  /** Reads {@code key=value}; a bare value names an algorithm. */
  public static Baseline parse(String text) {
    if (Names.same(text, CLASSICAL.value)) {
      return CLASSICAL;
    }
    int sign = text.indexOf('=');
    return sign < 0
        ? new Baseline(Names.id(Dimension.ALGORITHM), text.strip())
        : new Baseline(text.substring(0, sign).strip(), text.substring(sign + 1).strip());
  }

  /** The form that {@link #parse} reads. */
  @Override
  public String toString() {
    return key + "=" + value;
  }

  /** The baseline in the terms of these rows: its key and value spelt as they spell them. */
  record Resolved(@Nullable Dimension dimension, String key, String value) {
    String valueOf(Row row) {
      return dimension != null ? dimension.of(row) : row.param(key);
    }

    boolean selects(Row row) {
      return valueOf(row).equals(value);
    }

    /** A key that is equal for rows whose cases differ in nothing but this column. */
    List<Object> rest(Row row) {
      Map<String, String> params = new TreeMap<>(row.what().params());
      if (dimension == null) {
        params.remove(key);
      }
      return List.of(
          Dimension.key(
              row,
              one -> Dimension.CASE.contains(one) && one != dimension && one != Dimension.PARAMS),
          params);
    }
  }

  Resolved resolve(List<Row> rows) {
    Set<String> choices = new LinkedHashSet<>();
    for (Resolved column : columns(rows)) {
      List<String> values = rows.stream().map(column::valueOf).distinct().toList();
      List<String> matches =
          Stream.<Predicate<String>>of(
                  value::equals, known -> spelledAlike(column, known), known -> part(column, known))
              .map(test -> values.stream().filter(test).toList())
              .filter(found -> !found.isEmpty())
              .findFirst()
              .orElse(List.of());
      if (matches.size() == 1) {
        return new Resolved(column.dimension(), column.key(), matches.get(0));
      }
      if (!matches.isEmpty()) {
        throw new BadInputException(
            "%s: '%s' fits more than one %s: %s. Type more of it.",
            Option.BASELINE, value, key, listed(matches));
      }
      choices.addAll(values);
    }
    throw new BadInputException(
        "%s: no row has the %s '%s'.%s The rows have: %s.",
        Option.BASELINE, key, value, Names.suggestion(value, choices), listed(choices));
  }

  /** What the key may mean. A foreign benchmark can have a parameter called "algorithm" too. */
  private List<Resolved> columns(List<Row> rows) {
    List<Resolved> columns = new ArrayList<>();
    for (Dimension dimension : Dimension.allBut(Dimension.PARAMS, Dimension.VERSION)) {
      columns.add(new Resolved(dimension, Names.id(dimension), ""));
    }
    rows.stream()
        .flatMap(row -> row.what().params().keySet().stream())
        .distinct()
        .forEach(name -> columns.add(new Resolved(null, name, "")));
    List<Resolved> named =
        columns.stream()
            .filter(
                column ->
                    Names.same(column.key(), key)
                        || (column.dimension() == Dimension.PAYLOAD
                            && Names.same(key, "payload_bytes")))
            .toList();
    if (named.isEmpty()) {
      List<String> keys = columns.stream().map(Resolved::key).distinct().toList();
      throw new BadInputException(
          "%s: '%s' is not one of %s.%s",
          Option.BASELINE, key, listed(keys), Names.suggestion(key, keys));
    }
    return named;
  }

  private boolean spelledAlike(Resolved column, String known) {
    if (column.dimension() == Dimension.PAYLOAD && value.matches("\\d{1,18}")) {
      return known.equals(Units.payload(Long.parseLong(value)));
    }
    return Names.same(known, value);
  }

  /** A JVM or a machine has a long name: "17" finds "Temurin 17.0.15", but not "25.0.17". */
  private boolean part(Resolved column, String known) {
    return (column.dimension() == Dimension.JVM || column.dimension() == Dimension.MACHINE)
        && Pattern.compile("(?i)(?<![\\w.+])" + Pattern.quote(value) + "(?!\\d)")
            .matcher(known)
            .find();
  }

  private static String listed(Collection<String> values) {
    return Names.some(
        values.stream().map(value -> value.isEmpty() ? "(none)" : value).toList(),
        MOST_CHOICES_SHOWN);
  }
}
