package dev.pqbench.cli;

import dev.pqbench.app.Comparisons;
import dev.pqbench.app.Explanations;
import dev.pqbench.app.options.Converters;
import dev.pqbench.app.options.GateOptions;
import dev.pqbench.common.Names;
import dev.pqbench.compare.Baseline;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.StatisticalTest;
import dev.pqbench.plan.Gate;
import dev.pqbench.report.comparison.ChangeSummary;
import dev.pqbench.report.comparison.Explanation;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.stats.Correction;
import java.util.Iterator;
import java.util.List;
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
      converter = Converters.Percent.class,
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
  @Mixin private ExplainOption explain = new ExplainOption();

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
    ComparisonOutput printer = new ComparisonOutput(this, output, layout);
    List<Explanation> explanations =
        explain.asked() ? Explanations.of(files, options, printer::tell) : List.of();
    ChangeSummary summary = new ChangeSummary(compared, chosen, explanations);

    printer.print(summary, explain.asked() || !chosen.isEmpty());
    return printer.conclude(summary);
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
}
