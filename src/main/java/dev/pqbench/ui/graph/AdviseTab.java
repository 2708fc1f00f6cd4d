package dev.pqbench.ui.graph;

/** Which algorithm to take. */
final class AdviseTab extends Tab {
  AdviseTab(dev.pqbench.ui.kit.Desk desk) {}

  @Override
  void show(View view) {}
}
