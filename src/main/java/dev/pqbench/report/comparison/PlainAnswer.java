package dev.pqbench.report.comparison;

import dev.pqbench.common.Groups;
import dev.pqbench.common.Message;
import dev.pqbench.common.Units;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.NamedRow;
import dev.pqbench.plan.Gate;
import dev.pqbench.results.Disturbance;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.RunInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What results come to: one finding for each operation.
 *
 * @param warnings what to know first, such as that the two sides ran on different JDKs
 */
public record PlainAnswer(List<Message> warnings, List<Finding> findings) {
  private static final int MOST_DIFFERENCES = 4;
  private static final int MOST_WARNINGS = 2;
  private static final int MOST_FINDINGS = 24;

  public static PlainAnswer of(List<ResultFile> files, ComparisonResults compared) {
    List<Message> warnings =
        new ArrayList<>(
            Message.texts(compared.differences().stream().limit(MOST_DIFFERENCES).toList()));
    Stream.of(
            compared.shortfalls(),
            Message.texts(compared.copies()),
            Message.texts(compared.machineNotes()))
        .forEach(kind -> kind.stream().limit(MOST_WARNINGS).forEach(warnings::add));
    List<NamedRow> measured =
        files.stream().flatMap(file -> NamedRow.measured(file).stream()).toList();
    List<Comparison> quotable = Findings.quotable(compared.comparisons().stream());
    if (measured.stream().anyMatch(one -> one.row().fromSmokeRun())) {
      warnings.add(
          Message.text(
              "A smoke run only proves that its cases work. It cannot tell which is faster."));
    } else if (quotable.isEmpty() && files.size() > 1) {
      warnings.add(
          Message.of(
              "The others have no case in common with %s, which is the baseline, so nothing is compared.",
              files.get(0).name()));
    }
    disturbed(measured).ifPresent(warnings::add);
    Map<String, List<Comparison>> rivals =
        Groups.by(Findings.rivals(compared), one -> Findings.operation(one.row()));
    List<Finding> findings =
        byOperation(measured).entrySet().stream()
            .filter(
                own -> rivals.containsKey(own.getKey()) || rivals.isEmpty() || files.size() == 1)
            // Where there is a verdict, it comes before bare times, and before what a gate has cut
            // short.
            .sorted(
                Comparator.comparing(
                    own ->
                        rivals.getOrDefault(own.getKey(), List.of()).stream()
                            .allMatch(one -> one.watched() && one.low() == null)))
            .limit(MOST_FINDINGS)
            .map(
                own ->
                    Optional.ofNullable(rivals.get(own.getKey()))
                        .map(
                            same ->
                                Verdicts.digest(
                                    same, compared.options().tolerance(), compared.family()))
                        .orElseGet(() -> TimeFindings.of(own.getValue())))
            .toList();
    return new PlainAnswer(
        warnings, Stream.concat(outcome(files).stream(), findings.stream()).toList());
  }

  private static Optional<Message> disturbed(List<NamedRow> measured) {
    long cases =
        measured.stream()
            .flatMap(one -> Stream.ofNullable(one.row().timing().disturbance()))
            .filter(Disturbance::hitMostTurns)
            .count();
    return cases == 0
        ? Optional.empty()
        : Optional.of(
            Message.of(
                "Other work disturbed most turns of %s. Measure again on a quiet machine before you quote the times.",
                Units.count(cases, "case")));
  }

  /** That of a run's own gates, on all of its rows. */
  private static Optional<Finding> outcome(List<ResultFile> files) {
    RunInfo run = files.size() == 1 && files.get(0).hidden().isEmpty() ? files.get(0).run() : null;
    List<Gate> gates = run == null ? List.of() : run.plan().request().protocol().gates();
    if (gates.isEmpty()) {
      return Optional.empty();
    }
    ChangeSummary summary =
        new ChangeSummary(ComparisonResults.of(files, CompareOptions.DEFAULT), gates, List.of());
    return Optional.of(
        new Finding(summary.headline(Markup.PLAIN), "", "The outcome of this run's gate."));
  }

  /** Where no two cases can be compared, the findings are their times. */
  public static List<String> times(List<NamedRow> measured) {
    return byOperation(measured).values().stream()
        .limit(MOST_FINDINGS)
        .map(cases -> TimeFindings.of(cases).sentences())
        .toList();
  }

  public List<String> all() {
    return Stream.concat(
            Message.printed(warnings).stream(), findings.stream().map(Finding::sentences))
        .toList();
  }

  private static Map<String, List<NamedRow>> byOperation(List<NamedRow> measured) {
    return Groups.by(
        measured.stream()
            .filter(one -> Metric.MEAN.positive(one.row()) != null && !one.row().fromSmokeRun())
            .toList(),
        one -> Findings.operation(one.row()));
  }
}
