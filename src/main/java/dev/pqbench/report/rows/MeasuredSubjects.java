package dev.pqbench.report.rows;

import dev.pqbench.common.Units;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.report.Words;
import dev.pqbench.results.Row;
import java.util.List;

/** Names what some rows measured, for a title or a caption. */
public final class MeasuredSubjects {
  private static final int MOST_NAMES = 3;

  /** The family of rows that the catalog does not know. */
  private static final String OTHERS = "Other benchmarks";

  private MeasuredSubjects() {}

  /** A few algorithms, or else a few families, or else their number. */
  public static String of(List<Row> rows) {
    List<String> algorithms = rows.stream().map(row -> row.what().algorithm()).distinct().toList();
    List<String> families = rows.stream().map(MeasuredSubjects::family).distinct().toList();
    if (algorithms.size() <= MOST_NAMES) {
      return Words.list(algorithms);
    }
    return families.size() <= MOST_NAMES && !families.contains(OTHERS)
        ? Words.list(families)
        : Units.count(algorithms.size(), "algorithm");
  }

  public static String family(Row row) {
    return Catalog.find(row.what().algorithm()).map(known -> known.family().name()).orElse(OTHERS);
  }
}
