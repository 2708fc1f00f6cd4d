package dev.pqbench.report.comparison;

import dev.pqbench.common.Names;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.RatioBasis;
import dev.pqbench.report.RatioText;
import dev.pqbench.results.Metric;
import java.util.Objects;

/** A comparison's exact ratio and interval in words, and what they rest on. */
final class RatioWords {
  private RatioWords() {}

  /** The ratio and its interval, without a verdict; or why there is no ratio. */
  static String exact(Comparison one, Metric metric) {
    if (one.ratio() == null) {
      return one.title() + ": " + one.note() + ".";
    }
    return Names.join(
        ": ",
        one.task(),
        "%s %s as %s (%s)."
            .formatted(
                one.label(),
                form(metric).formatted(RatioText.ratio(one.ratio())),
                one.baselineLabel(),
                interval(one)));
  }

  /** With a {@code %s} for the ratio. */
  static String form(Metric metric) {
    return switch (metric) {
      case MEAN -> "takes %s times as long";
      case P99 -> "at p99 takes %s times as long";
      case ALLOCATION -> "allocates %s times as much";
      default -> "has a " + metric.noun() + " %s times as large";
    };
  }

  /** For whoever asks how a verdict on mean times was reached. */
  static String method(Comparison one, int family) {
    String widened =
        one.p() != null && family > 1
            ? "The interval is widened so that those of all %s comparisons hold together; a filter that leaves fewer narrows it."
                .formatted(family)
            : "";
    String drift =
        switch (one.basis()) {
          case PAIRED ->
              "The two took turns, so the machine's drift cancels in their ratio. It can have a verdict where the whiskers of the two times overlap.";
          case CORRECTED ->
              "The machine's drift is taken out, by the reference work that was timed beside both.";
          case UNPAIRED ->
              "The two did not take turns, so the machine's drift can pass for a difference.";
        };
    // The verdict gives a factor above 1, and this must be the same number.
    return Names.join(" ", exact(Verdicts.slowerFirst(one), Metric.MEAN), widened, drift);
  }

  /** The interval, and the machine's part where that was taken out. */
  private static String interval(Comparison one) {
    if (!one.machineMatters()) {
      return bounds(one);
    }
    if (one.basis() == RatioBasis.PAIRED) {
      return bounds(one) + ", from the rounds that the two shared";
    }
    double machine = Objects.requireNonNull(one.machine());
    return "%s; measured %s, of which the machine's speed caused %s"
        .formatted(
            bounds(one), RatioText.ratio(Findings.ratio(one) * machine), RatioText.ratio(machine));
  }

  private static String bounds(Comparison one) {
    Double low = one.low();
    Double high = one.high();
    if (low == null || high == null) {
      return "no interval";
    }
    return (one.usesStatedErrors() ? "by the stated errors, " : "95% interval ")
        + RatioText.range(low, high);
  }
}
