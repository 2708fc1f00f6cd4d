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
import dev.pqbench.results.Dimension;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Iteration;
import java.awt.Color;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/** A panel per case and a line per fork, lined up where measuring began. */
public final class WarmupChart {
  private static final int MAX_PANELS = 200;

  private WarmupChart() {}

  public static Chart draw(ChartData data) {
    List<ChartRow> drawn =
        data.rows(row -> row.row().forks().stream().anyMatch(fork -> !fork.warmup().isEmpty()));
    if (drawn.isEmpty()) {
      throw new BadInputException(
          "This chart needs warm-up iterations, which only a run's folder keeps. Give the folder that %s made, in any mode but cold.",
          Command.RUN);
    }
    ChartData.requireAtMost("A warm-up chart", MAX_PANELS, drawn.size());
    List<Panel> panels = drawn.stream().map(row -> panel(data, row)).toList();
    return data.chart(
        panels,
        panels.size() == 4 ? 2 : 3,
        List.of(),
        drawn,
        "A line per fork. Iterations left of the dashed line are warm-up, and are in no result;"
            + " the dotted line is the reported mean.",
        Caption.notDrawn("No warm-up recorded", data, drawn));
  }

  private static Panel panel(ChartData data, ChartRow row) {
    List<List<Mark.Point>> forks = row.row().forks().stream().map(WarmupChart::trace).toList();
    List<Mark.Point> points = forks.stream().flatMap(List::stream).toList();
    var span = points.stream().mapToDouble(Mark.Point::x).summaryStatistics();
    Axis.Values x =
        new Axis.Values(
            "Iteration (1 is the first measured)",
            AxisUnit.COUNT,
            false,
            Math.min(0, span.getMin()) - 0.5,
            Math.max(1, span.getMax()) + 0.5);
    Axis.Values y = data.axis("Time per call", AxisUnit.TIME, points.stream().map(Mark.Point::y));
    Theme theme = data.theme();
    Panel.Builder panel = new Panel.Builder(x, y);
    for (int i = 0; i < forks.size(); i++) {
      Color shade = theme.tint(data.colour(row), 0.4 + 0.6 * (i + 1) / forks.size());
      panel.add(new Mark(Mark.Form.LINE, shade, Mark.Symbol.NONE, forks.get(i)));
      for (Mark.Point point : forks.get(i)) {
        panel.tip(point.x(), point.y(), tip(i + 1, point), row.row());
      }
    }
    panel.line(Mark.Form.DASHED, theme.muted(), 0.5, y.min(), 0.5, y.max());
    panel.line(Mark.Form.DOTTED, theme.ink(), x.min(), row.meanNs(), x.max(), row.meanNs());
    return panel.build(data.label(row, Dimension.allBut()));
  }

  /** Worded only when it is pointed at, as a run has tens of thousands of iterations. */
  private static List<String> tip(int fork, Mark.Point point) {
    return new AbstractList<>() {
      @Override
      public String get(int line) {
        return List.of(
                "Fork " + fork + ", iteration " + Math.round(point.x()),
                AxisUnit.TIME.exact(point.y()))
            .get(line);
      }

      @Override
      public int size() {
        return 2;
      }
    };
  }

  private static List<Mark.Point> trace(ForkResult fork) {
    List<Mark.Point> points = new ArrayList<>();
    int number = 1 - fork.warmup().size();
    for (List<Iteration> phase : List.of(fork.warmup(), fork.measured())) {
      for (Iteration iteration : phase) {
        points.add(new Mark.Point(number++, iteration.nsPerCall()));
      }
    }
    return points;
  }
}
