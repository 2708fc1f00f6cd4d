package dev.pqbench.ui.results;

import dev.pqbench.common.Names;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One value of a dimension, by which rows are filtered and a baseline is chosen.
 *
 * @param param the parameter's name, where the dimension is that of parameters; else empty
 */
record DimensionValue(Dimension dimension, String param, String text) {
  /** The dimensions that the window lists, in order. */
  static final List<Dimension> OFFERED =
      List.of(
          Dimension.ALGORITHM,
          Dimension.OPERATION,
          Dimension.PAYLOAD,
          Dimension.PARAMS,
          Dimension.PROVIDER,
          Dimension.JVM,
          Dimension.THREADS,
          Dimension.MODE);

  /** Past this many values a list is of no use; the search field still finds them. */
  private static final int MOST_VALUES = 300;

  private static final int MOST_PARAMS = 20;

  /** The values of every dimension and parameter in which these rows differ. */
  static List<DimensionValue> in(List<ResultFile> sets) {
    List<Row> rows = ResultFile.rowsOf(sets).toList();
    List<String> params =
        rows.stream()
            .flatMap(row -> row.what().params().keySet().stream())
            .distinct()
            .limit(MOST_PARAMS)
            .toList();
    List<DimensionValue> values = new ArrayList<>();
    for (Dimension dimension : OFFERED) {
      for (String param : dimension == Dimension.PARAMS ? params : List.of("")) {
        DimensionValue kind = new DimensionValue(dimension, param, "");
        Map<DimensionValue, Long> ranks = new LinkedHashMap<>();
        rows.stream()
            .takeWhile(row -> ranks.size() <= MOST_VALUES + 1)
            .forEach(row -> ranks.putIfAbsent(kind.of(row), rank(dimension, row)));
        ranks.remove(kind);
        if (ranks.size() > 1 && ranks.size() <= MOST_VALUES) {
          ranks.entrySet().stream()
              .sorted(Map.Entry.comparingByValue())
              .map(Map.Entry::getKey)
              .forEach(values::add);
        }
      }
    }
    return values;
  }

  /** The row's value of the same dimension or parameter. */
  DimensionValue of(Row row) {
    return new DimensionValue(
        dimension, param, param.isEmpty() ? dimension.of(row) : row.param(param));
  }

  /** For a narrow list, where a JVM's variant has to come before its long name. */
  String label() {
    String variant = dimension == Dimension.JVM ? JvmChoice.variantIn(text) : "";
    return variant.isEmpty() ? text : variant + ", " + JvmChoice.jdkIn(text);
  }

  /** As {@code --baseline} takes it. */
  String key() {
    return param.isEmpty() ? Names.id(dimension) : param;
  }

  String title() {
    return param.isEmpty() ? dimension.title() : param;
  }

  /** Payloads are listed by size, and everything else as it comes. */
  private static long rank(Dimension dimension, Row row) {
    return dimension == Dimension.PAYLOAD
        ? Objects.requireNonNullElse(row.what().payloadBytes(), 0L)
        : 0;
  }
}
