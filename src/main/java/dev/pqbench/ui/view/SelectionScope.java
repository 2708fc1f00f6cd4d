package dev.pqbench.ui.view;

import java.util.List;

/** How the algorithms of a run are chosen. */
public enum SelectionScope {
  ONE("One algorithm", "Time each operation of one scheme", -5, 10, -7),
  TWO("Two algorithms", "Which is faster, and by how much", 6, 10),
  ALL("All algorithms", "The usual sets of every current family", 4, 7, 10, 6, 8),
  CUSTOM("Custom selection", "Any sets, on any providers and JDKs", 7, -4, 10, -8, 5),
  WORKLOADS("Workloads", "A file, TLS, a token or a chain", -3, -3, -4, 10),
  PRESETS("Presets", "A ready-made study, or your plan", 10, -7, 10, -7),
  JMH("Your JMH jars", "Your benchmarks, before and after", -9, 7, -6, 4);

  private final String title;
  private final String description;

  @SuppressWarnings("ImmutableEnumChecker") // made by List.of
  private final List<Integer> bars;

  SelectionScope(String title, String description, Integer... bars) {
    this.description = description;
    this.bars = List.of(bars);
    this.title = title;
  }

  public String title() {
    return title;
  }

  public String description() {
    return description;
  }

  /** The heights in its icon. */
  public List<Integer> bars() {
    return bars;
  }
}
