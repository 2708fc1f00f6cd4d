package dev.pqbench.plan;

import dev.pqbench.common.Names;

/** How much evidence a run gathers. */
public enum Effort {
  SMOKE("Proves that each case runs; the figures are not for quoting"),
  QUICK("One round: a figure, but no interval"),
  STANDARD("As many rounds as each case needs, with 95% intervals"),
  THOROUGH("More and longer rounds, for publishing");

  private final String description;

  Effort(String description) {
    this.description = description;
  }

  public String id() {
    return Names.id(this);
  }

  public String description() {
    return description;
  }
}
