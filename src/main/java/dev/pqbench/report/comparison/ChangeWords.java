package dev.pqbench.report.comparison;

import dev.pqbench.common.Groups;
import dev.pqbench.common.Names;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.Verdict;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Row;
import java.util.List;
import java.util.Objects;

/** The clauses of a {@link ChangeSummary}. They leave out what all of its comparisons share. */
final class ChangeWords {
  private final Metric metric;
  private final Markup markup;
  private final boolean oneClass;
  private final boolean twoSides;

  ChangeWords(ComparisonResults compared, Markup markup) {
    List<Comparison> all = compared.comparisons();
    this.metric = compared.options().metric();
    this.markup = markup;
    oneClass = Groups.by(all, one -> one.row().what().algorithm()).size() == 1;
    twoSides = Groups.by(all, one -> List.of(one.label(), one.baselineLabel())).size() == 1;
  }

  /** Such as "countWords takes 4.3 times as long". */
  String ratio(Comparison one) {
    boolean asFast = metric == Metric.MEAN && one.verdict() == Verdict.FASTER;
    String gap =
        asFast
            ? "is " + Verdicts.factor(1 / Findings.ratio(one)) + " times as fast"
            : RatioWords.form(metric).formatted(Verdicts.factor(Findings.ratio(one)));
    if (!one.isOfOneCase()) {
      return "%s %s as %s"
          .formatted(
              markup.code(Names.join(": ", name(one), one.label())),
              gap,
              markup.code(one.baselineLabel()));
    }
    boolean sidesAreKnown =
        twoSides && one.row().where().variant().equals(one.baseline().where().variant());
    return markup.code(name(one))
        + " "
        + gap
        + (sidesAreKnown
            ? ""
            : " with %s as with %s"
                .formatted(markup.side(one.label()), markup.side(one.baselineLabel())));
  }

  /** The same with its interval and the two figures, as a sentence. */
  String figures(Comparison one) {
    return "%s (%s): %s against %s."
        .formatted(
            ratio(one),
            Verdicts.margin(metric == Metric.MEAN ? Verdicts.slowerFirst(one) : one),
            figure(one.row()),
            figure(one.baseline()));
  }

  /** For a case that has changed in something else than what is compared. */
  String unchanged(Comparison one) {
    return "%s shows no change in its %s.".formatted(markup.code(name(one)), metric.noun());
  }

  private String figure(Row row) {
    return metric.format(Objects.requireNonNull(metric.of(row)).doubleValue());
  }

  private String name(Comparison one) {
    String name = Verdicts.task(one.row(), one.context());
    String type = one.row().what().algorithm() + ".";
    return oneClass && name.startsWith(type) ? name.substring(type.length()) : name;
  }
}
