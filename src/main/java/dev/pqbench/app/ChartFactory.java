package dev.pqbench.app;

import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.ChartOptions;
import dev.pqbench.charts.data.ChartData;
import dev.pqbench.charts.kinds.CorrelationChart;
import dev.pqbench.charts.kinds.DistributionChart;
import dev.pqbench.charts.kinds.ParetoChart;
import dev.pqbench.charts.kinds.PayloadChart;
import dev.pqbench.charts.kinds.RatioChart;
import dev.pqbench.charts.kinds.ResourceChart;
import dev.pqbench.charts.kinds.ScatterChart;
import dev.pqbench.charts.kinds.SpeedChart;
import dev.pqbench.charts.kinds.TotalsChart;
import dev.pqbench.charts.kinds.TrendChart;
import dev.pqbench.charts.kinds.WarmupChart;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Cancellation;
import dev.pqbench.common.Message;
import dev.pqbench.results.ResultFile;
import dev.pqbench.studies.forecast.ForecastModel;
import dev.pqbench.studies.forecast.Forecaster;
import dev.pqbench.studies.forecast.HeldOutChart;
import dev.pqbench.studies.forecast.LossChart;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Builds the chart that was asked for. */
public final class ChartFactory {
  private ChartFactory() {}

  /**
   * Draws the files side by side.
   *
   * @throws BadInputException if they lack what the kind needs, or hold too many cases
   */
  public static Chart of(List<ResultFile> sets, ChartOptions options) {
    return of(sets, options, ForecastModel.LINE);
  }

  /** As above, with the model that the charts of a forecast's held-out sizes show. */
  public static Chart of(List<ResultFile> sets, ChartOptions options, ForecastModel model) {
    ForecastModel shown = options.kind() == ChartKind.LOSS ? ForecastModel.NEURAL : model;
    return of(sets, options, () -> new Forecaster(sets, shown));
  }

  /** As above, with a forecast of these files that may have been fitted already. */
  public static Chart of(List<ResultFile> sets, ChartOptions options, Supplier<Forecaster> fitted) {
    return draw(ChartData.of(sets, options), fitted);
  }

  /** For each kind of a {@link ChartKind.Topic} that cannot be drawn from these files, why not. */
  public static Map<ChartKind, Message> obstacles(List<ResultFile> sets, ChartOptions options) {
    ChartData data = ChartData.of(sets, options);
    Map<ChartKind, Message> obstacles = new EnumMap<>(ChartKind.class);
    for (ChartKind.Topic topic : ChartKind.Topic.values()) {
      for (ChartKind kind : topic.kinds()) {
        Cancellation.check();
        try {
          draw(data.as(kind), () -> new Forecaster(sets, ForecastModel.LINE));
        } catch (BadInputException lacking) {
          obstacles.put(kind, lacking.message());
        }
      }
    }
    return obstacles;
  }

  private static Chart draw(ChartData data, Supplier<Forecaster> fitted) {
    return switch (data.options().kind()) {
      case TIME -> SpeedChart.time(data);
      case THROUGHPUT -> SpeedChart.throughput(data);
      case RATIO -> RatioChart.draw(data);
      case TREND -> TrendChart.draw(data);
      case PAYLOAD -> PayloadChart.draw(data);
      case PARETO -> ParetoChart.draw(data);
      case DISTRIBUTION -> DistributionChart.draw(data);
      case TOTALS -> TotalsChart.draw(data);
      case RESOURCES -> ResourceChart.draw(data);
      case WARMUP -> WarmupChart.draw(data);
      case CORRELATION -> CorrelationChart.draw(data);
      case SCATTER -> ScatterChart.draw(data);
      case PREDICTED, RESIDUALS -> HeldOutChart.draw(data, fitted.get());
      case LOSS -> LossChart.draw(data, fitted.get());
    };
  }
}
