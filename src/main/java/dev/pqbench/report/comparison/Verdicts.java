package dev.pqbench.report.comparison;

import dev.pqbench.common.Names;
import dev.pqbench.common.TimedName;
import dev.pqbench.common.Units;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.Verdict;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.report.RatioText;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** Comparisons of mean times, each as one short sentence. */
final class Verdicts {
  /** A wider interval is too lopsided for a ± sign, and is given by its ends. */
  private static final double WIDEST_MARGIN = 0.25;

  private static final Map<Operation, String> VERBS =
      Map.of(
          Operation.KEYGEN, "makes keys",
          Operation.ENCAPSULATE, "encapsulates",
          Operation.DECAPSULATE, "decapsulates",
          Operation.SIGN, "signs",
          Operation.VERIFY, "verifies",
          Operation.ENCRYPT, "encrypts",
          Operation.DECRYPT, "decrypts",
          Operation.HASH, "hashes",
          Operation.VALIDATE, "validates");

  private Verdicts() {}

  /** What a row's algorithm does, such as "signs"; empty where English has no short verb. */
  static Optional<String> verb(Row row) {
    return Operation.find(row.what().operation())
        .filter(operation -> !row.glossary().buildsHoldBenchmarks())
        .map(VERBS::get);
  }

  static String sentence(Comparison one, double tolerance) {
    String both = one.label() + " and " + one.baselineLabel();
    String statement =
        switch (one.verdict()) {
          case SAME ->
              about(
                  one,
                  "%s are the same to within %s (%s)"
                      .formatted(both, Units.exactPercent(tolerance), change(one)));
          case FASTER, SLOWER -> difference(one);
          case INCONCLUSIVE ->
              one.low() == null
                  ? takesLonger(one)
                  : about(one, "no difference found between %s (%s)".formatted(both, change(one)));
        };
    return withShortNames(one, statement + qualifications(one) + ".");
  }

  /**
   * The comparison that matters most among those of one operation, and a count of the others: the
   * largest change from one build or run to another, or else the best successor of a baseline.
   */
  static Finding digest(List<Comparison> ofOperation, double tolerance, int family) {
    List<Comparison> changes = ofOperation.stream().filter(Comparison::isOfOneCase).toList();
    boolean ofChanges = 2 * changes.size() >= ofOperation.size();
    List<Comparison> all = ofChanges ? changes : ofOperation;
    Comparator<Comparison> rank =
        !ofChanges
            ? Comparator.comparing(
                    (Comparison one) ->
                        !one.row().glossary().isSuccessor(one.row().what().algorithm()))
                .thenComparingDouble(Findings::ratio)
            : Comparator.comparingDouble(one -> -Math.abs(Math.log(Findings.ratio(one))));
    // A ratio with an interval but no verdict is no finding, however large.
    Comparison lead =
        Collections.min(
            all,
            Comparator.comparing((Comparison one) -> !one.verdict().differs())
                .thenComparing(one -> one.verdict() == Verdict.INCONCLUSIVE && one.low() != null)
                .thenComparing(rank));
    List<Comparison> others = new ArrayList<>(all);
    others.remove(lead);
    return new Finding(
        sentence(lead, tolerance),
        others.isEmpty() ? "" : withShortNames(lead, counts(lead, others)),
        RatioWords.method(lead, family));
  }

  /** Two runs that the window names "AES-256-GCM · 07:44" and "… · 08:10" go by their times. */
  private static String withShortNames(Comparison one, String text) {
    return TimedName.parse(one.label())
        .map(TimedName::prefix)
        .filter(prefix -> one.baselineLabel().startsWith(prefix))
        .map(prefix -> text.replace(prefix, "the run of "))
        .orElse(text);
  }

  /** Such as "Of the other 16 cases, 5 are faster than X25519 and 11 slower." */
  private static String counts(Comparison lead, List<Comparison> others) {
    List<String> baselines = others.stream().map(Comparison::baselineLabel).distinct().toList();
    String baseline = baselines.size() == 1 ? baselines.get(0) : "the baseline";
    long faster = others.stream().filter(one -> one.verdict() == Verdict.FASTER).count();
    long slower = others.stream().filter(one -> one.verdict() == Verdict.SLOWER).count();
    if (faster + slower == 0) {
      String other = others.get(0).row().what().algorithm();
      String cases =
          others.size() == 1 && !other.equals(lead.row().what().algorithm())
              ? other
              : Units.count(others.size(), "other case");
      return others.stream().allMatch(one -> one.low() == null)
          ? "There is no interval for " + cases + " either."
          : (lead.verdict() == Verdict.INCONCLUSIVE ? "Nor in " : "No difference was found in ")
              + cases
              + ".";
    }
    long first = faster > 0 ? faster : slower;
    String side = (faster > 0 ? "faster" : "slower") + " than " + baseline;
    if (first == others.size()) {
      return (first == 1 ? "The other case is " : "The other " + first + " are ") + side + ".";
    }
    return "Of the other %s cases, %s %s %s%s."
        .formatted(
            others.size(),
            first,
            first == 1 ? "is" : "are",
            side,
            faster > 0 && slower > 0 ? " and " + slower + " slower" : "");
  }

  private static String difference(Comparison one) {
    CaseKey what = one.row().what();
    CaseKey other = one.baseline().what();
    boolean faster = one.verdict() == Verdict.FASTER;
    // A smaller payload or fewer threads is expected to be faster. Of two builds, the later one is
    // what the user asks about.
    if (what.threads() != other.threads()
        || !Objects.equals(what.payloadBytes(), other.payloadBytes())
        || (what.equals(other) && !faster)) {
      return takesLonger(one);
    }
    Comparison slower = slowerFirst(one);
    String winner = slower.baselineLabel();
    String gap = "%s times as fast as %s".formatted(factor(Findings.ratio(slower)), slower.label());
    String payload = what.payloadInWords();
    return verb(one.row())
            .filter(verb -> one.context().equals(Names.join(", ", what.operation(), payload)))
            .map(
                verb ->
                    Names.join(" ", winner, verb, gap, payload.isEmpty() ? "" : "at " + payload)
                        + onProvider(one))
            .orElseGet(() -> about(one, winner + " is " + gap))
        + " ("
        + margin(slower)
        + ")";
  }

  /** Turned round if its case is the faster one, so that its ratio is above 1. */
  static Comparison slowerFirst(Comparison one) {
    return one.verdict() == Verdict.FASTER ? one.against(one.row()).orElseThrow() : one;
  }

  private static String takesLonger(Comparison one) {
    return about(
        one,
        "%s takes %s times as long as %s (%s)"
            .formatted(one.label(), factor(Findings.ratio(one)), one.baselineLabel(), margin(one)));
  }

  /** A statement, after what the two sides share. */
  private static String about(Comparison one, String statement) {
    String task = task(one.row(), one.context()) + onProvider(one);
    return task.isEmpty() ? statement : task.strip() + ": " + statement;
  }

  /** A case's name for the start of a sentence: "Text.countWords", "ML-DSA-65 sign, 1 KiB". */
  static String task(Row row, String name) {
    String algorithm = row.what().algorithm();
    String operation = row.what().operation();
    boolean method = row.glossary().buildsHoldBenchmarks();
    if (name.startsWith(algorithm + ", " + operation)) {
      return algorithm + (method ? "." : " ") + name.substring(algorithm.length() + 2);
    }
    return name.startsWith(operation) && !method ? Names.capital(name) : name;
  }

  private static String onProvider(Comparison one) {
    return one.provider().isEmpty() ? "" : " on " + one.row().providerName();
  }

  /** As many digits as show how far it is from 1: 1.056, 1.40, 3.9, 29,600. */
  static String factor(double ratio) {
    if (ratio < 1.1 || ratio >= 9.95) {
      return RatioText.ratio(ratio);
    }
    return String.format(Locale.ROOT, ratio < 1.995 ? "%.2f" : "%.1f", ratio);
  }

  static String margin(Comparison one) {
    return margin(Findings.ratio(one), one.low(), one.high(), Verdicts::factor);
  }

  /** "± 2%", or the ends of a wide interval. */
  static String margin(
      double value, @Nullable Double low, @Nullable Double high, DoubleFunction<String> words) {
    if (low == null || high == null) {
      return "no interval";
    }
    double reach = Math.max(high - value, value - low) / value;
    return reach > WIDEST_MARGIN
        ? words.apply(Math.max(0, low)) + " to " + words.apply(high)
        : String.format(Locale.ROOT, reach < 0.095 ? "± %.1f%%" : "± %.0f%%", 100 * reach);
  }

  /** "−0.4% ± 2.1%", or the ends of a wide interval. */
  private static String change(Comparison one) {
    double ratio = Findings.ratio(one);
    double low = Objects.requireNonNull(one.low());
    double high = Objects.requireNonNull(one.high());
    double reach = Math.max(high - ratio, ratio - low);
    return reach > WIDEST_MARGIN * ratio
        ? "%s to %s times as long".formatted(factor(low), factor(high))
        : Units.signedPercent(ratio - 1).replace('-', '−') + " ± " + Units.percent(reach);
  }

  private static String qualifications(Comparison one) {
    String qualifications = "";
    double threads = (double) one.row().what().threads() / one.baseline().what().threads();
    if (threads != 1) {
      qualifications =
          " for each call, so throughput is "
              + factor(threads / Findings.ratio(one))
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
}
