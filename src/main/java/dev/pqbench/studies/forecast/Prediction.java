package dev.pqbench.studies.forecast;

import dev.pqbench.common.Names;
import dev.pqbench.results.Metric;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The modelled cost of one call at one size.
 *
 * @param intervals always has the time; the others where they were modelled
 * @param cores how many the rate keeps busy; null without a rate, and for cold calls
 */
record Prediction(
    FittedSweep model,
    long payloadBytes,
    Map<Metric, PredictionInterval> intervals,
    @Nullable PredictionInterval cores) {

  /** Whether the size is outside those at which this metric was measured. */
  boolean extrapolates(Metric metric) {
    Validation score = model.heldOut(metric);
    return score != null && !score.covers(payloadBytes);
  }

  /** What to know before quoting these metrics, in a few words; often empty. */
  String caution(List<Metric> metrics) {
    return Names.join(
        ", ",
        metrics.stream().anyMatch(this::extrapolates) ? "outside" : "",
        metrics.stream().anyMatch(model::fitsPoorly) ? "poor fit" : "",
        model.sweep().smoke() ? "smoke" : "");
  }
}
