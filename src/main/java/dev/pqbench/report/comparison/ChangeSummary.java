package dev.pqbench.report.comparison;

import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.MissingCase;
import dev.pqbench.compare.Verdict;
import dev.pqbench.plan.Gate;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Escape;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.report.table.TableWriter;
import dev.pqbench.results.Metric;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a comparison of builds comes to, for a build's log or a pull request: the outcome with its
 * cause in one line, and then the cases that changed.
 *
 * @param gates may be empty
 * @param explanations empty unless they were asked for
 */
public record ChangeSummary(
    ComparisonResults compared, List<Gate> gates, List<Explanation> explanations) {
  private static final int MOST_LISTED = 20;

  /** GitHub takes 65,536 characters in a comment. */
  private static final int MOST_FOLDED = 200;

  /**
   * Whether it is about a change. Otherwise it only holds algorithms or sizes against each other.
   */
  public boolean isOfChange() {
    return !gates.isEmpty()
        || !explanations.isEmpty()
        || (!compared.comparisons().isEmpty()
            && compared.comparisons().stream().allMatch(Comparison::isOfOneCase));
  }

  /** Such as "Failed: countWords takes 4.3 times as long; 63 µs more under Text.tidy." */
  String headline(Markup markup) {
    if (gates.isEmpty()) {
      return withoutGate(markup);
    }
    GateReport report = GateReport.of(gates, compared);
    return switch (report.decision()) {
      case FAILED ->
          "Failed: " + failure(report, markup) + more(report.failed().size() - 1, "fails", "fail");
      case UNDECIDED ->
          "Undecided: "
              + markup.text(report.undecided().stream().findFirst().orElse("no case has a ratio."))
              + more(report.undecided().size() - 1, "is undecided", "are undecided");
      case PASSED ->
          "Passed: "
              + demand(report)
              + changed().stream()
                  .findFirst()
                  .map(one -> " " + withCause(one, markup) + ".")
                  .orElse("");
    };
  }

  /** The headline and the changed cases, as lines for a terminal or an assertion. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>(List.of(headline(Markup.PLAIN)));
    compared.leadingNotes().forEach(note -> lines.add(Markup.PLAIN.text(note)));
    List<String> cases = cases(Markup.PLAIN);
    if (!cases.isEmpty()) {
      lines.add("");
      lines.addAll(cases);
    }
    return lines;
  }

  /** The same, with this table of all comparisons folded away below it. */
  public String markdown(Table all) {
    List<String> blocks = new ArrayList<>(List.of(headline(Markup.MARKDOWN)));
    Stream.of(compared.leadingNotes(), Message.printed(compared.shortfalls()), compared.warnings())
        .flatMap(notes -> notes.stream().limit(MOST_LISTED))
        .forEach(note -> blocks.add(Escape.markdown(note)));
    blocks.add(String.join("\n", cases(Markup.MARKDOWN)));
    if (all.size() > 0) {
      List<Integer> kept = all.positions().stream().limit(MOST_FOLDED).toList();
      String title =
          all.size() > MOST_FOLDED
              ? "The first " + MOST_FOLDED + " of " + all.size() + " comparisons"
              : all.size() == 1 ? "The comparison" : "All " + all.size() + " comparisons";
      blocks.add("<details>\n<summary>" + title + "</summary>");
      blocks.add(
          TableWriter.printed(Table.of(kept, all.columns(), all.notes()), TableFormat.MD).strip());
      blocks.add(explanations.stream().anyMatch(Explanation::profiled) ? Explanation.METHOD : "");
      blocks.add("</details>");
    }
    return Names.join("\n\n", blocks.toArray(String[]::new)) + "\n";
  }

  /**
   * For programs: a table of the comparisons, with each one's decision and cause, and with the
   * outcome in every row. Without comparisons, one row has the outcome alone.
   */
  public Table withOutcome(Table rows) {
    List<Comparison> all = compared.comparisons();
    String headline = headline(Markup.PLAIN);
    String outcome = gates.isEmpty() ? "" : Names.id(compared.decision(gates));
    List<Column<Integer>> columns = new ArrayList<>();
    if (!all.isEmpty()) {
      columns.addAll(rows.columns());
      columns.add(
          Column.text("gate", at -> gates.isEmpty() ? "" : Names.id(all.get(at).decision(gates))));
      columns.add(Column.text("cause", at -> cause(all.get(at), Markup.PLAIN)));
    }
    columns.add(Column.text("outcome", at -> outcome));
    columns.add(Column.text("summary", at -> headline));
    return Table.of(all.isEmpty() ? List.of(0) : rows.positions(), columns, List.of());
  }

  private String withoutGate(Markup markup) {
    Optional<MissingCase> failed =
        compared.missing().stream()
            .filter(one -> one.cause() == MissingCase.Cause.FAILED)
            .findFirst();
    if (failed.isPresent()) {
      return "Failed: " + markup.text(failed.get().sentence().toString());
    }
    List<Comparison> changed = changed();
    if (!changed.isEmpty()) {
      boolean ofTime = compared.options().metric().unit() == Metric.Unit.TIME;
      String word =
          changed.get(0).verdict() == Verdict.SLOWER
              ? (ofTime ? "Slower" : "Worse")
              : (ofTime ? "Faster" : "Better");
      return word
          + ": "
          + withCause(changed.get(0), markup)
          + "."
          + more(changed.size() - 1, "has changed", "have changed");
    }
    long untested = compared.comparisons().stream().filter(one -> one.low() == null).count();
    String cases = Units.count(compared.comparisons().size(), "case");
    if (untested > 0 || compared.comparisons().isEmpty()) {
      return "Undecided: there is no interval for %s of %s.".formatted(untested, cases);
    }
    double reach =
        compared.comparisons().stream()
            .mapToDouble(
                one ->
                    Math.max(
                        Objects.requireNonNull(one.high()) - 1,
                        1 - Objects.requireNonNull(one.low())))
            .max()
            .orElseThrow();
    return "No change found in %s, to within %s.".formatted(cases, Units.percent(reach));
  }

  private String failure(GateReport report, Markup markup) {
    Optional<Comparison> worst = failing().stream().findFirst();
    if (worst.isEmpty()) {
      return markup.text(report.failed().get(0));
    }
    return withCause(worst.get(), markup)
        + gates.stream()
            .filter(
                gate ->
                    gate.demand() == Gate.Demand.SHOWN_FASTER
                        && worst.get().verdict() != Verdict.SLOWER)
            .map(gate -> ", where the gate asks for " + Units.exactPercent(gate.share()) + " less")
            .collect(Collectors.joining())
        + ".";
  }

  private String demand(GateReport report) {
    Gate gate = Collections.min(gates, Comparator.comparingDouble(Gate::limit));
    Metric metric = compared.options().metric();
    String share = Units.exactPercent(gate.share());
    if (gate.demand() == Gate.Demand.SHOWN_FASTER) {
      return "the %s of every case is at least %s lower.".formatted(metric.noun(), share);
    }
    String worse = metric == Metric.MEAN ? "slower" : "higher in its " + metric.noun();
    return report.notRuledOut().isEmpty()
        ? "no case is more than %s %s.".formatted(share, worse)
        : "no case was found to be more than %s %s, but for %s that is not ruled out."
            .formatted(share, worse, report.notRuledOut().size());
  }

  /** A list in Markdown's form, which also reads well as plain text. */
  private List<String> cases(Markup markup) {
    ChangeWords words = new ChangeWords(compared, markup);
    List<List<String>> items = new ArrayList<>();
    compared.missing().forEach(one -> items.add(List.of(markup.text(one.sentence().toString()))));
    List<Comparison> listed =
        Stream.concat(failing().stream(), changed().stream()).distinct().toList();
    for (Comparison one : listed) {
      items.add(item(words.figures(one) + limitOn(one), explanation(one), markup));
    }
    for (Explanation other : explanations) {
      if (listed.stream().noneMatch(other.change()::isOf)) {
        items.add(item(words.unchanged(other.change().time()), Optional.of(other), markup));
      }
    }
    List<String> lines = new ArrayList<>();
    for (List<String> item : items.subList(0, Math.min(items.size(), MOST_LISTED))) {
      lines.add("- " + item.get(0));
      item.stream().skip(1).forEach(detail -> lines.add("  - " + detail));
    }
    if (items.size() > MOST_LISTED) {
      lines.add("- And " + (items.size() - MOST_LISTED) + " more.");
    }
    return lines;
  }

  private String limitOn(Comparison one) {
    return gates.stream()
        .filter(gate -> one.decision(List.of(gate)) == Gate.Decision.FAILED)
        .findFirst()
        .map(gate -> GateReport.why(gate, one))
        .orElse("");
  }

  private static List<String> item(String first, Optional<Explanation> why, Markup markup) {
    return Stream.concat(Stream.of(first), why.stream().flatMap(one -> one.lines(markup).stream()))
        .toList();
  }

  private List<Comparison> failing() {
    return compared.comparisons().stream()
        .filter(
            one ->
                !gates.isEmpty()
                    && one.ratio() != null
                    && one.decision(gates) == Gate.Decision.FAILED)
        .sorted(Comparator.comparingDouble(one -> -Findings.ratio(one)))
        .toList();
  }

  private List<Comparison> changed() {
    return compared.comparisons().stream()
        .filter(one -> one.verdict().differs())
        .sorted(Comparison.WORST_FIRST)
        .toList();
  }

  private String withCause(Comparison one, Markup markup) {
    return Names.join("; ", new ChangeWords(compared, markup).ratio(one), cause(one, markup));
  }

  private String cause(Comparison one, Markup markup) {
    Metric metric = compared.options().metric();
    return explanation(one)
        .filter(why -> metric == Metric.ALLOCATION || metric.unit() == Metric.Unit.TIME)
        .map(why -> why.cause(metric, markup))
        .orElse("");
  }

  private Optional<Explanation> explanation(Comparison one) {
    return explanations.stream().filter(why -> why.change().isOf(one)).findFirst();
  }

  private static String more(int count, String singular, String plural) {
    return count < 1
        ? ""
        : " " + Units.count(count, "more case") + " " + (count == 1 ? singular : plural) + ".";
  }
}
