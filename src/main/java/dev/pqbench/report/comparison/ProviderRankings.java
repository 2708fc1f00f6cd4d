package dev.pqbench.report.comparison;

import dev.pqbench.common.Groups;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.Verdict;
import dev.pqbench.report.RatioText;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Row;
import dev.pqbench.results.RowLabeller;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which provider or JVM runs each case fastest, where a run has several. It makes no test of its
 * own: the intervals of all their pairs hold together, so picking the fastest biases none.
 */
public final class ProviderRankings {
  private static final int MOST_SENTENCES = 24;

  private ProviderRankings() {}

  /**
   * A sentence for each case; none for one algorithm on two providers or JVMs, which {@link
   * Findings} covers.
   */
  public static List<String> of(ComparisonResults results) {
    List<Comparison> quotable =
        Findings.quotable(
            Stream.concat(results.comparisons().stream(), results.unlisted().stream()));
    boolean severalAlgorithms =
        quotable.stream()
                .flatMap(one -> Stream.of(one.row(), one.baseline()))
                .map(row -> row.what().algorithm())
                .distinct()
                .count()
            > 1;
    List<Comparison> sameCase =
        quotable.stream().filter(one -> one.row().what().equals(one.baseline().what())).toList();
    return Groups.by(sameCase, one -> one.row().what()).values().stream()
        .filter(pairs -> severalAlgorithms || pairs.size() > 1)
        .flatMap(pairs -> againstFastest(pairs).stream())
        .limit(MOST_SENTENCES)
        .map(ProviderRankings::sentence)
        .toList();
  }

  /**
   * The ratios of a case's other rows to the fastest, lowest first; empty unless every pair was
   * tested. The fastest is found from the ratios, because they cancel drift and the means do not.
   */
  private static Optional<List<Comparison>> againstFastest(List<Comparison> pairs) {
    List<Row> rows =
        pairs.stream().flatMap(one -> Stream.of(one.baseline(), one.row())).distinct().toList();
    if (pairs.size() != rows.size() * (rows.size() - 1L) / 2) {
      return Optional.empty();
    }
    return rows.stream()
        .map(row -> against(row, pairs))
        .max(
            Comparator.comparingDouble(
                others -> others.stream().mapToDouble(one -> Math.log(Findings.ratio(one))).sum()));
  }

  private static List<Comparison> against(Row baseline, List<Comparison> pairs) {
    return pairs.stream()
        .flatMap(one -> one.against(baseline).stream())
        .sorted(Comparator.comparingDouble(Findings::ratio))
        .toList();
  }

  private static String sentence(List<Comparison> others) {
    Row row = others.get(0).row();
    RowLabeller labeller = RowLabeller.among(List.of(row));
    String fastest = others.get(0).baselineLabel();
    String lead = "no clear leader; times relative to " + fastest;
    if (others.stream().allMatch(one -> one.verdict() == Verdict.SLOWER)) {
      lead = fastest + " leads; times relative to it";
    } else if (others.stream().allMatch(one -> one.low() == null)) {
      lead = "no intervals; times relative to " + fastest;
    }
    return "%s %s: %s: %s."
        .formatted(
            row.what().algorithm(),
            labeller.name(row, dimension -> dimension != Dimension.ALGORITHM)
                + Findings.onProvider(others),
            lead,
            others.stream()
                .map(ProviderRankings::ratioToFastest)
                .collect(Collectors.joining(", ")));
  }

  private static String ratioToFastest(Comparison one) {
    String text = one.label() + " " + RatioText.ratio(Findings.ratio(one));
    if (one.low() == null || one.high() == null) {
      return text;
    }
    boolean differs = one.verdict().differs();
    return text + " (" + RatioText.range(one.low(), one.high()) + (differs ? ")" : ", a tie)");
  }
}
