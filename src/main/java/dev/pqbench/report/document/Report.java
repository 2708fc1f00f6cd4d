package dev.pqbench.report.document;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.common.Remedy;
import dev.pqbench.common.Units;
import dev.pqbench.common.Versions;
import dev.pqbench.compare.Baseline;
import dev.pqbench.report.Words;
import dev.pqbench.report.rows.MeasuredSubjects;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole report, ready to be written as HTML or Markdown. */
public record Report(String title, String subtitle, List<Section> sections) {

  /** Beyond this, a page takes a browser minutes to lay out and nobody reads it. */
  private static final int MOST_ROWS = 10_000;

  public Report {
    sections = sections.stream().filter(section -> !section.blocks().isEmpty()).toList();
  }

  /** Where and how one file's figures were measured, and how to repeat that. */
  public static List<Section> provenance(ResultFile file) {
    List<ResultFile> files = List.of(file);
    return List.of(
        RunSections.environment(files), RunSections.method(files), RunSections.repeat(files));
  }

  /** Refuses results that are too large, before any work is spent on them. */
  public static void requireReportable(List<ResultFile> files) {
    int rows = files.stream().mapToInt(file -> file.rows().size()).sum();
    if (rows == 0) {
      throw new BadInputException(
          Message.of("there are no results to report.").then("%s measures some.", Command.RUN));
    }
    if (rows > MOST_ROWS) {
      throw new BadInputException(
          Message.of("a report holds %s cases, not %s.", MOST_ROWS, rows).then(Remedy.FILTER_ROWS));
    }
  }

  /**
   * The report on these results, conclusions first.
   *
   * @param baseline of its comparisons; null for the default
   * @param recommendations sentences for the conclusions
   * @param further sections to put after the comparisons, such as the charts
   */
  public static Report of(
      List<ResultFile> files,
      @Nullable Baseline baseline,
      List<String> recommendations,
      List<Section> further) {
    ComparisonSections comparisons = new ComparisonSections(files, baseline);
    List<Section> sections =
        new ArrayList<>(
            List.of(
                comparisons.conclusions(recommendations),
                comparisons.findings(),
                RunSections.environment(files),
                RunSections.method(files),
                ResultSections.perFamily(files),
                ResultSections.spread(files),
                ResultSections.sizes(files),
                comparisons.tables(),
                CheckSection.of(files)));
    // They quote commands made from the plan, and reading a plan expands the ~ in its paths.
    further.stream().map(PathRedactor::of).forEach(sections::add);
    sections.add(RunSections.repeat(files));
    List<Row> rows = ResultFile.rowsOf(files).toList();
    return new Report(
        "Benchmark of " + MeasuredSubjects.of(rows),
        "%s from %s, reported by pqbench %s"
            .formatted(
                Units.count(rows.size(), "case"),
                Words.list(files.stream().map(ResultFile::name).toList()),
                Versions.BUILD.pqbench()),
        sections);
  }
}
