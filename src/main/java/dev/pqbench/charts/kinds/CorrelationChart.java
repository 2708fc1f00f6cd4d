package dev.pqbench.charts.kinds;

import dev.pqbench.charts.Theme;
import dev.pqbench.charts.data.Caption;
import dev.pqbench.charts.data.ChartData;
import dev.pqbench.charts.data.ChartRow;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Mark;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Units;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Metric;
import dev.pqbench.stats.Correlation;
import java.awt.Color;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;

/**
 * A heat map of correlations between metrics. It uses Spearman's rank correlation, because they
 * span orders of magnitude and are far from normally distributed.
 */
public final class CorrelationChart {
  private static final int PITCH = 30;
  private static final List<Metric> METRICS =
      Metric.in(Metric.Use.CHARTS).stream()
          .filter(metric -> metric != Metric.CPU_USE)
          .sorted(Comparator.comparing(Metric::kind).thenComparing(Metric::unit))
          .toList();

  private CorrelationChart() {}

  public static Chart draw(ChartData data) {
    List<ChartData.PanelRows> groups =
        ChartData.groups(data.rows(), Set.of(Dimension.OPERATION, Dimension.MODE)).stream()
            .filter(group -> !related(group.rows()).isEmpty())
            .toList();
    if (groups.isEmpty() && !related(data.rows()).isEmpty()) {
      groups = List.of(new ChartData.PanelRows("All operations together", data.rows(), Set.of()));
    }
    if (groups.isEmpty()) {
      throw new BadInputException(
          "This chart needs three cases or more that differ in time and in memory or size. Measure some, such as %s.",
          Command.of("run", "ML-KEM HQC"));
    }
    Theme theme = data.theme();
    List<Panel> panels = groups.stream().map(group -> panel(theme, group)).toList();
    List<ChartRow> drawn = groups.stream().flatMap(group -> group.rows().stream()).toList();
    List<Panel.Key> legend =
        DoubleStream.of(-1, -0.5, 0, 0.5, 1)
            .mapToObj(value -> Panel.Key.swatch(AxisUnit.plain(value), shade(theme, value)))
            .toList();
    return data.chart(
        panels,
        panels.size() > 3 ? 2 : 1,
        legend,
        drawn,
        "Spearman's rank correlation over the cases that have both figures: 1 where they rank"
            + " the cases alike, -1 where oppositely. A few cases often agree by chance.",
        "A dash marks a pair with fewer than three cases, or with no variation.",
        Caption.notDrawn("Too few cases of their operation", data, drawn));
  }

  /** The metrics that have a correlation with some other. */
  private static List<Metric> related(List<ChartRow> rows) {
    return METRICS.stream()
        .filter(a -> METRICS.stream().anyMatch(b -> a != b && rho(rows, a, b).isPresent()))
        .toList();
  }

  private static Panel panel(Theme theme, ChartData.PanelRows group) {
    List<ChartRow> rows = group.rows();
    List<Metric> metrics = related(rows);
    List<String> names = metrics.stream().map(Metric::title).toList();
    Axis.Categories axis = new Axis.Categories(names, List.of(), PITCH);
    Panel.Builder panel = new Panel.Builder(axis, axis);
    for (int line = 0; line < metrics.size(); line++) {
      for (int column = 0; column < metrics.size(); column++) {
        Metric one = metrics.get(line);
        Metric other = metrics.get(column);
        OptionalDouble rho = rho(rows, one, other);
        Mark.Point at = new Mark.Point(column + 0.5, axis.row(line));
        panel.add(
            Mark.bar(shade(theme, rho.orElse(0)), column + 0.01, column + 0.99, at.y(), 0.48));
        String text = rho.isEmpty() ? "–" : String.format(Locale.ROOT, "%.2f", rho.getAsDouble());
        panel.add(new Panel.Label(at, text, true));
        panel.tip(
            at.x(),
            at.y(),
            List.of(
                one.title() + " against " + other.title(),
                "Spearman: " + (rho.isEmpty() ? "none" : AxisUnit.plain(rho.getAsDouble())),
                Units.count(withBoth(rows, one, other).size(), "case")));
      }
    }
    String title = group.title() + " (" + Units.count(rows.size(), "case") + ")";
    return panel.build(title);
  }

  private static List<ChartRow> withBoth(List<ChartRow> rows, Metric one, Metric other) {
    return rows.stream().filter(row -> row.has(one) && row.has(other)).toList();
  }

  private static OptionalDouble rho(List<ChartRow> rows, Metric one, Metric other) {
    List<ChartRow> both = withBoth(rows, one, other);
    return Correlation.spearman(
        both.stream().mapToDouble(row -> row.value(one)).toArray(),
        both.stream().mapToDouble(row -> row.value(other)).toArray());
  }

  /** Blue to vermilion, and never so dark that the printed value is hard to read. */
  private static Color shade(Theme theme, double rho) {
    return Math.abs(rho) < 0.05
        ? theme.stripe()
        : theme.tint(theme.series(rho > 0 ? 0 : 1), 0.6 * Math.abs(rho));
  }
}
