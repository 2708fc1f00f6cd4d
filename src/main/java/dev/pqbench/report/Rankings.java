package dev.pqbench.report;

import dev.pqbench.analysis.CompareOptions;
import dev.pqbench.analysis.Comparer;
import dev.pqbench.analysis.Comparison;
import dev.pqbench.analysis.Verdict;
import dev.pqbench.results.ResultSet;
import dev.pqbench.results.Row;
import dev.pqbench.results.Units;
import dev.pqbench.results.What;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Which provider or JVM runs each case fastest, where a run has several. */
public final class Rankings {
  private static final int MOST_SENTENCES = 24;

  private Rankings() {}

  /**
   * A sentence for each case; none for a lone algorithm in two places, which the findings cover.
   */
  public static List<String> of(ResultSet results) {
    Map<What, List<Row>> places =
        results.rows().stream()
            .filter(row -> row.timing().meanNs() != null && !row.fromSmokeRun())
            .collect(Collectors.groupingBy(Row::what, LinkedHashMap::new, Collectors.toList()));
    boolean severalAlgorithms =
        places.keySet().stream().map(What::algorithm).distinct().count() > 1;
    return places.values().stream()
        .filter(rows -> rows.size() > (severalAlgorithms ? 1 : 2))
        .limit(MOST_SENTENCES)
        .flatMap(rows -> sentence(rows).stream())
        .toList();
  }

  private static Optional<String> sentence(List<Row> rows) {
    List<Row> fastestFirst =
        rows.stream()
            .sorted(
                Comparator.comparingDouble(row -> Objects.requireNonNull(row.timing().meanNs())))
            .toList();
    List<Comparison> behind =
        Comparer.compare(
            List.of(new ResultSet("", fastestFirst, null, List.of())), CompareOptions.DEFAULT);
    if (behind.isEmpty()) {
      return Optional.empty();
    }
    What what = rows.get(0).what();
    return Optional.of(
        "%s %s%s%s: %s leads; times relative to it: %s."
            .formatted(
                what.algorithm(),
                what.operation(),
                what.payloadBytes() == null ? "" : ", " + Units.payload(what.payloadBytes()),
                what.threads() == 1 ? "" : ", " + what.threads() + " threads",
                behind.get(0).baselineLabel(),
                behind.stream().map(Rankings::place).collect(Collectors.joining(", "))));
  }

  private static String place(Comparison one) {
    String figure = one.label() + " " + Ratios.ratio(Objects.requireNonNull(one.ratio()));
    if (one.low() == null || one.high() == null) {
      return figure;
    }
    return figure
        + " ("
        + Ratios.range(one.low(), one.high())
        + (one.verdict() == Verdict.SLOWER ? ")" : ", a tie)");
  }
}
