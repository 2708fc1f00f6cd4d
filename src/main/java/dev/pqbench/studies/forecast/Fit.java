package dev.pqbench.studies.forecast;

import dev.pqbench.results.Metric;
import java.util.function.LongFunction;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a model has learnt about one metric of one sweep.
 *
 * @param sizes its predictions for each size, made without that size
 * @param unseen those made without any row of the algorithm; null where no other has the operation
 */
record Fit(LongFunction<PredictionInterval> at, Validation sizes, @Nullable Validation unseen) {
  /** Scores a prediction for each of a sweep's sizes. */
  static Validation validation(Sweep sweep, Metric metric, LongToDoubleFunction predicted) {
    return new Validation(
        sweep.bySize(metric).entrySet().stream()
            .map(
                one ->
                    new Validation.HeldOut(
                        one.getKey(), one.getValue(), predicted.applyAsDouble(one.getKey())))
            .toList());
  }
}
