package dev.pqbench.results;

import dev.pqbench.common.Names;

/** How a case went. */
public enum Status {
  OK,
  /** Measured, with a warning. */
  UNSTEADY,
  /** Measured in some rounds, with more to come. A run stores it as a case that is not finished. */
  ROUGH,
  FAILED,
  UNSUPPORTED;

  public String id() {
    return Names.id(this);
  }

  public boolean hasFigures() {
    return this != FAILED && this != UNSUPPORTED;
  }
}
