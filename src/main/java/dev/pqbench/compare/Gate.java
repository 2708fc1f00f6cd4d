package dev.pqbench.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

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

  /** The decision on one ratio. */
  public Decision on(Comparison one) {
    Double ratio = one.ratio();
    Double low = one.low();
    Double high = one.high();
    if (ratio == null || low == null || high == null) {
      return Decision.UNDECIDED;
    }
    boolean lenient = demand == Demand.NOT_SLOWER;
    if ((lenient ? ratio : high) <= limit()) {
      return Decision.PASSED;
    }
    return low > (lenient ? 1 : limit()) ? Decision.FAILED : Decision.UNDECIDED;
  }

  /** The decision on all ratios, and on the cases that have none. */
  public Decision on(ComparisonResults results) {
    List<Decision> all = new ArrayList<>();
    results.comparisons().forEach(one -> all.add(on(one)));
    results.missing().forEach(one -> all.add(one.cause().decision()));
    if (results.comparisons().isEmpty() || !results.shortfalls().isEmpty()) {
      all.add(Decision.UNDECIDED);
    }
    return Collections.max(all);
  }
}
