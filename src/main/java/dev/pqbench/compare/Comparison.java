package dev.pqbench.compare;

import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.plan.Gate;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One case against its baseline.
 *
 * @param source the name of the results that the row is from
 * @param context what the two have in common, such as "sign, 4 KiB"
 * @param label what sets the row apart from the baseline, such as "ML-DSA-87" or "jdk"
 * @param provider that of both rows in words, where the three names above lack it; else empty
 * @param ratio the row's figure over the baseline's, without the machine's part; null if either has
 *     none
 * @param machine the factor by which the machine's speed raised the ratio of the two figures; null
 *     where that is not known
 * @param low with {@code high}, the ratio's interval: 95%, widened for the number of comparisons
 * @param p adjusted for the number of comparisons; null where no test was made
 * @param rounds those that the two shared, or else the smaller number of forks
 * @param watched whether its run stopped on a gate, for which the interval and p allow
 * @param forksNeeded where it is inconclusive, about how many forks would tell, if that is known
 * @param bindingNs the cost of a native binding, where that exceeds the gap and so allows no
 *     verdict
 * @param caveats why there is no ratio or no interval, and what else weakens it
 */
public record Comparison(
    String source,
    Row row,
    Row baseline,
    String context,
    String label,
    String baselineLabel,
    String provider,
    @Nullable Double ratio,
    @Nullable Double machine,
    @Nullable Double low,
    @Nullable Double high,
    @Nullable Double p,
    Verdict verdict,
    RatioBasis basis,
    int rounds,
    boolean watched,
    @Nullable Integer forksNeeded,
    @Nullable Double bindingNs,
    List<Message> caveats) {
  /** The slower ones and then the faster ones, each with the largest difference first. */
  public static final Comparator<Comparison> WORST_FIRST =
      Comparator.comparing((Comparison one) -> one.verdict != Verdict.SLOWER)
          .thenComparingDouble(one -> one.ratio == null ? 0 : -Math.abs(Math.log(one.ratio)));

  private static final double VISIBLE = 0.001;

  /**
   * A run looks at its verdicts after each round, and stopping at the first difference would
   * multiply the false ones. So it stops for a p value below this alone, as Haybittle and Peto do.
   */
  private static final double CLEAR_P = 0.001;

  /** It stops for {@code same} if that holds for an interval this many times as wide. */
  private static final double CLEAR_WIDTHS = 1.25;

  /**
   * The row's figure over the baseline's, as the two stand in their files; null if either has none.
   */
  public @Nullable Double measuredRatio(Metric metric) {
    Double figure = metric.positive(row);
    Double baselineFigure = metric.positive(baseline);
    return figure == null || baselineFigure == null ? null : figure / baselineFigure;
  }

  /** Whether the machine's part shows in the ratio's third decimal. */
  public boolean machineMatters() {
    return machine != null && Math.abs(machine - 1) >= VISIBLE;
  }

  /** Whether the ratio visibly differs from that of the two figures. */
  public boolean differsFromMeasured(Metric metric) {
    Double measured = measuredRatio(metric);
    return ratio != null && measured != null && Math.abs(measured / ratio - 1) >= VISIBLE;
  }

  /** The worst that any of these gates makes of it. */
  public Gate.Decision decision(List<Gate> gates) {
    if (hasFailedSide()) {
      return Gate.Decision.FAILED;
    }
    if (ratio == null || low == null || high == null) {
      return Gate.Decision.UNDECIDED;
    }
    List<Gate.Decision> all = new ArrayList<>();
    for (Gate gate : gates) {
      all.add(gate.on(ratio, low, high));
    }
    return Collections.max(all);
  }

  public boolean hasFailedSide() {
    return Stream.of(row, baseline).anyMatch(side -> side.outcome().status() == Status.FAILED);
  }

  /** Whether it is of these very rows, and not of equal ones in another file. */
  @SuppressWarnings("ReferenceEquality")
  public boolean isOf(Row compared, Row against) {
    return row == compared && baseline == against;
  }

  /** Whether both sides time the same case, in two builds, variants or runs. */
  public boolean isOfOneCase() {
    return row.what().equals(baseline.what());
  }

  /** The verdict for people: a ratio without an interval was not tested, however large it is. */
  public String verdictInWords() {
    if (hasFailedSide()) {
      return "failed";
    }
    return ratio != null && low == null ? "no interval" : verdict.id();
  }

  /** The caveats and the forks needed, as one cell of a table. */
  public Message note() {
    List<Message> parts = new ArrayList<>(caveats);
    if (forksNeeded != null) {
      parts.add(Message.text((low == null ? "needs " : "needs about ") + forksNeeded + " forks"));
    }
    return parts.stream()
        .reduce((first, next) -> Message.of("%s; %s", first, next))
        .orElse(Message.NONE);
  }

  /** All that the two share, for a sentence that stands alone: "sign, 4 KiB on OpenSSL 4.0.1". */
  public String task() {
    return provider.isEmpty() ? context : Names.join(" on ", context, provider);
  }

  /** The case in words: "sign, 4 KiB on OpenSSL 4.0.1: ML-DSA-87". */
  public String title() {
    return Names.join(": ", task(), label);
  }

  /** Whether its interval is made of the errors that the two files state, and not of forks. */
  public boolean usesStatedErrors() {
    return low != null && p == null;
  }

  /**
   * Whether more rounds are worth their time: the verdict is close, or is open and within reach.
   */
  public boolean isUndecided(double tolerance) {
    if (ratio == null || low == null || high == null) {
      return ratio != null;
    }
    return switch (verdict) {
      case INCONCLUSIVE -> forksNeeded != null;
      case FASTER, SLOWER -> p == null || p >= CLEAR_P;
      case SAME ->
          ratio * Math.pow(low / ratio, CLEAR_WIDTHS) < 1 - tolerance
              || ratio * Math.pow(high / ratio, CLEAR_WIDTHS) > 1 + tolerance;
    };
  }

  /** Whether it has no interval because pqbench measured a side in one round. */
  public boolean needsMoreRounds() {
    return ratio != null && low == null && (hasOneRound(row) || hasOneRound(baseline));
  }

  static boolean hasOneRound(Row row) {
    return !row.outcome().effort().isEmpty() && row.timing().ciHighNs() == null;
  }

  /** This comparison with that row as its baseline, inverted if need be; empty if it lacks it. */
  public Optional<Comparison> against(Row wanted) {
    if (baseline.equals(wanted)) {
      return Optional.of(this);
    }
    return row.equals(wanted) ? Optional.of(inverted()) : Optional.empty();
  }

  private Comparison inverted() {
    Verdict opposite =
        switch (verdict) {
          case FASTER -> Verdict.SLOWER;
          case SLOWER -> Verdict.FASTER;
          case SAME, INCONCLUSIVE -> verdict;
        };
    return new Comparison(
        source,
        baseline,
        row,
        context,
        baselineLabel,
        label,
        provider,
        inverse(ratio),
        inverse(machine),
        inverse(high),
        inverse(low),
        p,
        opposite,
        basis,
        rounds,
        watched,
        forksNeeded,
        bindingNs,
        caveats);
  }

  private static @Nullable Double inverse(@Nullable Double value) {
    return value == null ? null : 1 / value;
  }
}
