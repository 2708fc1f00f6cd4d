package dev.pqbench.formats.text;

import dev.pqbench.common.BadInputException;
import dev.pqbench.results.Timing;
import org.jspecify.annotations.Nullable;

/**
 * A time or a throughput as a file gives it.
 *
 * @param error half the width of its interval, or null if it has none
 * @param level the interval's confidence, or null if the file does not say
 * @param resolution the smallest step that the file can print, or 0 if it loses no digits
 */
public record ReportedScore(
    double value, @Nullable Double error, @Nullable Double level, String unit, double resolution) {

  public Timing timing(int threads, Timing.SingleCalls calls) {
    ScoreUnit in = ScoreUnit.parse(unit);
    Timing timing = Timing.of(in.nsPerCall(value, threads), in.opsPerSecond(value, threads), calls);
    // A throughput whose interval reaches zero puts no upper limit on the time.
    if (error == null || (error >= value && in.throughput())) {
      return timing;
    }
    double below = in.nsPerCall(value - error, threads);
    double above = in.nsPerCall(value + error, threads);
    return timing.withInterval(Math.min(below, above), Math.max(below, above), level);
  }

  /** {@code prefix} starts the message. */
  public void requireNotNegative(String prefix) {
    if (value < 0 || (error != null && error < 0)) {
      throw new BadInputException(prefix + "the score or its error is negative");
    }
  }

  /** What makes the figure doubtful, or nothing. */
  public String doubt() {
    if (value < 10 * resolution) {
      return "the score was printed with one significant digit; run it again with a finer time unit (-tu)";
    }
    return error != null && error >= value ? "the error is larger than the score" : "";
  }
}
