package dev.pqbench.compare;

import dev.pqbench.common.Names;
import dev.pqbench.stats.Interval;

/** What a comparison shows about a case, relative to its baseline. */
public enum Verdict {
  FASTER,
  SLOWER,
  /** The whole interval lies inside the tolerance. */
  SAME,
  INCONCLUSIVE;

  /** What a ratio's interval shows. */
  static Verdict of(Interval ratio, double tolerance) {
    if (ratio.low() >= 1 - tolerance && ratio.high() <= 1 + tolerance) {
      return SAME;
    }
    return ratio.low() > 1 ? SLOWER : ratio.high() < 1 ? FASTER : INCONCLUSIVE;
  }

  public String id() {
    return Names.id(this);
  }

  /** Whether a difference was shown, in either direction. */
  public boolean differs() {
    return this == FASTER || this == SLOWER;
  }
}
