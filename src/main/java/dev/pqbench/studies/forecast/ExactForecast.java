package dev.pqbench.studies.forecast;

import dev.pqbench.common.Names;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Params;
import dev.pqbench.results.ResultColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A forecast for programs: a line for each case, size and quantity. No column is named like a
 * measured figure, so the file cannot be read back as results.
 */
public final class ExactForecast {
  /** {@code scale} turns the unit of the metric that was modelled into that of the line. */
  private record Line(
      Prediction prediction,
      Metric metric,
      String quantity,
      String unit,
      PredictionInterval interval,
      double scale) {
    Sweep sweep() {
      return prediction.model().sweep();
    }

    Validation score() {
      return Objects.requireNonNull(prediction.model().heldOut(metric));
    }

    String note() {
      return sweep().smoke() ? "smoke" : prediction.model().fitsPoorly(metric) ? "poor fit" : "";
    }
  }

  private ExactForecast() {}

  public static Table of(Forecast forecast) {
    TableBuilder<Line> table =
        new TableBuilder<>(lines(forecast)).text("source", line -> line.sweep().sources());
    for (ResultColumn column : ResultColumn.IDENTITY) {
      table.csv(List.of(column), line -> line.sweep().rows().get(0));
      if (column.equals(ResultColumn.PAYLOAD_BYTES)) {
        table.reading(line -> String.valueOf(line.prediction().payloadBytes()));
      } else if (column.equals(ResultColumn.PARAMS)) {
        table.reading(line -> Params.format(line.sweep().what().params()));
      }
    }
    return table
        .text("quantity", Line::quantity)
        .text("unit", Line::unit)
        .exact("modelled", line -> line.interval().value())
        .exact("modelled_low", line -> line.interval().low())
        .exact("modelled_high", line -> line.interval().high())
        .text("range", line -> line.prediction().extrapolates(line.metric()) ? "outside" : "inside")
        .exact("measured_sizes", line -> line.score().sizes().size())
        .exact("cv_r2", line -> line.score().rSquared())
        .exact("cv_mae", line -> line.score().meanAbsoluteError() * line.scale())
        .exact("cv_relative_error", line -> line.score().meanRelativeError())
        .text("note", Line::note)
        .text("model", line -> Names.id(forecast.model()))
        .about(
            line -> line.prediction().model().unseen(line.metric()),
            unseen -> unseen.exact("unseen_relative_error", Validation::meanRelativeError))
        .buildWithAllColumns();
  }

  private static List<Line> lines(Forecast forecast) {
    List<Line> lines = new ArrayList<>();
    Double rate = forecast.request().rate();
    for (Prediction one : forecast.predictions()) {
      for (Metric metric : Forecast.MODELLED) {
        PredictionInterval interval = one.intervals().get(metric);
        if (interval != null) {

          lines.add(new Line(one, metric, quantity(metric), unit(metric), interval, 1));
        }
      }
      PredictionInterval cores = one.cores();
      if (cores != null && rate != null) {
        Metric busy = one.intervals().containsKey(Metric.CPU_TIME) ? Metric.CPU_TIME : Metric.MEAN;
        lines.add(new Line(one, busy, "cores", "cores", cores, rate / 1e9));
      }
    }
    return lines;
  }

  static String quantity(Metric metric) {
    return metric == Metric.MEAN ? "time" : metric == Metric.CPU_TIME ? "cpu" : metric.id();
  }

  static String unit(Metric metric) {
    return metric.unit() == Metric.Unit.TIME ? "ns" : "bytes";
  }
}
