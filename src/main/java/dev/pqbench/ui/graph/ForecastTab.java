package dev.pqbench.ui.graph;

/** The cost at sizes that were not measured. */
final class ForecastTab extends Tab {
  ForecastTab(dev.pqbench.ui.kit.Desk desk) {}

  @Override
  void show(View view) {}
}
