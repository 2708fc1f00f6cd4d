package dev.pqbench.plan;

import dev.pqbench.common.Option;

/**
 * A demand on every ratio of a comparison. It reads the interval and the limit, and never the
 * verdict, whose tolerance is another limit.
 *
 * @param share the slowdown that is allowed, or the gain that is asked for: 0.03 is 3%
 */
public record Gate(Demand demand, double share) {

  /** What a gate asks of a ratio. */
  public enum Demand {
    /** The ratio is within the limit. It fails only where a slowdown is shown. */
    NOT_SLOWER,
    /** The whole interval is within the limit. */
    SHOWN_WITHIN,
    /** The whole interval shows the gain. */
    SHOWN_FASTER
  }

  /** From the best to the worst. Several outcomes together have the worst of them. */
  public enum Decision {
    PASSED,
    /** Evidence is missing, or too weak. */
    UNDECIDED,
    FAILED
  }

  /** The largest ratio that passes. */
  public double limit() {
    return demand == Demand.SHOWN_FASTER ? 1 - share : 1 + share;
  }

  /** The decision on a ratio with this interval. */
  public Decision on(double ratio, double low, double high) {
    boolean lenient = demand == Demand.NOT_SLOWER;
    if ((lenient ? ratio : high) <= limit()) {
      return Decision.PASSED;
    }
    return low > (lenient ? 1 : limit()) ? Decision.FAILED : Decision.UNDECIDED;
  }

  /**
   * Whether a run may stop on this interval. {@link Demand#NOT_SLOWER} goes by the ratio itself,
   * which noise can put on either side of the limit. So it too waits for an interval on one side,
   * or else for one that is narrower than the slowdown that it allows.
   */
  public boolean isSettledBy(double low, double high) {
    return high <= limit()
        || low > limit()
        || (demand == Demand.NOT_SLOWER && high / low < limit());
  }

  /** The option that asks for it. */
  Option option() {
    return switch (demand) {
      case NOT_SLOWER -> Option.FAIL_IF_SLOWER;
      case SHOWN_WITHIN -> Option.FAIL_UNLESS_WITHIN;
      case SHOWN_FASTER -> Option.FAIL_UNLESS_FASTER;
    };
  }
}
