package dev.pqbench.studies.forecast;

import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a model has learnt about one metric of one sweep.
 *
 * @param sizes its predictions for each size, made without that size
 * @param unseen those made without any row of the algorithm; null where no other has the operation
 */
record Fit(LongFunction<PredictionInterval> at, Validation sizes, @Nullable Validation unseen) {}
