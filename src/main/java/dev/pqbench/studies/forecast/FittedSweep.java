package dev.pqbench.studies.forecast;

import dev.pqbench.results.Metric;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sweep that has enough sizes, with a model's fit of each metric that has. The time always has.
 */
record FittedSweep(Sweep sweep, ForecastModel model, Map<Metric, Fit> fits) {
  /** Beyond this mean error on held-out sizes, a forecast comes with a warning. */
  static final double POOR = 0.1;

  Prediction predict(int size, ForecastRequest request) {
    Map<Metric, PredictionInterval> intervals = new EnumMap<>(Metric.class);
    fits.forEach((metric, fit) -> intervals.put(metric, fit.at().apply(size)));
    boolean cold = sweep.what().ranCold();
    return new Prediction(this, size, intervals, cold ? null : request.cores(intervals));
  }

  /** How well it predicts sizes that it did not see; null where the metric was not modelled. */
  @Nullable Validation heldOut(Metric metric) {
    Fit fit = fits.get(metric);
    return fit == null ? null : fit.sizes();
  }

  /** Likewise where it saw no row of the algorithm; also null where the sweep has no peer. */
  @Nullable Validation unseen(Metric metric) {
    Fit fit = fits.get(metric);
    return fit == null ? null : fit.unseen();
  }

  Validation time() {
    return Objects.requireNonNull(heldOut(Metric.MEAN));
  }

  boolean fitsPoorly(Metric metric) {
    Validation score = heldOut(metric);
    return score != null && score.meanRelativeError() > POOR;
  }
}
