package dev.pqbench.studies.forecast;

import dev.pqbench.charts.ChartKind;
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
import dev.pqbench.common.Units;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Row;
import dev.pqbench.studies.forecast.Validation.HeldOut;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How the forecast's models did on sizes that they had not seen: a panel for each operation and
 * metric, with the predictions against the measurements, or their residuals against the payload.
 */
public final class HeldOutChart {
  /**
   * The axis of residuals covers at least this much to each side, so that small ones look small.
   */
  private static final double LEAST_PERCENT = 10;

  private record Dot(FittedSweep model, HeldOut size) {}

  private final ChartData data;
  private final boolean residuals;
  private final List<FittedSweep> models;
  private final SeriesStyles styles;
  private final Map<String, Panel.Key> legend = new LinkedHashMap<>();

  private HeldOutChart(ChartData data, Forecaster fitted) {
    this.data = data;
    residuals = data.options().kind() == ChartKind.RESIDUALS;
    models = fitted.forecast(ForecastRequest.DEFAULT).models();
    styles = new SeriesStyles(data.theme());
  }

  public static Chart draw(ChartData data, Forecaster fitted) {
    return new HeldOutChart(data, fitted).chart();
  }

  private Chart chart() {
    List<Metric> metrics =
        Forecast.SHOWN.stream()
            .filter(metric -> models.stream().anyMatch(one -> one.heldOut(metric) != null))
            .toList();

    List<Panel> panels = new ArrayList<>();
    for (String operation : data.operations()) {
      metrics.forEach(metric -> panel(operation, metric).ifPresent(panels::add));
    }
    Set<Row> trained = Collections.newSetFromMap(new IdentityHashMap<>());
    models.forEach(model -> trained.addAll(model.sweep().measured()));
    List<ChartRow> drawn = data.rows(row -> trained.contains(row.row()));
    List<ChartRow> others = data.rows(row -> row.has(Metric.PAYLOAD) && !drawn.contains(row));
    List<String> algorithms = others.stream().map(ChartRow::algorithm).distinct().toList();
    int columns = metrics.size() == 1 ? 2 : metrics.size();
    return data.chart(
        panels,
        columns,
        List.copyOf(legend.values()),
        drawn,
        "Each point is a measured payload size, predicted by a %s of the other sizes alone."
            .formatted(models.get(0).model().noun()),
        residuals
            ? "A residual is measured less predicted, as a share of what was measured. A trend"
                + " or an arch shows a bend that the model misses."
            : "On the dashed line the model was exact; above it, the call cost more.",
        "The smallest and largest sizes are extrapolated, and so are the hardest.",
        others.isEmpty()
            ? ""
            : "Not modelled: %s of %s."
                .formatted(Units.count(others.size(), "case"), Caption.list(algorithms)));
  }

  private Optional<Panel> panel(String operation, Metric metric) {
    List<Dot> dots = new ArrayList<>();
    for (FittedSweep model : models) {
      Validation score = model.heldOut(metric);
      if (score != null && operation(model).equals(operation)) {
        score.sizes().forEach(size -> dots.add(new Dot(model, size)));
      }
    }
    if (dots.isEmpty()) {
      return Optional.empty();
    }
    AxisUnit unit = AxisUnit.of(metric);
    Axis.Values x = residuals ? payloads(dots) : costs("Predicted", unit, dots);
    Axis.Values y = residuals ? percents(dots) : costs("Measured", unit, dots);
    Panel.Builder panel = new Panel.Builder(x, y);
    double left = residuals ? 0 : y.min();
    double right = residuals ? 0 : y.max();
    panel.line(Mark.Form.DASHED, data.theme().muted(), x.min(), left, x.max(), right);

    for (Dot dot : dots) {
      HeldOut size = dot.size();
      Mark.Point at =
          residuals
              ? new Mark.Point((double) size.size(), 100 * size.residual())
              : new Mark.Point(size.predicted(), size.measured());
      panel.add(style(dot.model().sweep()).through(List.of(at)));
      panel.tip(at.x(), at.y(), tip(dot, unit));
    }
    String title = operation + ": " + Forecast.name(metric).toLowerCase(Locale.ROOT);
    return Optional.of(panel.build(title));
  }

  private Mark style(Sweep sweep) {
    String algorithm = sweep.what().algorithm();
    String name = algorithm + (sweep.variant().isEmpty() ? "" : " · " + sweep.variant());
    Mark line = styles.of(name, algorithm);
    Mark dot = Mark.dot(line.colour(), line.symbol(), 0, 0);
    boolean warned =
        models.stream()
            .map(FittedSweep::sweep)
            .filter(other -> other.what().algorithm().equals(algorithm))
            .filter(other -> other.variant().equals(sweep.variant()))
            .anyMatch(Sweep::unsteady);
    legend.putIfAbsent(name, new Panel.Key(name + (warned ? ChartRow.WARNED : ""), dot));
    return dot;
  }

  /**
   * Both axes cover both the measured and the predicted values, so that the line of exact
   * predictions is the diagonal.
   */
  private Axis.Values costs(String name, AxisUnit unit, List<Dot> dots) {
    // A prediction that is very far off is drawn on the edge, so that the others stay readable.
    Stream<Double> values =
        dots.stream()
            .map(Dot::size)
            .flatMap(
                one -> new PlottedValue(one.measured(), one.predicted(), one.predicted()).extent());
    return data.axis(name, unit, values).padded();
  }

  private Axis.Values payloads(List<Dot> dots) {
    return data.axis(
            "Payload", AxisUnit.BYTES, dots.stream().map(dot -> (double) dot.size().size()))
        .padded();
  }

  private static Axis.Values percents(List<Dot> dots) {
    double[] all = dots.stream().mapToDouble(dot -> 100 * dot.size().residual()).toArray();
    double least = Arrays.stream(all).reduce(-LEAST_PERCENT, Math::min);
    double most = Arrays.stream(all).reduce(LEAST_PERCENT, Math::max);
    double margin = (most - least) / 16;
    return new Axis.Values("Residual", AxisUnit.PERCENT, false, least - margin, most + margin);
  }

  private static List<String> tip(Dot dot, AxisUnit unit) {
    HeldOut size = dot.size();
    return List.of(
        dot.model().sweep().name() + " · " + Units.payload(size.size()),
        "Measured: " + unit.exact(size.measured()),
        "Predicted without it: " + unit.exact(size.predicted()),
        "Residual: " + AxisUnit.PERCENT.format(100 * size.residual()));
  }

  private static String operation(FittedSweep model) {
    return model.sweep().what().operation();
  }
}
