package dev.pqbench.studies.forecast;

import dev.pqbench.charts.data.ChartData;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Mark;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.results.Metric;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The loss curves of the neural forecast: a panel for each metric. */
public final class LossChart {
  private LossChart() {}

  /** {@code networks} is a forecast by {@link ForecastModel#NEURAL}. */
  public static Chart draw(ChartData data, Forecaster networks) {
    Forecast forecast = networks.forecast(ForecastRequest.DEFAULT);
    Mark training = Mark.style(Mark.Form.DASHED, data.theme().series(0));
    Mark heldOut = Mark.style(Mark.Form.LINE, data.theme().series(1));
    Mark line = Mark.style(Mark.Form.DOTTED, data.theme().ink());
    List<Panel> panels = new ArrayList<>();
    for (Metric metric : Forecast.SHOWN) {
      List<DenseNetwork.Loss> losses = forecast.losses().get(metric);
      if (losses != null) {
        double ofLines =
            Validation.pooled(forecast.lines().stream().map(one -> one.heldOut(metric)))
                .meanSquaredLogError();
        List<Mark> marks =
            List.of(
                training.through(points(losses, DenseNetwork.Loss::training)),
                heldOut.through(points(losses, DenseNetwork.Loss::heldOut)),
                line.through(points(losses, unused -> ofLines)));
        Panel.Builder panel =
            new Panel.Builder(
                new Axis.Values("Epoch", AxisUnit.COUNT, false, 0, losses.size()),
                data.axis(
                    "Loss",
                    AxisUnit.NUMBER,
                    marks.stream().flatMap(mark -> mark.points().stream()).map(Mark.Point::y)));
        marks.forEach(panel::add);
        panels.add(panel.build(Forecast.name(metric)));
      }
    }
    return data.chart(
        panels,
        panels.size(),
        List.of(
            new Panel.Key("Training rows", training),
            new Panel.Key("Held-out size", heldOut),
            new Panel.Key("The line, on the same held-out sizes", line)),
        data.rows(row -> row.has(Metric.PAYLOAD)),
        "The loss is the mean squared error of the cost's natural logarithm: 0.01 is a miss of about 10%.",
        "Each curve is the mean of the networks that were each trained without one size.");
  }

  private static List<Mark.Point> points(
      List<DenseNetwork.Loss> losses, ToDoubleFunction<DenseNetwork.Loss> loss) {
    return IntStream.range(0, losses.size())
        .mapToObj(i -> new Mark.Point(i + 1, loss.applyAsDouble(losses.get(i))))
        .toList();
  }
}
