package dev.pqbench.app;

import dev.pqbench.charts.ChartKind;
import dev.pqbench.common.Groups;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.List;
import java.util.Optional;

/** Which chart shows some results best, and which would say nothing about them. */
public final class ChartSelection {
  /** Fewer cases often rank alike by chance. */
  private static final int FEWEST_FOR_CORRELATION = 8;

  private static final int MOST_WARMUPS = 24;

  private ChartSelection() {}

  /** The curves of one file's sweep of payloads; otherwise the cases' times, side by side. */
  public static ChartKind first(List<ResultFile> files) {
    List<Row> rows =
        ResultFile.rowsOf(files).filter(row -> row.outcome().status().hasFigures()).toList();
    List<Row> sized = rows.stream().filter(row -> row.what().payloadBytes() != null).toList();
    boolean sweep =
        files.size() == 1
            && 2 * sized.size() > rows.size()
            && Groups.by(sized, row -> Dimension.key(row, part -> part != Dimension.PAYLOAD))
                .values()
                .stream()
                .allMatch(curve -> distinct(curve, Dimension.PAYLOAD) > 1);
    return sweep ? ChartKind.PAYLOAD : ChartKind.TIME;
  }

  /** Why the chart would add nothing to the others; empty if it would. */
  static Optional<String> whyLeftOut(ChartKind kind, List<ResultFile> files) {
    List<Row> rows =
        ResultFile.rowsOf(files).filter(row -> row.outcome().status().hasFigures()).toList();
    int mostOfOneOperation =
        Groups.by(rows, Dimension.OPERATION::of).values().stream()
            .mapToInt(List::size)
            .max()
            .orElse(0);
    return Optional.of(
            switch (kind) {
              case THROUGHPUT ->
                  rows.stream().anyMatch(row -> row.what().threads() > 1)
                          || distinct(rows, Dimension.PAYLOAD) > 1
                      ? ""
                      : "With one thread and one payload, it only inverts the times.";
              case TREND ->
                  files.size() > 2 ? "" : "It needs three runs to say more than the ratios do.";
              case CORRELATION, SCATTER ->
                  mostOfOneOperation >= FEWEST_FOR_CORRELATION
                      ? ""
                      : "Fewer than "
                          + FEWEST_FOR_CORRELATION
                          + " cases of an operation often agree by chance.";
              case TOTALS ->
                  distinct(rows, Dimension.OPERATION) > 1 ? "" : "One operation is its own total.";
              case PARETO ->
                  distinct(rows, Dimension.ALGORITHM) > 2
                      ? ""
                      : "A front needs three algorithms or more.";
              case RESOURCES ->
                  rows.size() > 1 ? "" : "The table has the figures of this one case.";
              case WARMUP ->
                  rows.size() <= MOST_WARMUPS
                      ? ""
                      : "A panel for each of %d cases is more than anyone reads."
                          .formatted(rows.size());
              case LOSS -> "A report trains no network.";
              case TIME, RATIO, PAYLOAD, DISTRIBUTION, PREDICTED, RESIDUALS -> "";
            })
        .filter(reason -> !reason.isEmpty());
  }

  private static long distinct(List<Row> rows, Dimension dimension) {
    return rows.stream().map(dimension::of).filter(value -> !value.isEmpty()).distinct().count();
  }
}
