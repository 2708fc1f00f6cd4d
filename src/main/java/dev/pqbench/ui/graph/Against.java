package dev.pqbench.ui.graph;

import dev.pqbench.analysis.Baseline;
import dev.pqbench.catalog.Names;
import dev.pqbench.results.ResultSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A baseline on offer: a series, a value such as one algorithm, or with neither the usual one.
 *
 * @param series a series' name
 */
record Against(String words, @Nullable String series, @Nullable Baseline value) {
  static final Against USUAL = new Against("The first one listed", null, null);

  static List<Against> offered(List<ResultSet> sets) {
    List<Against> all = new ArrayList<>(List.of(USUAL));
    if (sets.size() > 1) {
      sets.forEach(set -> all.add(new Against("Series: " + set.name(), set.name(), null)));
    }
    for (Trait one : Trait.in(sets)) {
      all.add(
          new Against(
              Trait.title(one.facet()) + ": " + one.text(),
              null,
              new Baseline(Names.id(one.facet()), one.text())));
    }
    return all;
  }

  /** Files are compared against the first. */
  List<ResultSet> order(List<ResultSet> sets) {
    return sets.stream().sorted(Comparator.comparing(set -> !set.name().equals(series))).toList();
  }

  /** As {@code --baseline} takes it. */
  @Nullable String option() {
    return value == null ? null : value.key() + "=" + value.value();
  }
}
