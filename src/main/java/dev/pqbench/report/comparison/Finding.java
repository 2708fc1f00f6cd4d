package dev.pqbench.report.comparison;

import dev.pqbench.common.Names;

/**
 * A verdict for people.
 *
 * @param verdict the answer, short enough to be read once
 * @param others a count of the operation's other cases; empty if it has none
 * @param method how it was come by, for a tooltip
 */
public record Finding(String verdict, String others, String method) {
  public String sentences() {
    return Names.join(" ", verdict, others);
  }
}
