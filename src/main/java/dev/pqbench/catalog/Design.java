package dev.pqbench.catalog;

/** How a family is built, which settles what threatens it and how hard it is to get right. */
public enum Design {
  /** Ciphers, MACs and hashes. */
  SYMMETRIC(Quantum.WEAKENED_BY_GROVER, 1.0),
  /** Public keys that rest on factoring or on discrete logarithms. */
  CLASSICAL(Quantum.BROKEN_BY_SHOR, 1.0),
  HASH_BASED(Quantum.RESISTANT, 1.0),
  /** Its private key changes with each signature, and runs out. */
  STATEFUL_HASH_BASED(Quantum.RESISTANT, 1.0),
  LATTICE(Quantum.RESISTANT, 1.5),
  CODE_BASED(Quantum.RESISTANT, 2.0),
  /** It samples in floating point, which is hard to do in constant time. */
  FLOATING_POINT_LATTICE(Quantum.RESISTANT, 2.5),
  MULTIVARIATE(Quantum.RESISTANT, 2.5),
  ZERO_KNOWLEDGE(Quantum.RESISTANT, 2.5);

  private final Quantum quantum;
  private final double complexity;

  Design(Quantum quantum, double complexity) {
    this.quantum = quantum;
    this.complexity = complexity;
  }

  Quantum quantum() {
    return quantum;
  }

  /** How hard it is to implement safely, from 1.0 to 2.5: a judgement, not a measurement. */
  public double complexity() {
    return complexity;
  }
}
