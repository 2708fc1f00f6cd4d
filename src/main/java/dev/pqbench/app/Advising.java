package dev.pqbench.app;

/** The use case of advice. */
public final class Advising {
  private Advising() {}

  static dev.pqbench.report.Section section(java.util.List<dev.pqbench.results.ResultSet> sets) {
    return new dev.pqbench.report.Section("Advice", java.util.List.of());
  }
}
