package dev.pqbench.report.rows;

import dev.pqbench.common.Groups;
import dev.pqbench.common.Units;
import dev.pqbench.report.table.Column;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Disturbance;
import dev.pqbench.results.Row;
import dev.pqbench.results.SecondaryMetric;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The columns of results that are no {@link Metric}: data rates, disturbance, and what profilers
 * add.
 */
final class FurtherColumns {
  static final String DATA_RATE = "MB/s";

  private static final int MOST_SECONDARY_METRICS = 12;
  private static final String CHURN = "gc.churn";

  private FurtherColumns() {}

  /** Empty unless an operation was timed at several payloads. */
  static Optional<Column<Row>> dataRate(List<Row> rows) {
    boolean swept =
        Groups.by(rows, Dimension.OPERATION::of).values().stream()
            .anyMatch(
                same ->
                    same.stream()
                            .map(Dimension.PAYLOAD::of)
                            .filter(size -> !size.isEmpty())
                            .distinct()
                            .limit(2)
                            .count()
                        > 1);
    return swept
        ? Optional.of(Column.number(DATA_RATE, Row::megabytesPerSecond, Units::number))
        : Optional.empty();
  }

  static List<Column<Row>> secondary(List<Row> rows) {
    return rows.stream()
        .flatMap(row -> row.secondary().keySet().stream())
        .filter(name -> !name.equals(SecondaryMetric.ALLOCATION) && !name.matches("p[01]\\.\\d+"))
        .distinct()
        .sorted(
            Comparator.comparing((String name) -> name.startsWith(CHURN))
                .thenComparing(name -> name))
        .limit(MOST_SECONDARY_METRICS)
        .map(FurtherColumns::secondary)
        .toList();
  }

  /** Whether hardly anyone would miss the column with this heading. */
  static boolean isMinor(String title) {
    return title.startsWith(CHURN) || title.equals(SecondaryMetric.TEMPERATURE);
  }

  static Column<Row> disturbedTurns() {
    Function<Row, Optional<Disturbance>> met =
        row ->
            Optional.ofNullable(row.timing().disturbance()).filter(one -> one.disturbedTurns() > 0);
    return Column.<Row>number(
            "Disturbed",
            row -> met.apply(row).map(Disturbance::disturbedTurns).orElse(null),
            Units::number)
        .reading(
            row -> met.apply(row).map(one -> one.disturbedTurns() + "/" + one.turns()).orElse(""));
  }

  private static Column<Row> secondary(String name) {
    Function<Row, Optional<SecondaryMetric>> metric =
        row -> Optional.ofNullable(row.secondary().get(name));
    return Column.<Row>number(
            name, row -> metric.apply(row).map(SecondaryMetric::score).orElse(null), Units::number)
        .reading(row -> metric.apply(row).map(FurtherColumns::withUnit).orElse(""));
  }

  private static String withUnit(SecondaryMetric metric) {
    return metric.unit().equals("counts")
        ? whole(metric.score())
        : (Units.number(metric.score()) + " " + metric.unit()).strip();
  }

  static String whole(double number) {
    return String.valueOf(Math.round(number));
  }
}
