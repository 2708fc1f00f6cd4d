package dev.pqbench.compare;

/** What keeps the machine's drift out of a ratio, from the strongest to the weakest. */
public enum RatioBasis {
  /** The two cases took turns, and the ratio is of those rounds alone. */
  PAIRED,
  /** Both times were brought to one speed of the machine, through the reference work. */
  CORRECTED,
  /** Nothing does. */
  UNPAIRED
}
