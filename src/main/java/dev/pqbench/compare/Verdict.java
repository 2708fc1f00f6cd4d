package dev.pqbench.compare;

import dev.pqbench.common.Names;

/** What a comparison shows about a case, relative to its baseline. */
public enum Verdict {
  FASTER,
  SLOWER,
  /** The whole interval lies inside the tolerance. */
  SAME,
  INCONCLUSIVE;

  public String id() {
    return Names.id(this);
  }

  /** Whether a difference was shown, in either direction. */
  public boolean differs() {
    return this == FASTER || this == SLOWER;
  }
}
