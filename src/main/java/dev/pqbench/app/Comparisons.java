package dev.pqbench.app;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.compare.Baseline;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.MissingCase;
import dev.pqbench.compare.NamedRow;
import dev.pqbench.report.comparison.Findings;
import dev.pqbench.report.comparison.OverheadNotes;
import dev.pqbench.report.comparison.ProviderRankings;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The use cases of comparing results. */
public final class Comparisons {
  private Comparisons() {}

  /**
   * As {@link #assess}, for a gate. Where a side lacks cases or figures, that is the gate's answer
   * and no mistake of the user's.
   */
  public static ComparisonResults forGate(List<ResultFile> results, CompareOptions options) {
    ComparisonResults compared = ComparisonResults.of(results, options);
    if (results.size() == 1
        && options.baseline() == null
        && compared.shortfalls().isEmpty()
        && compared.comparisons().stream().anyMatch(Comparisons::isWithinOneJar)) {
      throw new BadInputException(
          "%s has only one build of its benchmarks, so there is no before and after to gate. Add the other run, or name the row to beat with %s, such as %s.",
          results.get(0).name(), Option.BASELINE, keyOfBaseline(compared.comparisons().get(0)));
    }
    boolean hasAnswer =
        compared.comparisons().isEmpty()
            ? !compared.missing().isEmpty() || !compared.shortfalls().isEmpty()
            : !results.stream().allMatch(set -> lacks(set, options.metric()));
    return hasAnswer ? compared : requireRatios(results, compared);
  }

  /**
   * The comparisons with their warnings and summaries.
   *
   * @throws BadInputException if nothing pairs up, or no row has the figure to compare
   */
  public static ComparisonResults assess(List<ResultFile> results, CompareOptions options) {
    return requireRatios(results, ComparisonResults.of(results, options));
  }

  private static ComparisonResults requireRatios(
      List<ResultFile> results, ComparisonResults compared) {
    CompareOptions options = compared.options();
    if (compared.comparisons().isEmpty()) {
      throw new BadInputException(
          "nothing to compare: %s",
          compared.missing().stream()
              .filter(one -> results.size() == 1 && one.cause() == MissingCase.Cause.DROPPED)
              .findFirst()
              .map(one -> one.sentence().then("%s says what each build ran.", Command.SHOW))
              .orElseGet(() -> whyNoPairs(results, options)));
    }
    Metric quantity = options.metric();
    for (ResultFile set : results) {
      if (quantity != Metric.MEAN && lacks(set, quantity)) {
        throw new BadInputException(
            "%s has no %s; %s records it.",
            set.name(),
            quantity.noun(),
            quantity.kind() == Metric.Kind.TIME
                ? Message.of("a run with %s sample", Option.MODE)
                : quantity == Metric.ALLOCATION
                    ? "every pqbench run, and JMH with -prof gc,"
                    : Command.RUN.line());
      }
    }
    return compared;
  }

  /** A run's own comparisons, of which there may be none. */
  public static ComparisonResults within(ResultFile results) {
    return ComparisonResults.of(List.of(results), CompareOptions.DEFAULT);
  }

  /** The plain sentences that end a run, from its comparisons; none if there are none. */
  public static List<String> findings(ResultFile results, ComparisonResults compared) {
    List<String> findings = Findings.of(compared);
    return findings.isEmpty()
        ? findings
        : Stream.of(
                compared.differences(),
                ProviderRankings.of(compared),
                OverheadNotes.of(results),
                findings,
                compared.warnings())
            .flatMap(List::stream)
            .toList();
  }

  private static boolean isWithinOneJar(Comparison one) {
    return one.row().glossary().buildsHoldBenchmarks()
        && one.row().where().equals(one.baseline().where());
  }

  private static boolean lacks(ResultFile set, Metric quantity) {
    List<NamedRow> measured = NamedRow.measured(set);
    return !measured.isEmpty()
        && measured.stream().allMatch(one -> quantity.positive(one.row()) == null);
  }

  private static Message whyNoPairs(List<ResultFile> results, CompareOptions options) {
    for (ResultFile set : results) {
      if (NamedRow.measured(set).isEmpty()) {
        return Message.of("no case in %s has a figure; %s says why.", set.name(), Command.SHOW);
      }
    }
    if (results.size() == 1 && Baseline.CLASSICAL.equals(options.baseline())) {
      return Message.text(
          "no two of these rows do the same operation for the same job. Keep the classical schemes among them.");
    }
    Baseline baseline = options.keyedBaseline();
    if (baseline != null) {
      return Message.of("no row differs from a baseline row in its %s alone.", baseline.key());
    }
    if (results.size() == 1) {
      return Message.of(
          "no two rows of %s time the same task. Add a second file, or name an operation in %s, such as operation=%s.",
          results.get(0).name(), Option.BASELINE, results.get(0).rows().get(0).what().operation());
    }
    String examples =
        results.stream()
            .flatMap(
                set ->
                    NamedRow.measured(set).stream()
                        .limit(1)
                        .map(first -> set.name() + " starts with '" + first.name() + "'"))
            .collect(Collectors.joining("; "));
    return Message.of(
            "the first file has none of the others' cases, with the same algorithm, operation, payload, threads, mode and params (%s).",
            examples)
        .then("%s renames rows;", Option.MAP)
        .then("%s compares rows that differ in one key, such as provider=jdk.", Option.BASELINE);
  }

  /** What sets a comparison's baseline apart: a parameter's value, or else its operation. */
  private static String keyOfBaseline(Comparison one) {
    CaseKey baseline = one.baseline().what();
    return baseline.params().entrySet().stream()
        .filter(param -> !param.getValue().equals(one.row().param(param.getKey())))
        .map(param -> param.getKey() + "=" + param.getValue())
        .findFirst()
        .orElse("operation=" + baseline.operation());
  }
}
