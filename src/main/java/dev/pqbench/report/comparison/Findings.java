package dev.pqbench.report.comparison;

import dev.pqbench.common.Command;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Message;
import dev.pqbench.common.Remedy;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.NamedRow;
import dev.pqbench.compare.Verdict;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Row;
import dev.pqbench.results.RowLabeller;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Comparisons in plain sentences. */
public final class Findings {
  /** Beyond this many comparisons, each operation gets one sentence. */
  private static final int MOST_SENTENCES = 12;

  private Findings() {}

  /** The verdicts, and what would settle those that are open. */
  public static List<String> of(ComparisonResults results) {
    List<Comparison> quotable = quotable(results.comparisons().stream());
    List<String> sentences = new ArrayList<>(verdicts(results));
    if (quotable.size() > MOST_SENTENCES) {
      sentences.add(verdictCounts(quotable) + " " + Command.of("compare") + " lists every one.");
    }
    sentences.addAll(Message.printed(remedies(quotable)));
    return List.copyOf(sentences);
  }

  /** None where no mean times have a ratio, or only those of smoke figures. */
  public static List<String> verdicts(ComparisonResults results) {
    if (results.options().metric() != Metric.MEAN) {
      return List.of();
    }
    List<Comparison> rivals = rivals(results);
    if (rivals.isEmpty()) {
      List<Row> swept =
          quotable(results.comparisons().stream()).stream()
              .flatMap(one -> Stream.of(one.baseline(), one.row()))
              .distinct()
              .toList();
      RowLabeller labeller = RowLabeller.among(swept);
      return PlainAnswer.times(
          swept.stream().map(row -> new NamedRow(labeller.name(row), row)).toList());
    }
    double tolerance = results.options().tolerance();
    return rivals.size() <= MOST_SENTENCES
        ? rivals.stream().map(one -> Verdicts.sentence(one, tolerance)).toList()
        : Groups.by(rivals, one -> operation(one.row())).values().stream()
            .limit(MOST_SENTENCES)
            .map(same -> Verdicts.digest(same, tolerance, results.family()).sentences())
            .toList();
  }

  /**
   * The comparisons that call for a verdict. That a larger payload takes longer is none, unless the
   * user chose the baseline: a sweep's times and rates say more.
   */
  static List<Comparison> rivals(ComparisonResults results) {
    Predicate<Dimension> others = part -> part != Dimension.PAYLOAD;
    return quotable(
        results.comparisons().stream()
            .filter(
                one ->
                    results.options().keyedBaseline() != null
                        || one.isOfOneCase()
                        || !Dimension.key(one.row(), others)
                            .equals(Dimension.key(one.baseline(), others))));
  }

  /** A user's methods of one name are different operations in different classes. */
  static String operation(Row row) {
    return (row.glossary().buildsHoldBenchmarks() ? row.what().algorithm() + "." : "")
        + row.what().operation();
  }

  /** "4 comparisons with their baselines: 3 faster, 1 slower." */
  private static String verdictCounts(List<Comparison> comparisons) {
    Map<String, Integer> counts = new TreeMap<>();
    for (Comparison one : comparisons) {
      counts.merge(one.low() == null ? "without an interval" : one.verdict().id(), 1, Integer::sum);
    }
    return counts.entrySet().stream()
        .map(one -> one.getValue() + " " + one.getKey())
        .collect(
            Collectors.joining(
                ", ",
                comparisons.size()
                    + " comparisons with their baselines"
                    + onProvider(comparisons)
                    + ": ",
                "."));
  }

  /** Such as " on OpenSSL 4.0.1", where all of their rows share a provider. */
  static String onProvider(List<Comparison> comparisons) {
    List<Row> rows =
        comparisons.stream().flatMap(one -> Stream.of(one.row(), one.baseline())).toList();
    RowLabeller labeller = RowLabeller.among(rows);
    if (rows.isEmpty()
        || labeller.varies(Dimension.PROVIDER)
        || rows.get(0).glossary().buildsHoldBenchmarks()) {
      return "";
    }
    // There are several versions where a retired scheme runs on an older one.
    String words =
        labeller.varies(Row::providerInWords)
            ? rows.get(0).providerName()
            : rows.get(0).providerInWords();
    return words.isEmpty() ? "" : " on " + words;
  }

  /** What would give the inconclusive comparisons a verdict. */
  static List<Message> remedies(List<Comparison> comparisons) {
    // A gate's run has the rounds that its question needs.
    List<Comparison> all = comparisons.stream().filter(one -> !one.watched()).toList();
    List<Message> remedies = new ArrayList<>();
    List<Comparison> untested =
        all.stream()
            .filter(one -> one.ratio() != null && one.low() == null && one.p() == null)
            .toList();
    if (untested.stream().anyMatch(one -> one.row().isRough())) {
      remedies.add(
          Message.text(
              "One fork gives no interval, so a small difference may be noise. The run's next round gives intervals."));
    } else if (untested.stream().anyMatch(Comparison::needsMoreRounds)) {
      remedies.add(
          Message.of(
              "One fork gives no interval, so a small difference may be noise. Run with %s for intervals.",
              Remedy.STANDARD_EFFORT));
    }
    if (!untested.stream().allMatch(Comparison::needsMoreRounds)) {
      remedies.add(
          Message.text(
              "An interval needs the values of two forks a side, as in a run folder or JMH's JSON. For mean times, an error that is smaller than its score will do."));
    }
    if (all.stream()
        .anyMatch(one -> one.usesStatedErrors() && one.verdict() == Verdict.INCONCLUSIVE)) {
      remedies.add(Message.text("More iterations in JMH would make its errors smaller."));
    }
    List<Comparison> open =
        all.stream()
            .filter(one -> one.verdict() == Verdict.INCONCLUSIVE && one.p() != null)
            .filter(one -> one.bindingNs() == null)
            .toList();
    List<Integer> forks =
        open.stream().map(Comparison::forksNeeded).filter(Objects::nonNull).sorted().toList();
    if (!forks.isEmpty()) {
      int enough = forks.get(forks.size() / 2);
      long settled = forks.stream().filter(count -> count <= enough).count();
      String which =
          settled == open.size() ? "them" : settled + " of the " + open.size() + " that are open";
      remedies.add(
          Message.of(
              "More forks would help: about %s should settle %s (%s).",
              enough, open.size() == 1 ? "the one that is open" : which, Remedy.MORE_FORKS));
    } else if (!open.isEmpty()) {
      remedies.add(
          Message.of(
              "More forks or a quieter machine would help%s.",
              Message.of("; %s says how", Command.of("selfcheck"))));
    }
    return remedies;
  }

  /** Those that have a ratio, and not one of smoke figures. */
  static List<Comparison> quotable(Stream<Comparison> comparisons) {
    return comparisons
        .filter(one -> one.ratio() != null)
        .filter(one -> !one.row().fromSmokeRun() && !one.baseline().fromSmokeRun())
        .toList();
  }

  static double ratio(Comparison one) {
    return Objects.requireNonNull(one.ratio());
  }
}
