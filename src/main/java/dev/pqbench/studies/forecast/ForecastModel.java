package dev.pqbench.studies.forecast;

/** The kinds of model of cost against size. */
public enum ForecastModel {
  /** One for each case. */
  LINE,
  /** One network for all cases. */
  NEURAL;

  String noun() {
    return this == LINE ? "line" : "network";
  }
}
