package dev.pqbench.pqc.catalog;

/** How a family is built. That decides its quantum threat and its implementation complexity. */
public enum FamilyDesign {
  /** Ciphers, MACs and hashes. */
  SYMMETRIC(QuantumImpact.WEAKENED_BY_GROVER, 1.0),
  /** Public keys that rest on factoring or on discrete logarithms. */
  CLASSICAL(QuantumImpact.BROKEN_BY_SHOR, 1.0),
  HASH_BASED(QuantumImpact.RESISTANT, 1.0),
  /** Its private key changes with each signature, and runs out. */
  STATEFUL_HASH_BASED(QuantumImpact.RESISTANT, 1.0),
  LATTICE(QuantumImpact.RESISTANT, 1.5),
  CODE_BASED(QuantumImpact.RESISTANT, 2.0),
  /** It samples in floating point, which is hard to do in constant time. */
  FLOATING_POINT_LATTICE(QuantumImpact.RESISTANT, 2.5),
  ISOGENY(QuantumImpact.RESISTANT, 2.5),
  MULTIVARIATE(QuantumImpact.RESISTANT, 2.5),
  ZERO_KNOWLEDGE(QuantumImpact.RESISTANT, 2.5);

  private final QuantumImpact quantum;
  private final double complexity;

  FamilyDesign(QuantumImpact quantum, double complexity) {
    this.quantum = quantum;
    this.complexity = complexity;
  }

  QuantumImpact quantum() {
    return quantum;
  }

  /** How hard it is to implement safely, from 1.0 to 2.5: a judgement, not a measurement. */
  public double complexity() {
    return complexity;
  }
}
