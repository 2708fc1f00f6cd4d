package dev.pqbench.report.rows;

import dev.pqbench.pqc.totals.TotalResults;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.results.ResultColumn;
import dev.pqbench.results.ResultFile;
import java.util.List;

/**
 * Results for programs: the columns of {@code results.csv}, and {@code source} for several files.
 */
public final class ExactResults {
  private ExactResults() {}

  public static Table of(List<ResultFile> files) {
    return columns(files).buildWithAllColumns();
  }

  public static Table totals(TotalResults totals) {
    return columns(totals.files())
        .exact(
            "corrected_ratio",
            one -> totals.ratioOf(one.row()).map(TotalResults.Ratio::ratio).orElse(null))
        .text(
            "baseline",
            one -> totals.ratioOf(one.row()).map(TotalResults.Ratio::baseline).orElse(""))
        .buildWithAllColumns();
  }

  /** {@code source} keeps the position that it was released in. */
  private static TableBuilder<SourcedRow> columns(List<ResultFile> files) {
    List<ResultColumn> all = ResultColumn.ALL;
    int source = all.indexOf(ResultColumn.TURNS);
    TableBuilder<SourcedRow> table =
        new TableBuilder<>(SourcedRow.all(files)).csv(all.subList(0, source), SourcedRow::row);
    return (files.size() > 1 ? table.text("source", SourcedRow::source) : table)
        .csv(all.subList(source, all.size()), SourcedRow::row);
  }
}
