package dev.pqbench.pqc.catalog;

import dev.pqbench.common.Names;

/** Where a scheme stands with standards bodies and cryptanalysts. */
public enum Standing {
  /** A published NIST standard or RFC. */
  STANDARDISED,
  /** Chosen by NIST, whose standard is still to come. */
  SELECTED,
  /** An Internet-Draft. */
  DRAFT,
  /** In NIST's process for additional signatures, so still under analysis and likely to change. */
  CANDIDATE,
  /** Unbroken, but not chosen by NIST. */
  ALTERNATIVE,
  /** An earlier version of what became a standard. */
  SUPERSEDED,
  /** Dropped from the NIST process. */
  WITHDRAWN,
  /** Attacks on ordinary computers refute its claims, though not always in practice. */
  BROKEN;

  public String id() {
    return Names.id(this);
  }
}
