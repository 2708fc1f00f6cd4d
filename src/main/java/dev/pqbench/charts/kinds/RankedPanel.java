package dev.pqbench.charts.kinds;

import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.data.ChartData;
import dev.pqbench.charts.data.ChartRow;
import dev.pqbench.charts.data.PlottedValue;
import dev.pqbench.charts.data.RowStyles;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Mark;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.common.Groups;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A panel with a row per case: a bar or a dot, its whiskers, and its value in print. */
final class RankedPanel {
  static final int PITCH = 20;
  static final double HALF_BAR = 0.36;

  private static final double HALF_BAR_IN_GROUP = 0.48;
  private static final double SHORTEST_BAR = 0.01;
  private static final int ROWS_PER_COLUMN = 45;

  /** One row. */
  record Entry(ChartRow row, PlottedValue plotted, String printed, List<String> tip) {}

  private RankedPanel() {}

  /** A chart of panels of rows: in two columns if it would be much taller than a page. */
  static Chart chart(
      ChartData data,
      List<Panel> panels,
      List<Panel.Key> legend,
      List<ChartRow> drawn,
      String... notes) {
    double rows = panels.stream().mapToDouble(panel -> panel.y().max() + 3).sum();
    return data.chart(panels, rows > ROWS_PER_COLUMN ? 2 : 1, legend, drawn, notes);
  }

  /** The same, for panels that {@link #of} made. */
  static Chart chart(ChartData data, List<Panel> panels, List<ChartRow> drawn, String... notes) {
    IdentityHashMap<Row, ChartRow> labelled = ChartRow.byRow(drawn);
    List<ChartRow> marked =
        panels.stream()
            .flatMap(panel -> panel.tips().stream())
            .flatMap(tip -> Stream.ofNullable(labelled.remove(tip.row())))
            .toList();
    boolean dots = panels.stream().allMatch(panel -> panel.x().log());
    return chart(data, panels, data.styles().legend(marked, dots), drawn, notes);
  }

  /** Whether a bar of this length could not be seen, and so needs a dot. */
  static boolean isTooShort(Axis axis, double value) {
    return axis.fraction(value) - axis.fraction(0) < SHORTEST_BAR;
  }

  /** Best first; the same case from several files or providers stays together, in their order. */
  static List<Entry> ranked(List<Entry> entries, Comparator<Double> bestFirst) {
    return Groups.by(entries, sameCase(entries)).values().stream()
        .sorted(Comparator.comparing(same -> same.get(0).plotted().value(), bestFirst))
        .flatMap(List::stream)
        .toList();
  }

  /**
   * Draws the entries in their order.
   *
   * @param named the dimensions that the labels name
   * @param under marks that go beneath the rows, such as a reference line
   */
  static Panel of(
      ChartData data,
      String title,
      Set<Dimension> named,
      List<Entry> entries,
      Axis.Values axis,
      Mark... under) {
    List<Integer> groups = groups(entries);
    // Where no case is in two files, the legend says enough.
    boolean alone =
        data.options().kind() != ChartKind.RATIO
            && data.files().size() > 1
            && data.styles().showsSides()
            && Set.copyOf(groups).size() == groups.size();
    var rows =
        Axis.Categories.of(
                entries,
                entry -> data.label(alone ? entry.row().withoutFileName() : entry.row(), named),
                Entry::printed,
                PITCH)
            .inGroups(groups);
    Panel.Builder panel = new Panel.Builder(axis, rows);
    List.of(under).forEach(panel::add);
    for (int i = 0; i < entries.size(); i++) {
      ChartRow row = entries.get(i).row();
      PlottedValue plotted = entries.get(i).plotted();
      double y = rows.row(i);
      RowStyles styles = data.styles();
      // A bar's length means nothing on a logarithmic axis, which has no zero: it gets a dot.
      if (!axis.log()) {
        double top =
            y + (i > 0 && groups.get(i - 1).equals(groups.get(i)) ? HALF_BAR_IN_GROUP : HALF_BAR);
        double bottom =
            y
                - (i + 1 < groups.size() && groups.get(i + 1).equals(groups.get(i))
                    ? HALF_BAR_IN_GROUP
                    : HALF_BAR);
        panel.add(
            Mark.bar(
                data.theme()
                    .tint(
                        styles.colour(row),
                        styles.showsSides() ? 1 : styles.huesAreShared() ? 0.55 : 0.8),
                0,
                plotted.value(),
                (top + bottom) / 2,
                (top - bottom) / 2));
      }
      panel.whiskers(data.theme().ink(), plotted.low(), plotted.high(), y);
      if (axis.log()
          ? plotted.value() > 0
          : styles.huesAreShared() || isTooShort(axis, plotted.value())) {
        panel.add(styles.dot(row, plotted.value(), y));
      }
      panel.tip(plotted.value(), y, entries.get(i).tip(), row.row());
    }
    return panel.build(title);
  }

  private static Function<Entry, Object> sameCase(List<Entry> entries) {
    List<ChartRow> rows = entries.stream().map(Entry::row).toList();
    return entry ->
        List.of(
            Dimension.key(
                entry.row().row(), one -> Dimension.CASE.contains(one) && one != Dimension.PAYLOAD),
            Dimension.PAYLOAD.of(ChartData.peer(entry.row(), rows).row()));
  }

  /** Numbers the runs of entries that are of one case. */
  private static List<Integer> groups(List<Entry> entries) {
    List<Object> cases = entries.stream().map(sameCase(entries)).toList();
    List<Integer> groups = new ArrayList<>();
    for (int i = 0; i < cases.size(); i++) {
      groups.add(i == 0 ? 0 : groups.get(i - 1) + (cases.get(i).equals(cases.get(i - 1)) ? 0 : 1));
    }
    return groups;
  }
}
