package dev.pqbench.charts;

import dev.pqbench.results.ResultSet;
import java.util.List;

/** Builds the figure that was asked for. */
public final class FigureFactory {
  private FigureFactory() {}

  /**
   * Draws the files side by side.
   *
   * @throws BadInputException if they lack what the kind needs, or hold too many cases
   */
  public static Figure of(List<ResultSet> sets, ChartOptions options) {
    ChartData data = ChartData.of(sets, options);
    return switch (options.kind()) {
      case TIME -> SpeedChart.time(data);
      case THROUGHPUT -> SpeedChart.throughput(data);
      case RATIO -> RatioChart.draw(data);
      case PAYLOAD -> PayloadChart.draw(data);
      case PARETO -> ParetoChart.draw(data);
      case DISTRIBUTION -> DistributionChart.draw(data);
      case TOTALS -> TotalsChart.draw(data);
      case RESOURCES -> ResourceChart.draw(data);
      case WARMUP -> WarmupChart.draw(data);
      case CORRELATION -> CorrelationChart.draw(data);
      case SCATTER -> ScatterChart.draw(data);
      case PREDICTED -> HeldOutChart.predicted(data);
      case RESIDUALS -> HeldOutChart.residuals(data);
    };
  }
}
