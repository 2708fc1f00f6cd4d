package dev.pqbench.cli;

import dev.pqbench.app.Comparisons;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.compare.Baseline;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.Gate;
import dev.pqbench.compare.MissingCase;
import dev.pqbench.compare.StatisticalTest;
import dev.pqbench.report.comparison.ComparisonTables;
import dev.pqbench.report.comparison.Findings;
import dev.pqbench.report.comparison.GateReport;
import dev.pqbench.report.table.Escape;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.stats.Correction;
import java.io.PrintWriter;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pqbench compare}. */
@Command(
    name = "compare",
    description =
        "Prints ratios, intervals and verdicts, within one run or against the first file.")
final class CompareCommand extends Subcommand {
  private static final int MOST_LINES_OF_A_KIND = 20;

  @Mixin private InputOptions input = new InputOptions();

  @Option(
      names = "--baseline",
      paramLabel = "KEY=VALUE",
      description =
          "Compare each row with the one that differs in this alone, such as provider=jdk. Keys:"
              + " algorithm, operation, payload, threads, mode, provider, jvm, machine, or a"
              + " parameter. Or `classical`, for the classical scheme of each job.")
  private @Nullable String baseline;

  @Option(names = "--all-pairs", description = "Compare every case with each of its rivals.")
  private boolean allPairs;

  @Option(
      names = "--metric",
      paramLabel = "METRIC",
      converter = Metrics.class,
      completionCandidates = Metrics.class,
      description = "One of ${COMPLETION-CANDIDATES} (default: mean).")
  private Metric metric = CompareOptions.DEFAULT.metric();

  @Option(
      names = "--tolerance",
      paramLabel = "PERCENT",
      converter = Percent.class,
      description = "The difference that still counts as the same (default: 2%%).")
  private double tolerance = CompareOptions.DEFAULT.tolerance();

  @Option(
      names = "--test",
      paramLabel = "TEST",
      description = "t (the default), mann-whitney, kruskal-wallis or bootstrap.")
  private StatisticalTest test = CompareOptions.DEFAULT.test();

  @Option(
      names = "--correction",
      paramLabel = "METHOD",
      description = "For the number of comparisons: holm (the default), bonferroni or none.")
  private Correction correction = CompareOptions.DEFAULT.correction();

  @Mixin private GateOptions gates = new GateOptions();
  @Mixin private FormatOption output = new FormatOption();
  @Mixin private LayoutOptions layout = new LayoutOptions();

  @Override
  public Integer call() {
    CompareOptions options =
        new CompareOptions(
            baseline == null ? null : Baseline.parse(baseline),
            tolerance,
            allPairs,
            test,
            correction,
            metric);
    List<Gate> chosen = gates.chosen();
    List<ResultFile> files = input.open(err());
    ComparisonResults compared =
        chosen.isEmpty() ? Comparisons.assess(files, options) : Comparisons.forGate(files, options);
    TableFormat format = output.format();
    PrintWriter prose = prose(format);
    compared.leadingNotes().forEach(note -> prose.println(Escape.terminal(note)));
    List<String> verdicts = format == TableFormat.TABLE ? Findings.verdicts(compared) : List.of();
    verdicts.forEach(verdict -> prose.println(Escape.terminal(verdict)));
    if (!verdicts.isEmpty()) {
      prose.println();
    }
    prose.flush();
    tell("warning: ", compared.warnings());
    if (!compared.comparisons().isEmpty() || layout.keepsExact(format)) {
      output.print(
          layout.apply(
              layout.keepsExact(format)
                  ? ComparisonTables.exact(compared)
                  : readable(compared, format),
              format),
          out());
    }
    if (format.forPrograms()) {
      Message.printed(ComparisonTables.summaries(compared)).forEach(this::say);
    }
    if (chosen.isEmpty()) {
      tell(
          "warning: ",
          compared.missing().stream()
              .filter(one -> one.cause() == MissingCase.Cause.FAILED)
              .map(one -> one.sentence().toString())
              .toList());
      return Cli.DONE;
    }
    GateReport report = GateReport.of(chosen, compared);
    tell("not ruled out: ", report.notRuledOut());
    tell("undecided: ", report.undecided());
    tell("failed: ", report.failed());
    say(report.conclusion());
    return switch (report.decision()) {
      case PASSED -> Cli.DONE;
      case UNDECIDED -> Cli.UNDECIDED;
      case FAILED -> Cli.FAILED;
    };
  }

  /** A table for a document travels alone, so it carries the warnings. */
  private static Table readable(ComparisonResults compared, TableFormat format) {
    Table table = ComparisonTables.readable(compared);
    return format == TableFormat.LATEX
        ? table.withNotes(
            Stream.of(
                    compared.shortfalls(),
                    Message.texts(compared.leadingNotes()),
                    Message.texts(compared.warnings()),
                    table.notes())
                .flatMap(List::stream)
                .toList())
        : table;
  }

  static final class Metrics implements ITypeConverter<Metric>, Iterable<String> {
    @Override
    public Metric convert(String typed) {
      return Names.parse(Metric.in(Metric.Use.COMPARE), Metric::id, typed);
    }

    @Override
    public Iterator<String> iterator() {
      return Metric.in(Metric.Use.COMPARE).stream().map(Metric::id).iterator();
    }
  }

  private void tell(String prefix, List<String> lines) {
    lines.stream().limit(MOST_LINES_OF_A_KIND).forEach(line -> say(prefix + line));
    if (lines.size() > MOST_LINES_OF_A_KIND) {
      err().println(prefix + "and " + (lines.size() - MOST_LINES_OF_A_KIND) + " more.");
    }
    err().flush();
  }

  static final class Percent implements ITypeConverter<Double> {

    @Override
    public Double convert(String typed) {
      return Units.parsePercent(typed)
          .orElseThrow(
              () ->
                  new BadInputException(
                      "'"
                          + typed
                          + "' is not a percentage. Write it with its sign, such as 5% or 0.5%."));
    }
  }
}
