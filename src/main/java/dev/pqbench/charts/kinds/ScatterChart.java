package dev.pqbench.charts.kinds;

import dev.pqbench.charts.data.Caption;
import dev.pqbench.charts.data.ChartData;
import dev.pqbench.charts.data.ChartRow;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Mark;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Groups;
import dev.pqbench.results.Metric;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Each pair of metrics in a small panel. Colour is the family. Shape is the operation, unless it
 * must tell families apart.
 */
public final class ScatterChart {
  /** The first four that vary are drawn, which makes six panels. */
  private static final List<Metric> METRICS =
      List.of(
          Metric.MEAN,
          Metric.ALLOCATION,
          Metric.PUBLIC_KEY,
          Metric.OUTPUT,
          Metric.PAYLOAD,
          Metric.RETAINED);

  private static final int MOST_METRICS = 4;

  private final ChartData data;
  private final List<String> operations;

  private ScatterChart(ChartData data) {
    this.data = data;
    operations = data.operations();
  }

  public static Chart draw(ChartData data) {
    return new ScatterChart(data).chart();
  }

  private Chart chart() {
    List<Metric> metrics = METRICS.stream().filter(this::varies).limit(MOST_METRICS).toList();
    List<Panel> panels = new ArrayList<>();
    Set<ChartRow> shown = new HashSet<>();
    for (int i = 0; i < metrics.size(); i++) {
      Metric up = metrics.get(i);
      for (Metric across : metrics.subList(i + 1, metrics.size())) {
        List<ChartRow> rows = data.rows(row -> row.hasPositive(across) && row.hasPositive(up));
        if (!rows.isEmpty()) {
          shown.addAll(rows);
          panels.add(panel(across, up, rows));
        }
      }
    }
    if (panels.isEmpty()) {
      throw new BadInputException(
          "This chart needs cases that differ in time and in allocation or size. Measure some, such as %s.",
          Command.of("run", "ML-KEM HQC"));
    }
    List<ChartRow> drawn = data.rows(shown::contains);
    return data.chart(
        panels,
        3,
        legend(drawn),
        drawn,
        "A point per case, in each panel where it has both figures above zero.",
        Caption.notDrawn("In no panel", data, drawn));
  }

  private boolean varies(Metric metric) {
    return Groups.by(data.rows(row -> row.has(metric)), row -> row.value(metric)).size() > 1;
  }

  private Panel panel(Metric across, Metric up, List<ChartRow> rows) {
    Panel.Builder panel =
        new Panel.Builder(data.axis(across, rows).padded(), data.axis(up, rows).padded());
    for (ChartRow row : rows) {
      Mark.Point at = new Mark.Point(row.value(across), row.value(up));
      panel.add(Mark.dot(data.styles().colour(row), symbol(row), at.x(), at.y()));
      List<String> lines = new ArrayList<>(row.exact(up));
      lines.addAll(row.exact(across));
      panel.tip(at.x(), at.y(), row.tip(lines), row.row());
    }
    return panel.build("");
  }

  /** Operations that share a shape share a key. */
  private List<Panel.Key> legend(List<ChartRow> rows) {

    List<Panel.Key> keys = new ArrayList<>(data.styles().legend(rows, false));
    if (data.styles().huesAreShared()) {
      return keys;
    }
    Map<Mark.Symbol, Set<String>> shapes = new EnumMap<>(Mark.Symbol.class);
    for (ChartRow row : rows) {
      shapes.computeIfAbsent(symbol(row), s -> new LinkedHashSet<>()).add(row.operation());
    }

    shapes.forEach(
        (symbol, names) ->
            keys.add(
                new Panel.Key(Caption.list(names), Mark.dot(data.theme().muted(), symbol, 0, 0))));
    return keys;
  }

  private Mark.Symbol symbol(ChartRow row) {
    return data.styles().huesAreShared()
        ? data.styles().symbol(row)
        : Mark.Symbol.number(operations.indexOf(row.operation()));
  }
}
