package dev.pqbench.app;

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
import dev.pqbench.results.ResultFile;
import dev.pqbench.studies.forecast.ForecastModel;
import dev.pqbench.studies.forecast.HeldOutChart;
import dev.pqbench.studies.forecast.LossChart;
import java.util.List;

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
    ChartData data = ChartData.of(sets, options);
    return switch (options.kind()) {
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
      case PREDICTED, RESIDUALS -> HeldOutChart.draw(data, model);
      case LOSS -> LossChart.draw(data);
    };
  }
}
