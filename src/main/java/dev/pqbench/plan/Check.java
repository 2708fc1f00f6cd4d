package dev.pqbench.plan;

import dev.pqbench.common.CheckStatus;

/**
 * One correctness check.
 *
 * @param name what was checked, such as "secrets agree"
 * @param detail why it failed or could not run, or what was observed
 */
public record Check(
    String algorithm, String provider, String jvm, String name, CheckStatus result, String detail) {
  /** The name of the check that fails when the others do not get to their end. */
  public static final String COMPLETION = "running to the end";

  /** The name of a probe's check that finds that its provider does not load. */
  public static final String LOADING = "loading";
}
