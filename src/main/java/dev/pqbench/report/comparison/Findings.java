package dev.pqbench.report.comparison;

import dev.pqbench.common.Command;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Remedy;
import dev.pqbench.common.Units;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.RatioBasis;
import dev.pqbench.compare.Verdict;
import dev.pqbench.report.RatioText;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.RowLabeller;
import dev.pqbench.results.Status;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Comparisons in plain sentences. */
public final class Findings {
  /** Beyond this many comparisons, a summary replaces a sentence for each. */
  private static final int MOST_SENTENCES = 12;

  private static final int BRIEF = 3;
  private static final int EXTREMES_SHOWN = 3;

  private final CompareOptions options;

  private Findings(CompareOptions options) {
    this.options = options;
  }

  /** The findings; none where there is no ratio, or only ratios of smoke figures. */
  public static List<String> of(List<Comparison> comparisons, CompareOptions options) {
    List<Comparison> quotable = quotable(comparisons.stream());
    Findings findings = new Findings(options);
    List<String> sentences =
        new ArrayList<>(
            quotable.size() <= MOST_SENTENCES
                ? quotable.stream().map(findings::sentence).toList()
                : findings.summary(quotable));
    sentences.addAll(Message.printed(remedies(quotable)));
    return List.copyOf(sentences);
  }

  /**
   * The findings in at most {@link #BRIEF} sentences: what the verdicts are, and the largest
   * differences.
   */
  public static List<String> brief(List<Comparison> comparisons, CompareOptions options) {
    List<Comparison> quotable = quotable(comparisons.stream());
    Findings findings = new Findings(options);
    if (quotable.size() <= BRIEF) {
      return quotable.stream().map(findings::sentence).toList();
    }
    // A ratio with an interval but no verdict is no finding, however large.
    List<Comparison> shown =
        quotable.stream()
            .filter(one -> one.verdict() != Verdict.INCONCLUSIVE || one.low() == null)
            .sorted(Comparator.comparingDouble(Findings::ratio))
            .toList();

    if (shown.isEmpty()) {
      return List.of(
          "Cannot tell: none of the "
              + quotable.size()
              + " comparisons"
              + onProvider(quotable)
              + " shows a difference, or rules one out.");
    }
    return Stream.of(
            verdictCounts(quotable) + " The extremes:",
            findings.sentence(shown.get(0)),
            findings.sentence(shown.get(shown.size() - 1)))
        .distinct()
        .toList();
  }

  /** A comparison's ratio and interval in words, without a verdict; or why it has no ratio. */
  static String ratioInWords(Comparison comparison, CompareOptions options) {
    return comparison.ratio() == null
        ? comparison.title() + ": " + comparison.note() + "."
        : Names.join(": ", comparison.task(), new Findings(options).measured(comparison)) + ".";
  }

  private String sentence(Comparison one) {
    String both = one.label() + " and " + one.baselineLabel();
    String statement =
        switch (one.verdict()) {
          case SAME ->
              "%s are the same to within %s (ratio %s, %s)"
                  .formatted(
                      both,
                      RatioText.percent(options.tolerance()),
                      RatioText.ratio(ratio(one)),
                      interval(one, false));
          case FASTER, SLOWER -> difference(one);
          case INCONCLUSIVE ->
              (one.low() == null ? "" : "cannot tell " + both + " apart; ") + measured(one);
        };
    return Names.join(": ", one.task(), statement) + qualifications(one) + ".";
  }

  private String difference(Comparison one) {
    CaseKey what = one.row().what();
    CaseKey other = one.baseline().what();
    // A smaller payload or fewer threads is expected to be faster, so give only the ratio.
    if (what.threads() != other.threads()
        || !Objects.equals(what.payloadBytes(), other.payloadBytes())) {
      return measured(one);
    }
    boolean flipped = one.verdict() == Verdict.FASTER;
    return "%s %s; %s %s (%s)"
        .formatted(
            flipped ? one.label() : one.baselineLabel(),
            better(),
            flipped ? one.baselineLabel() : one.label(),
            takes(flipped ? 1 / ratio(one) : ratio(one)),
            interval(one, flipped));
  }

  private String measured(Comparison one) {
    return "%s %s as %s (%s)"
        .formatted(one.label(), takes(ratio(one)), one.baselineLabel(), interval(one, false));
  }

  private String better() {
    return switch (options.metric()) {
      case MEAN, P99 -> "is faster";
      case ALLOCATION -> "allocates less";
      default -> "has the lower " + options.metric().noun();
    };
  }

  private String takes(double ratio) {
    String form =
        switch (options.metric()) {
          case MEAN -> "takes %s times as long";
          case P99 -> "at p99 takes %s times as long";
          case ALLOCATION -> "allocates %s times as much";
          default -> "has a " + options.metric().noun() + " %s times as large";
        };
    return form.formatted(RatioText.ratio(ratio));
  }

  /** The interval, and the machine's part where that was taken out. */
  private static String interval(Comparison one, boolean flipped) {
    if (!one.machineMatters()) {
      return bounds(one, flipped);
    }
    if (one.basis() == RatioBasis.PAIRED) {
      return bounds(one, flipped) + ", from the rounds that the two shared";
    }
    double power = flipped ? -1 : 1;
    double machine = Objects.requireNonNull(one.machine());
    return "%s; measured %s, of which the machine's speed caused %s"
        .formatted(
            bounds(one, flipped),
            RatioText.ratio(Math.pow(ratio(one) * machine, power)),
            RatioText.ratio(Math.pow(machine, power)));
  }

  private static String bounds(Comparison one, boolean flipped) {
    Double low = one.low();
    Double high = one.high();
    if (low == null || high == null) {
      return "no interval";
    }
    return (one.usesStatedErrors() ? "by the stated errors, " : "95% interval ")
        + (flipped ? RatioText.range(1 / low, 1 / high) : RatioText.range(low, high));
  }

  private String qualifications(Comparison one) {
    String qualifications = "";
    double threads = (double) one.row().what().threads() / one.baseline().what().threads();
    if (threads != 1 && options.metric() == Metric.MEAN) {
      qualifications =
          " for each call, so throughput is "
              + RatioText.ratio(threads / ratio(one))
              + " times as high";
    }
    if (one.bindingNs() != null) {
      qualifications +=
          ", a gap that is less than the native binding's estimated cost of "
              + Units.time(one.bindingNs());
    }
    boolean unsteady =
        one.row().outcome().status() == Status.UNSTEADY
            || one.baseline().outcome().status() == Status.UNSTEADY;
    return qualifications + (unsteady ? ", but the timing was unsteady" : "");
  }

  private List<String> summary(List<Comparison> all) {
    List<String> sentences = new ArrayList<>();
    sentences.add(verdictCounts(all));
    // A baseline's other providers and its rivals make a sentence each.
    Collection<List<Comparison>> sets =
        Groups.by(
                all,
                one ->
                    List.of(
                        ResultFile.key(one.baseline()),
                        one.row().what().equals(one.baseline().what())))
            .values();
    if (sets.size() * 2 <= all.size()) {
      sets.stream().limit(MOST_SENTENCES).map(this::range).forEach(sentences::add);
    } else {
      for (Verdict verdict : List.of(Verdict.SLOWER, Verdict.FASTER, Verdict.INCONCLUSIVE)) {
        all.stream()
            .filter(one -> one.verdict() == verdict)
            .filter(one -> verdict != Verdict.INCONCLUSIVE || one.low() == null)
            .sorted(Comparator.comparingDouble(one -> -Math.abs(Math.log(ratio(one)))))
            .limit(EXTREMES_SHOWN)
            .map(this::sentence)
            .forEach(sentences::add);
      }
    }
    sentences.add(Command.of("compare") + " lists every one.");
    return sentences;
  }

  /** The lowest and highest ratios among cases that share a baseline. */
  private String range(List<Comparison> set) {
    if (set.size() == 1) {
      return sentence(set.get(0));
    }
    Comparison least = Collections.min(set, Comparator.comparingDouble(Findings::ratio));
    Comparison most = Collections.max(set, Comparator.comparingDouble(Findings::ratio));
    Comparison general = Collections.min(set, Comparator.comparingInt(c -> c.context().length()));
    return "%s: ratios to %s run from %s (%s) to %s (%s)."
        .formatted(
            general.task(),
            general.baselineLabel(),
            RatioText.ratio(ratio(least)),
            least.label(),
            RatioText.ratio(ratio(most)),
            most.label());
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
  static List<Message> remedies(List<Comparison> all) {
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
              enough, open.size() == 1 ? "it" : which, Remedy.MORE_FORKS));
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
