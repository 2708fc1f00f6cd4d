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
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Time, MB/s and allocation against payload size: a line for each algorithm, in panels for each
 * operation. A single algorithm gets two panels, time and MB/s, which its operations share.
 */
public final class PayloadChart {
  /** What a panel has on its vertical axis. */
  private record Cost(
      String title, AxisUnit unit, Predicate<ChartRow> known, Function<ChartRow, PlottedValue> of) {
    static Cost of(Metric metric) {
      return new Cost(
          metric.title(),
          AxisUnit.of(metric),
          row -> row.hasPositive(metric),
          row -> row.plotted(metric));
    }
  }

  private static final Cost RATE =
      new Cost(
          "Throughput",
          AxisUnit.DATA_RATE,
          row -> bytes(row) > 0,
          row -> row.rate().times(bytes(row) / 1e6));

  private final ChartData data;
  private final List<ChartRow> drawn;
  private final Axis.Values sizes;
  private final SeriesStyles styles;
  private final Set<Dimension> ofPanel;
  private final Set<Dimension> ofCurve;

  private PayloadChart(ChartData data, List<ChartRow> swept) {
    this.data = data;
    sizes =
        data.axis(Metric.PAYLOAD, swept)
            .padded()
            .marking(
                swept.stream()
                    .map(PayloadChart::bytes)
                    .filter(size -> size > 0)
                    .distinct()
                    .sorted()
                    .toList());
    drawn = swept.stream().filter(row -> !sizes.log() || bytes(row) > 0).toList();
    styles = new SeriesStyles(data.theme());
    boolean alone = ChartData.groups(drawn, ChartRow.SERIES).size() == 1;
    ofPanel = alone ? Set.of() : Set.of(Dimension.OPERATION, Dimension.MODE);
    ofCurve =
        alone
            ? Set.of(Dimension.ALGORITHM, Dimension.OPERATION)
            : Dimension.allBut(Dimension.OPERATION, Dimension.MODE, Dimension.PAYLOAD);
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
    List<Panel.Key> legend = new ArrayList<>();
    for (ChartData.PanelRows curve : ChartData.groups(drawn, ofCurve)) {
      boolean warned = curve.rows().stream().anyMatch(ChartRow::warned);
      legend.add(new Panel.Key(curve.title() + (warned ? ChartRow.WARNED : ""), style(curve)));
    }
    List<Panel> panels = new ArrayList<>();
    for (List<Cost> costs :
        List.of(
            List.of(Cost.of(Metric.MEAN), RATE),
            ofPanel.isEmpty() ? List.<Cost>of() : List.of(Cost.of(Metric.ALLOCATION)))) {
      for (ChartData.PanelRows group : ChartData.groups(drawn, ofPanel)) {
        costs.stream()
            .filter(cost -> group.rows().stream().anyMatch(cost.known()))
            .forEach(cost -> panels.add(panel(group, cost)));
      }
    }
    return data.chart(
        panels,
        2,
        legend,
        drawn,
        "Points are measured; the lines only join them.",
        Caption.intervals(data, drawn),
        Caption.notDrawn(
            "On no curve",
            data,
            data.rows(row -> !row.has(Metric.PAYLOAD) || drawn.contains(row))));
  }

  private Panel panel(ChartData.PanelRows group, Cost shown) {
    List<ChartRow> rows = group.rows().stream().filter(shown.known()).toList();
    Panel.Builder panel =
        new Panel.Builder(
            sizes, data.axis(shown.title(), shown.unit(), rows.stream().map(shown.of()).toList()));
    for (ChartData.PanelRows curve : ChartData.groups(rows, ofCurve)) {
      Mark style = style(curve);
      List<Mark.Point> points = new ArrayList<>();
      for (ChartRow row :
          curve.rows().stream().sorted(Comparator.comparing(PayloadChart::bytes)).toList()) {
        PlottedValue cost = shown.of().apply(row);
        Mark.Point point = new Mark.Point(bytes(row), cost.value());
        points.add(point);
        panel.tip(
            point.x(),
            point.y(),
            row.tip(cost.exact(shown.title(), shown.unit(), row.row().timing().ciLevel())),
            row.row());
        panel.whiskers(style.colour(), cost.low(), cost.high(), point.x());
      }
      panel.add(style.through(points));
    }
    return panel.build(
        group.title().isEmpty()
            ? shown.title()
            : group.title() + ": " + shown.title().toLowerCase(Locale.ROOT));
  }

  private Mark style(ChartData.PanelRows curve) {
    return styles.of(curve.title(), curve.rows().get(0).algorithm());
  }

  private static double bytes(ChartRow row) {
    return row.value(Metric.PAYLOAD);
  }
}
