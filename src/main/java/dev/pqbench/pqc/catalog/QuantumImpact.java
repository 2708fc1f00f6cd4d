package dev.pqbench.pqc.catalog;

/** What a large quantum computer is known to do to a scheme. */
public enum QuantumImpact {
  BROKEN_BY_SHOR,
  WEAKENED_BY_GROVER,
  /** Designed to resist one: the post-quantum schemes. */
  RESISTANT
}
