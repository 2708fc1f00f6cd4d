package dev.pqbench.ui.results;

import dev.pqbench.common.Groups;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Tone;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Row;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.Search;
import dev.pqbench.ui.kit.SearchField;
import dev.pqbench.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/**
 * Tick boxes for the values in which the rows differ, under a heading for each dimension and
 * family.
 */
final class FilterList extends JPanel {
  private final Runnable changed;
  private final Set<DimensionValue> hidden = new HashSet<>();
  private final JTextField search;
  private final Grid<Line> grid;
  private List<DimensionValue> values = List.of();

  /** A box, and the values that it shows or hides. */
  private record Line(String words, boolean heading, List<DimensionValue> values) {}

  FilterList(Runnable changed) {
    super(new MigLayout("insets 0, fill, wrap", "[grow, fill]", "[][grow, fill]"));
    this.changed = changed;

    grid =
        new Grid<Line>(
                "Filters", new Grid.Ticks<>(new JCheckBox(), this::shown, this::toggle, true))
            .headless();
    search = new SearchField("Search the rows", "Filter: kyber, verify", grid, changed);
    add(search, "w 0:60");
    add(Widgets.scroll(grid));
  }

  void offer(List<DimensionValue> present) {
    if (present.equals(values)) {
      return;
    }
    values = present;
    List<DimensionValue> algorithms =
        present.stream().filter(one -> one.dimension() == Dimension.ALGORITHM).toList();
    List<Line> lines = new ArrayList<>();
    Map<Boolean, List<DimensionValue>> eras =
        Groups.by(
            algorithms.stream().filter(one -> Catalog.find(one.text()).isPresent()).toList(),
            one -> Catalog.get(one.text()).isPostQuantum());
    if (eras.size() > 1) {
      List.of(true, false)
          .forEach(
              post ->
                  lines.add(
                      new Line(
                          post ? "Post-quantum" : "Classical",
                          true,
                          eras.getOrDefault(post, List.of()))));
    }
    for (List<DimensionValue> kind :
        Groups.by(
                present.stream().filter(one -> one.dimension() != Dimension.ALGORITHM).toList(),
                one -> List.of(one.dimension(), one.param()))
            .values()) {
      lines.add(new Line("Every " + heading(kind.get(0)), true, kind));
      kind.forEach(one -> lines.add(new Line("  " + one.label(), false, List.of(one))));
    }
    // Algorithms come last: they are often so many that they would hide the other dimensions.
    if (!algorithms.isEmpty()) {
      lines.add(new Line("Every algorithm", true, algorithms));
    }
    Groups.by(algorithms, one -> Catalog.familyName(one.text()))
        .forEach(
            (family, sets) -> {
              if (sets.size() > 1) {
                lines.add(new Line("  " + family, true, sets));
              }
              sets.forEach(
                  one ->
                      lines.add(
                          new Line(
                              (sets.size() > 1 ? "      " : "  ") + one.text(),
                              false,
                              List.of(one))));
            });
    grid.show(
        List.of(
            Column.text("Filter", Line::words)
                .toned(line -> line.heading() ? Tone.ACCENT : Tone.PLAIN)),
        lines);
  }

  void reset() {
    hidden.clear();
    search.setText("");
    grid.repaint();
  }

  /** What is ticked and typed now, for use on another thread. */
  Wanted wanted() {
    return new Wanted(Set.copyOf(hidden), search.getText().strip());
  }

  /** Which rows the user wants. */
  record Wanted(Set<DimensionValue> hidden, String typed) {
    /**
     * A value that the list does not show hides nothing: there would be no box to bring it back.
     */
    Predicate<Row> among(List<DimensionValue> offered) {
      Set<DimensionValue> out =
          offered.stream().filter(hidden::contains).collect(Collectors.toSet());
      List<DimensionValue> kinds =
          Groups.by(List.copyOf(out), one -> List.of(one.dimension(), one.param()))
              .values()
              .stream()
              .map(same -> same.get(0))
              .toList();
      Search search = new Search(typed);
      return row ->
          kinds.stream().noneMatch(kind -> out.contains(kind.of(row)))
              && (typed.isEmpty() || search.keeps(Dimension.ALGORITHM.of(row), details(row)));
    }

    /** Its kind counts only if that was typed, since "sign" would find it in "signature". */
    private String details(Row row) {
      String kinds =
          Catalog.find(row.what().algorithm()).stream()
              .flatMap(known -> known.primitives().stream())
              .filter(
                  kind -> Operation.find(row.what().operation()).filter(kind::offers).isPresent())
              .map(Names::id)
              .filter(kind -> Names.key(typed).contains(Names.key(kind)))
              .map(kind -> kind + "s|")
              .collect(Collectors.joining());
      return kinds
          + DimensionValue.OFFERED.stream()
              .filter(dimension -> dimension != Dimension.ALGORITHM)
              .map(dimension -> dimension.of(row))
              .collect(Collectors.joining("|"));
    }
  }

  private static String heading(DimensionValue kind) {
    return switch (kind.dimension()) {
      case JVM -> kind.title();
      case THREADS -> "thread count";
      default -> kind.key();
    };
  }

  private boolean shown(Line line) {
    return line.values().stream().noneMatch(hidden::contains);
  }

  private void toggle(Line line) {
    if (shown(line)) {
      hidden.addAll(line.values());
    } else {
      line.values().forEach(hidden::remove);
    }
    changed.run();
  }
}
