package dev.pqbench.report.comparison;

import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.common.Units;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.StatisticalTest;
import dev.pqbench.report.RatioText;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Footnotes;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.report.table.Tone;
import dev.pqbench.report.table.WideTable;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Comparisons as tables. */
public final class ComparisonTables {
  /** The heading of the baseline's figure. */
  public static final String AGAINST = "Against";

  private static final String MEASURED = "Measured";
  private static final String MACHINE = "Machine";
  private static final String FORKS_NEEDED = "Forks needed";
  private static final int MOST_MEANS_SHOWN = 12;
  private static final int LONGEST_REPEATED_NAME = 20;

  private static final List<Column<Comparison>> NAMES =
      List.of(
          Column.text("Case", Comparison::label),
          Column.text("Baseline", Comparison::baselineLabel));

  private ComparisonTables() {}

  /** For programs: fixed columns, with every digit. */
  public static Table exact(ComparisonResults results) {
    return new TableBuilder<>(results.comparisons())
        .text("source", Comparison::source)
        .csv(ResultColumn.IDENTITY, Comparison::row)
        .text("baseline", Comparison::baselineLabel)
        .exact("ratio", Comparison::ratio)
        .exact("ratio_low", Comparison::low)
        .exact("ratio_high", Comparison::high)
        .exact("p_value", Comparison::p)
        .text("verdict", one -> one.verdict().id())
        .text("note", one -> one.note().toString())
        .exact("measured_ratio", one -> one.measuredRatio(results.options().metric()))
        .exact("machine_ratio", Comparison::machine)
        .exact("case_value", one -> results.options().metric().of(one.row()))
        .exact("baseline_value", one -> results.options().metric().of(one.baseline()))
        .buildWithAllColumns();
  }

  /** For people: rounded, with the method and the summaries below it. */
  public static Table readable(ComparisonResults results) {
    List<Comparison> all = results.comparisons();
    List<Message> notes = new ArrayList<>();
    TableBuilder<Comparison> table = new TableBuilder<>(all).text("Task", Comparison::context);
    for (Column<Comparison> name : NAMES) {
      if (isOneLongName(all, name.text())) {
        notes.add(Message.text(name.title() + ": " + name.text().apply(all.get(0)) + "."));
      } else {
        table.add(name);
      }
    }
    Footnotes<Comparison> footnotes = new Footnotes<>(all, Comparison::caveats);
    notes.addAll(footnotes.sentences());
    return finish(table, results, footnotes::marks, notes);
  }

  /** For the window: each row's names and note are in the row. */
  public static WideTable wide(ComparisonResults results, Function<Message, String> words) {
    TableBuilder<Comparison> table =
        new TableBuilder<>(results.comparisons()).text("Task", Comparison::context);
    NAMES.forEach(table::add);
    Table whole =
        finish(table, results, one -> words.apply(one.note()), Message.texts(results.warnings()));
    Table ordered =
        whole.withEarly(
            whole.titles().indexOf("Baseline") + 1, "Verdict", "Ratio", intervalTitle(results));
    return new WideTable(
        ordered,
        List.of("Task", "Case", "Baseline", "Verdict", "Ratio", intervalTitle(results)),
        List.of(results.options().metric().heading(), AGAINST, MEASURED, MACHINE, "p"),
        at ->
            Stream.of(results.comparisons().get(at).note())
                .filter(note -> !note.equals(Message.NONE))
                .toList());
  }

  /** For beside a row's own figures: what it is held against, and what came of that. */
  public static List<Column<Comparison>> brief() {
    return List.of(
        Column.number("Ratio", Comparison::ratio, RatioText::ratio),
        Column.number("Ratio's 95% CI", Comparison::low, RatioText::ratio)
            .reading(ComparisonTables::interval),
        Column.text("Verdict", Comparison::verdictInWords).toned(ComparisonTables::tone),
        Column.text("Baseline", Comparison::baselineLabel));
  }

  private static Table finish(
      TableBuilder<Comparison> table,
      ComparisonResults results,
      Function<Comparison, String> note,
      List<Message> firstNotes) {
    Metric metric = results.options().metric();
    List<Message> notes = new ArrayList<>(firstNotes);
    notes.addAll(summaries(results));
    notes.addAll(method(results));

    return table
        .metric(metric.heading(), metric, Comparison::row)
        .metric(AGAINST, metric, Comparison::baseline)
        .number(
            MEASURED,
            one -> one.differsFromMeasured(metric) ? one.measuredRatio(metric) : null,
            RatioText::ratio)
        .number(MACHINE, one -> one.machineMatters() ? one.machine() : null, RatioText::ratio)
        .number("Ratio", Comparison::ratio, RatioText::ratio)
        .number(intervalTitle(results), Comparison::low, RatioText::ratio)
        .reading(ComparisonTables::interval)
        .number("p", Comparison::p, RatioText::p)
        .text("Verdict", Comparison::verdictInWords)
        .toned(ComparisonTables::tone)
        .exact(FORKS_NEEDED, Comparison::forksNeeded)
        .text(Footnotes.COLUMN, note)
        .build(List.of())
        .withNotes(notes)
        .withAdvice(Findings.remedies(results.comparisons()))
        .withAdviceIn(FORKS_NEEDED)
        .titled(
            "Ratios of the %s of %s to that of %s"
                .formatted(
                    metric.noun(),
                    names(results, Comparison::label),
                    names(results, Comparison::baselineLabel)));
  }

  private static String intervalTitle(ComparisonResults results) {
    return results.comparisons().stream().anyMatch(Comparison::usesStatedErrors)
        ? "Cautious CI"
        : "95% CI";
  }

  private static String names(ComparisonResults results, Function<Comparison, String> name) {
    return Names.some(results.comparisons().stream().map(name).distinct().toList(), 3);
  }

  /** Whether all rows share one long name, such as a run folder's, which would only widen them. */
  private static boolean isOneLongName(List<Comparison> all, Function<Comparison, String> name) {
    List<String> names = all.stream().map(name).distinct().limit(2).toList();
    return names.size() == 1 && names.get(0).length() > LONGEST_REPEATED_NAME;
  }

  /** The geometric means and the Kruskal-Wallis tests, which belong to no one row. */
  public static List<Message> summaries(ComparisonResults results) {
    List<Message> sentences = new ArrayList<>();
    List<ComparisonResults.Overall> means = results.overall();
    for (ComparisonResults.Overall mean :
        means.subList(0, Math.min(means.size(), MOST_MEANS_SHOWN))) {
      sentences.add(
          Message.of(
              "Geometric mean of %s ratios of %s to %s: %s%s.",
              mean.cases(),
              mean.label(),
              mean.baselineLabel(),
              RatioText.ratio(mean.ratio()),
              mean.unsure() == 0 ? "" : " (%s without an interval)".formatted(mean.unsure())));
    }
    if (means.size() > MOST_MEANS_SHOWN) {
      sentences.add(
          Message.of(
              "%s more geometric means; %s selects some.",
              means.size() - MOST_MEANS_SHOWN, Option.ALGORITHM));
    }
    for (ComparisonResults.Omnibus set : results.omnibus()) {
      sentences.add(
          Message.of(
              "Kruskal-Wallis across %s cases of %s: H = %s with %s degrees of freedom, p %s.",
              set.cases(),
              set.context(),
              Units.number(set.test().h()),
              set.test().degreesOfFreedom(),
              RatioText.pInWords(set.test().p())));
    }
    if (results.options().test() == StatisticalTest.KRUSKAL_WALLIS && results.omnibus().isEmpty()) {
      sentences.add(
          Message.text("No Kruskal-Wallis test: it needs three cases, with two forks each."));
    }
    return sentences;
  }

  private static List<Message> method(ComparisonResults results) {
    CompareOptions options = results.options();
    List<Comparison> all = results.comparisons();
    List<Message> text = new ArrayList<>();
    text.add(
        Message.of(
            "Ratio: the case's %s over the baseline's%s.",
            options.metric().noun(), Findings.onProvider(all)));
    if (all.stream().anyMatch(Comparison::usesStatedErrors)) {
      text.add(
          Message.text(
              "An interval without a p value spans the two intervals that the files state, which for JMH are 99.9% ones."));
    }
    if (all.stream().anyMatch(Comparison::machineMatters)) {
      text.add(
          Message.of(
              "It is %s, the ratio of the two columns, divided by %s, the part of that which the machine's speed, or rounds that the two did not share, caused.",
              MEASURED, MACHINE));
    }
    if (options.test() != StatisticalTest.T) {
      text.add(
          Message.text(
              "This test's ratio is that of a typical fork, while the columns hold means."));
    } else if (all.stream()
        .anyMatch(one -> one.differsFromMeasured(options.metric()) && one.machine() == null)) {
      text.add(
          Message.of(
              "Where it is not %s, the ratio of the two columns, it comes from the forks' own values, and from the rounds that the two cases shared.",
              MEASURED));
    }
    if (options.metric() == Metric.P99) {
      text.add(
          Message.text(
              "The columns pool the calls of all forks; the ratio uses each fork's own p99, where known."));
    }
    if (all.stream().anyMatch(one -> one.p() != null)) {
      String test =
          switch (options.test()) {
            case T -> "t test";
            case MANN_WHITNEY, KRUSKAL_WALLIS -> "Mann-Whitney U test";
            case BOOTSTRAP -> "BCa bootstrap of the median";
          };
      String corrected =
          switch (options.correction()) {
            case HOLM -> ", corrected for %s pairs: intervals by Bonferroni's method, p by Holm's";
            case BONFERRONI -> ", corrected for %s pairs by Bonferroni's method";
            case NONE -> ", not corrected for the %s pairs";
          };
      text.add(
          Message.of(
              "Intervals and p: %s%s. The verdict is \"same\" when the whole interval is within %s.",
              test,
              results.family() > 1 ? corrected.formatted(results.family()) : "",
              Units.exactPercent(options.tolerance())));
      if (all.stream().anyMatch(Comparison::watched)) {
        text.add(
            Message.text("They also allow for the run having stopped once its gate was decided."));
      }
    }
    return text;
  }

  private static Tone tone(Comparison one) {
    if (one.hasFailedSide()) {
      return Tone.BAD;
    }
    return switch (one.verdict()) {
      case FASTER -> Tone.GOOD;
      case SLOWER -> Tone.BAD;
      case SAME -> Tone.PLAIN;
      case INCONCLUSIVE -> Tone.MUTED;
    };
  }

  private static String interval(Comparison one) {
    return one.low() == null || one.high() == null ? "" : RatioText.range(one.low(), one.high());
  }
}
