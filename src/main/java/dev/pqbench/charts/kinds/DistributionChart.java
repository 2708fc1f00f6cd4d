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
import dev.pqbench.common.Option;
import dev.pqbench.common.Units;
import dev.pqbench.results.ForkResult;
import dev.pqbench.stats.Histogram;
import java.awt.Color;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The spread of each case: a box for the quartiles inside a violin for the density. */
public final class DistributionChart {
  private static final int FEWEST_VALUES = 3;
  private static final int PITCH = 38;
  private static final int QUANTILES = 80;
  private static final int MOST_COUNTED = 200;
  private static final int OUTLINE_POINTS = 60;

  /** The share cut from each end: one paused call would otherwise flatten every violin. */
  private static final double TAIL = 0.01;

  /** The times of one case; {@code unit} is "call" or "iteration". */
  private record Spread(ChartRow row, Histogram times, String unit) {
    double at(double share) {
      return times.quantile(share);
    }
  }

  private DistributionChart() {}

  public static Chart draw(ChartData data) {
    Map<ChartRow, Spread> spreads = new HashMap<>();
    data.rows().forEach(row -> spreads.put(row, spread(row)));
    Function<ChartRow, Spread> spreadOf = row -> Objects.requireNonNull(spreads.get(row));
    List<ChartRow> drawn = data.rows(row -> spreadOf.apply(row).times().count() >= FEWEST_VALUES);
    if (drawn.isEmpty()) {
      throw new BadInputException(
          "This chart needs three raw times or more for a case, and a CSV or a text table has only summaries. Give a run's folder or JMH's JSON; %s times single calls.",
          Command.of("run", "ML-KEM", Option.MODE, "sample"));
    }
    List<Panel> panels = new ArrayList<>();
    for (ChartData.PanelRows group : ChartData.panels(drawn)) {
      List<Spread> rows = new ArrayList<>(group.rows().stream().map(spreadOf).toList());
      rows.sort(Comparator.comparingDouble(spread -> spread.at(0.5)));
      panels.add(panel(data, group, rows));
    }
    boolean means = drawn.stream().anyMatch(row -> !spreadOf.apply(row).unit().equals("call"));
    return RankedPanel.chart(
        data,
        panels,
        data.styles().legend(drawn, false),
        drawn,
        "Boxes show the quartiles and the median, which is printed. Violins show the estimated"
            + " density from the 1st to the 99th percentile, with all forks pooled.",
        means ? "An iteration is the mean of its calls, and spreads less than they do." : "",
        Caption.notDrawn("Too few raw times", data, drawn));
  }

  private static Spread spread(ChartRow row) {
    List<ForkResult> forks = row.row().forks();
    Histogram times = new Histogram();
    forks.stream()
        .flatMap(fork -> fork.singleCalls().stream())
        .filter(call -> call.ns() > 0)
        .forEach(call -> times.add(call.ns(), call.count()));
    if (times.count() > 0) {
      return new Spread(row, times, "call");
    }
    forks.stream()
        .flatMap(fork -> fork.measured().stream())
        .filter(iteration -> iteration.nsPerCall() > 0)
        .forEach(iteration -> times.add(iteration.nsPerCall(), 1));
    return new Spread(row, times, "iteration");
  }

  private static Panel panel(ChartData data, ChartData.PanelRows group, List<Spread> spreads) {
    List<Double> ends =
        spreads.stream().flatMap(s -> Stream.of(s.at(TAIL), s.at(1 - TAIL))).toList();
    Axis.Values axis =
        Axis.Values.around("Time per call", AxisUnit.TIME, data.options().scale(), ends);
    var rows =
        Axis.Categories.of(
            spreads,
            s -> data.label(s.row(), group.rest()),
            s -> Units.time(s.at(0.5)) + Axis.Categories.SEPARATOR + size(s),
            PITCH);
    Theme theme = data.theme();
    Panel.Builder panel = new Panel.Builder(axis, rows);
    for (int i = 0; i < spreads.size(); i++) {
      Spread spread = spreads.get(i);
      double y = rows.row(i);
      double median = spread.at(0.5);
      Color colour = data.styles().colour(spread.row());
      panel.add(violin(spread, axis, y, theme.tint(colour, 0.45)));
      panel.line(Mark.Form.LINE, colour, spread.at(TAIL), y, spread.at(1 - TAIL), y);
      panel.add(Mark.bar(theme.tint(colour, 0.85), spread.at(0.25), spread.at(0.75), y, 0.14));
      panel.line(Mark.Form.LINE, theme.ink(), median, y - 0.2, median, y + 0.2);
      if (data.styles().huesAreShared()) {
        panel.add(data.styles().dot(spread.row(), spread.at(TAIL), y));
      }
      panel.tip(median, y, tip(spread), spread.row().row());
    }
    return panel.build(group.title());
  }

  /** A Gaussian kernel estimate with Silverman's bandwidth, made on the scale of the axis. */
  private static Mark violin(Spread spread, Axis axis, double y, Color colour) {
    DoubleUnaryOperator scaled = axis.log() ? Math::log : value -> value;
    DoubleUnaryOperator unscaled = axis.log() ? Math::exp : value -> value;
    double[] centres =
        IntStream.range(0, QUANTILES)
            .mapToDouble(i -> spread.at((i + 0.5) / QUANTILES))
            .map(scaled)
            .toArray();
    double from = scaled.applyAsDouble(spread.at(TAIL));
    double step = (scaled.applyAsDouble(spread.at(1 - TAIL)) - from) / OUTLINE_POINTS;
    if (step <= 0) {
      return Mark.style(Mark.Form.AREA, colour);
    }
    double deviation = (centres[QUANTILES * 3 / 4] - centres[QUANTILES / 4]) / 1.34;
    double count = (double) Math.min(MOST_COUNTED, spread.times().count());
    double bandwidth = Math.max(step, 0.9 * deviation * Math.pow(count, -0.2));
    double[] density = new double[OUTLINE_POINTS + 1];
    for (int i = 0; i < density.length; i++) {
      for (double centre : centres) {
        density[i] += Math.exp(-0.5 * Math.pow((from + i * step - centre) / bandwidth, 2));
      }
    }
    double peak = Arrays.stream(density).max().orElseThrow();
    Deque<Mark.Point> outline = new ArrayDeque<>();
    for (int i = 0; i < density.length; i++) {
      double x = unscaled.applyAsDouble(from + i * step);
      outline.addFirst(new Mark.Point(x, y + 0.44 * density[i] / peak));
      outline.addLast(new Mark.Point(x, y - 0.44 * density[i] / peak));
    }
    return new Mark(Mark.Form.AREA, colour, Mark.Symbol.NONE, List.copyOf(outline));
  }

  private static String size(Spread spread) {
    return Units.count(spread.times().count(), spread.unit());
  }

  private static List<String> tip(Spread spread) {
    Function<Double, String> at = share -> AxisUnit.TIME.exact(spread.at(share));
    return spread
        .row()
        .tip(
            List.of(
                "Median: " + at.apply(0.5),
                "Quartiles: " + at.apply(0.25) + " to " + at.apply(0.75),
                "99th percentile: " + at.apply(0.99),
                "Range: " + at.apply(0.0) + " to " + at.apply(1.0),
                size(spread)));
  }
}
