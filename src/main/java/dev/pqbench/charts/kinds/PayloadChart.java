package dev.pqbench.charts.kinds;

import dev.pqbench.charts.data.Caption;
import dev.pqbench.charts.data.ChartData;
import dev.pqbench.charts.data.ChartRow;
import dev.pqbench.charts.data.PlottedValue;
import dev.pqbench.charts.data.SeriesStyles;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Mark;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Option;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Metric;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Time and allocation against payload size: a panel per operation, a line per algorithm. */
public final class PayloadChart {
  private static final Set<Dimension> PANEL = Set.of(Dimension.OPERATION, Dimension.MODE);
  private static final Set<Dimension> CURVE =
      Dimension.allBut(Dimension.OPERATION, Dimension.MODE, Dimension.PAYLOAD);

  private final ChartData data;
  private final List<ChartRow> drawn;
  private final Axis.Values sizes;
  private final SeriesStyles styles;

  private PayloadChart(ChartData data, List<ChartRow> swept) {
    this.data = data;
    sizes = data.axis(Metric.PAYLOAD, swept).padded();
    drawn = swept.stream().filter(row -> !sizes.log() || bytes(row) > 0).toList();
    styles = new SeriesStyles(data.theme());
    ChartData.groups(drawn, CURVE).forEach(this::style);
  }

  public static Chart draw(ChartData data) {
    List<ChartRow> sized = data.rows(row -> row.has(Metric.PAYLOAD));
    List<ChartRow> swept =
        ChartData.groups(sized, Dimension.allBut(Dimension.PAYLOAD)).stream()
            .map(ChartData.PanelRows::rows)
            .filter(curve -> curve.stream().map(PayloadChart::bytes).distinct().count() > 1)
            .flatMap(List::stream)
            .toList();
    if (swept.isEmpty()) {
      throw new BadInputException(
          "This chart needs an operation at two payload sizes or more. Measure some, such as %s.",
          Command.of("run", "AES-256-GCM", Option.PAYLOAD, "64,4KiB,1MB"));
    }
    return new PayloadChart(data, swept).chart();
  }

  private Chart chart() {
    List<Panel> panels = new ArrayList<>();
    for (ChartData.PanelRows group : ChartData.groups(drawn, PANEL)) {
      panels.add(panel(group.title(), group.rows(), Metric.MEAN));
      List<ChartRow> allocating =
          group.rows().stream().filter(row -> row.hasPositive(Metric.ALLOCATION)).toList();
      if (!allocating.isEmpty()) {
        panels.add(panel(group.title(), allocating, Metric.ALLOCATION));
      }
    }
    return data.chart(
        panels,
        2,
        List.of(),
        drawn,
        "Points are measured; the lines only join them.",
        Caption.intervals(data, drawn),
        Caption.notDrawn(
            "On no curve",
            data,
            data.rows(row -> !row.has(Metric.PAYLOAD) || drawn.contains(row))));
  }

  private Panel panel(String operation, List<ChartRow> rows, Metric metric) {
    Axis.Values costs =
        data.axis(
            metric.title(),
            AxisUnit.of(metric),
            rows.stream().map(row -> row.plotted(metric)).toList());
    Panel.Builder panel = new Panel.Builder(sizes, costs);
    for (ChartData.PanelRows curve : ChartData.groups(rows, CURVE)) {
      Mark style = style(curve);
      List<Mark.Point> points = new ArrayList<>();
      for (ChartRow row :
          curve.rows().stream().sorted(Comparator.comparing(PayloadChart::bytes)).toList()) {
        PlottedValue cost = row.plotted(metric);
        Mark.Point point = new Mark.Point(bytes(row), cost.value());
        points.add(point);
        panel.tip(point.x(), point.y(), row.tip(row.exact(metric)), row.row());
        panel.whiskers(style.colour(), cost.low(), cost.high(), point.x());
      }
      panel.add(style.through(points));
      boolean warned = curve.rows().stream().anyMatch(ChartRow::warned);
      panel.add(new Panel.Key(curve.title() + (warned ? ChartRow.WARNED : ""), style));
    }
    String title = operation + ": " + metric.title().toLowerCase(Locale.ROOT);
    return panel.build(title);
  }

  private Mark style(ChartData.PanelRows curve) {
    return styles.of(curve.title(), curve.rows().get(0).algorithm());
  }

  private static double bytes(ChartRow row) {
    return row.value(Metric.PAYLOAD);
  }
}
