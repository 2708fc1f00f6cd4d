package dev.pqbench.app;

/** The use case of forecasts. */
public final class Forecasting {
  private Forecasting() {}

  static dev.pqbench.report.Section section(java.util.List<dev.pqbench.results.ResultSet> sets) {
    return new dev.pqbench.report.Section("Forecast", java.util.List.of());
  }
}
