package dev.pqbench.testing;

import java.nio.file.Path;

/**
 * Two real runs of one command, minutes apart, between which only the machine's speed changed. They
 * have no readings of the reference kernels.
 */
public final class SameCodeRuns {
  public static final Path FOLDER = Path.of("src/test/resources/dev/pqbench/results/same-code");
  public static final Path FIRST = FOLDER.resolve("first");
  public static final Path SECOND = FOLDER.resolve("second");

  private SameCodeRuns() {}
}
