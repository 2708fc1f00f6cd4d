package dev.pqbench.charts.kinds;

import dev.pqbench.charts.data.Caption;
import dev.pqbench.charts.data.ChartData;
import dev.pqbench.charts.data.ChartRow;
import dev.pqbench.charts.data.PlottedValue;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Mark;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Option;
import dev.pqbench.common.Units;
import dev.pqbench.compare.MachineSpeed;
import dev.pqbench.compare.Trend;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Row;
import java.awt.Color;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Times over a series of runs: a panel for each case, with its steps marked. */
public final class TrendChart {
  private static final int MAX_PANELS = 60;
  private static final Pattern COMMIT = Pattern.compile("^([0-9a-f]{8})[0-9a-f]{32}$");

  private final ChartData data;
  private final IdentityHashMap<Row, ChartRow> labelled;
  private final Trend trend;
  private final Axis.Categories runs;

  private TrendChart(ChartData data) {
    this.data = data;
    labelled = ChartRow.byRow(data.rows());
    trend =
        Trend.of(data.files().stream().map(file -> file.keeping(labelled::containsKey)).toList());
    runs =
        new Axis.Categories(
            IntStream.range(0, trend.runs().size())
                .mapToObj(run -> COMMIT.matcher(trend.name(run)).replaceFirst("$1"))
                .toList(),
            List.of(),
            0);
  }

  public static Chart draw(ChartData data) {
    return new TrendChart(data).chart();
  }

  private Chart chart() {
    if (trend.cases().isEmpty()) {
      throw new BadInputException(
          "This chart needs a case in two runs or more. Repeat a run, as with %s, and open them together.",
          Command.of("run", "X25519", Option.LABEL, "v2"));
    }
    ChartData.requireAtMost("A trend chart", MAX_PANELS, trend.cases().size());
    List<Trend.Point> points = trend.cases().stream().flatMap(List::stream).toList();
    List<ChartRow> drawn = points.stream().map(this::row).toList();
    long uncorrected = points.stream().filter(point -> !point.corrected()).count();
    return data.chart(
        trend.cases().stream().map(this::panel).toList(),
        2,
        List.of(),
        drawn,
        trend.runs().stream().allMatch(run -> run.run() != null)
            ? "Runs are in the order in which they started."
            : "Runs are in the order in which they were given.",
        uncorrected == points.size()
            ? "Times are as measured, so the machine's drift can pass for a step."
            : "Times are corrected to one speed of the machine"
                + (uncorrected == 0
                    ? "."
                    : ", except for " + Units.count(uncorrected, "point") + "."),
        points.stream().anyMatch(point -> point.interval() != null)
            ? "Whiskers: "
                + (uncorrected == 0 ? "95% " : "")
                + "confidence intervals. A step is marked where a run is shown to differ from the one before it, allowing for the number of comparisons."
            : "One fork gives no interval, so no step can be shown.",
        Caption.leftOut(
            "A dotted line is not corrected",
            points.stream().flatMap(point -> obstacle(point).stream()).distinct().toList()),
        Caption.leftOut(
            "The collector or the JVM flags change at",
            points.stream()
                .filter(Trend.Point::otherSettings)
                .map(point -> runs.names().get(point.run()))
                .distinct()
                .toList()),
        Caption.notDrawn("In one run only", data, drawn));
  }

  private Panel panel(List<Trend.Point> points) {
    ChartRow first = row(points.get(0));
    List<PlottedValue> plotted = points.stream().map(point -> time(point)).toList();
    Axis.Values times =
        Axis.Values.around(
            Metric.MEAN.title(),
            AxisUnit.of(Metric.MEAN),
            PlottedValue.scale(data.options().scale(), plotted),
            plotted.stream().flatMap(PlottedValue::extent).toList());
    Panel.Builder panel = new Panel.Builder(runs, times);
    Color colour = data.colour(first);
    for (int at = 0; at < points.size(); at++) {
      Trend.Point point = points.get(at);
      if (at > 0) {
        Trend.Point before = points.get(at - 1);
        Mark.Form form = obstacle(point).isEmpty() ? Mark.Form.LINE : Mark.Form.DOTTED;
        panel.line(form, colour, x(before), before.ns(), x(point), point.ns());
      }
      panel.whiskers(colour, time(point).low(), time(point).high(), x(point));
      panel.tip(x(point), point.ns(), row(point).tip(tip(point)), row(point).row());
    }
    for (Trend.Point point : points) {
      if (point.isStep()) {
        panel.add(Mark.dot(data.theme().ink(), Mark.Symbol.DIAMOND, x(point), point.ns()));
        String text = change(point) + " at " + runs.names().get(point.run());
        panel.add(new Panel.Label(new Mark.Point(x(point), point.ns()), text, false));
      } else {
        panel.add(Mark.dot(colour, Mark.Symbol.CIRCLE, x(point), point.ns()));
      }
    }
    boolean warned = points.stream().anyMatch(point -> row(point).warned());
    return panel.build(
        first.withoutFileName().name(Dimension.allBut(Dimension.MACHINE))
            + (warned ? ChartRow.WARNED : ""));
  }

  private List<String> tip(Trend.Point point) {
    List<String> lines = new ArrayList<>(List.of("Run: " + trend.name(point.run())));
    if (point.corrected()) {
      lines.addAll(time(point).exact("Corrected time", AxisUnit.of(Metric.MEAN), 0.95));
    }
    lines.addAll(row(point).exact(Metric.MEAN));
    if (point.change() != null) {
      lines.add(
          "Against the run before: " + change(point) + ", " + point.change().verdictInWords());
    }
    return lines;
  }

  private ChartRow row(Trend.Point point) {
    return Objects.requireNonNull(labelled.get(point.row()));
  }

  /** Why its change from the run before may be the machine's. */
  private static Optional<String> obstacle(Trend.Point point) {
    return Optional.ofNullable(point.change())
        .flatMap(change -> MachineSpeed.obstacle(List.of(change.row(), change.baseline())))
        .map(MachineSpeed.Obstacle::reason);
  }

  private static String change(Trend.Point point) {
    double share = Objects.requireNonNull(Objects.requireNonNull(point.change()).ratio()) - 1;
    return Units.signedPercent(share).replace('-', '−');
  }

  private static PlottedValue time(Trend.Point point) {
    return point.interval() == null
        ? PlottedValue.of(point.ns())
        : PlottedValue.of(point.ns(), point.interval().low(), point.interval().high());
  }

  private static double x(Trend.Point point) {
    return point.run() + 0.5;
  }
}
