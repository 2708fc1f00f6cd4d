package dev.pqbench.charts.kinds;

import dev.pqbench.charts.data.Caption;
import dev.pqbench.charts.data.ChartData;
import dev.pqbench.charts.data.ChartRow;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.common.Remedy;
import dev.pqbench.common.Units;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Metric;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A panel for each kind of memory that was measured, and one for the processor. */
public final class ResourceChart {
  /** CPU time has no panel of its own: it is printed beside CPU use. */
  private static final List<Metric> METRICS =
      Metric.in(Metric.Use.CHARTS).stream()
          .filter(metric -> metric.kind() == Metric.Kind.RESOURCE && metric != Metric.CPU_TIME)
          .sorted(Comparator.comparing(Metric::unit))
          .toList();

  private static final Map<Metric, String> NOTES =
      Map.of(
          Metric.RETAINED, "Retained heap is that of one set of keys and objects.",
          Metric.PEAK_MEMORY, "Peak memory is the resident size of the whole JVM.",
          Metric.CPU_USE, "CPU use of 100% is one busy core.");

  private ResourceChart() {}

  public static Chart draw(ChartData data) {
    List<Panel> panels = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    for (Metric metric : METRICS) {
      List<ChartRow> rows = data.rows(row -> row.has(metric));
      if (!rows.isEmpty()) {
        panels.add(panel(data, metric, rows));
        notes.add(NOTES.getOrDefault(metric, ""));
      }
    }
    if (panels.isEmpty()) {
      throw new BadInputException(
          Message.of("These results have no memory or CPU figures.")
              .then("%s records them; with plain JMH, add %s.", Command.RUN, Remedy.GC_PROFILER));
    }
    List<ChartRow> drawn = data.rows(row -> METRICS.stream().anyMatch(row::has));
    if (panels.stream().anyMatch(panel -> panel.tips().size() < drawn.size())) {
      notes.add("A panel leaves out the cases that lack its figure.");
    }
    notes.add(Caption.notDrawn("No memory or CPU figure", data, drawn));
    return RankedPanel.chart(data, panels, drawn, notes.toArray(String[]::new));
  }

  private static Panel panel(ChartData data, Metric metric, List<ChartRow> rows) {
    List<RankedPanel.Entry> entries = new ArrayList<>();
    for (ChartData.PanelRows group : ChartData.panels(rows)) {
      var unranked = group.rows().stream().map(row -> entry(metric, row)).toList();
      entries.addAll(RankedPanel.ranked(unranked, Comparator.naturalOrder()));
    }
    Axis.Values axis = data.axis(metric, rows);
    return RankedPanel.of(data, metric.title(), Dimension.allBut(), entries, axis);
  }

  private static RankedPanel.Entry entry(Metric metric, ChartRow row) {
    String printed = AxisUnit.of(metric).format(row.value(metric));
    List<String> exact = new ArrayList<>(row.exact(metric));
    if (metric == Metric.CPU_USE && row.has(Metric.CPU_TIME)) {
      printed += Axis.Categories.SEPARATOR + Units.time(row.value(Metric.CPU_TIME)) + " a call";
      exact.addAll(row.exact(Metric.CPU_TIME));
    }
    return new RankedPanel.Entry(row, row.plotted(metric), printed, row.tip(exact));
  }
}
