package dev.pqbench.cli;

import picocli.CommandLine.Option;

/** The {@code --explain} option of {@code run} and {@code compare}. */
final class ExplainOption {
  @Option(
      names = "--explain",
      description =
          "Profile the cases that changed, and name the methods that gained or lost the most time.")
  private boolean asked;

  boolean asked() {
    return asked;
  }
}
