package dev.pqbench.studies.forecast;

import dev.pqbench.stats.Interval;
import java.util.function.DoubleFunction;

/** A modelled value and the ends of its 95% prediction interval. */
record PredictionInterval(double value, double low, double high) {
  static PredictionInterval of(CostCurve curve, long size) {
    Interval ends = curve.interval((double) size);
    return new PredictionInterval(curve.at((double) size), ends.low(), ends.high());
  }

  PredictionInterval plus(PredictionInterval other) {
    return new PredictionInterval(value + other.value, low + other.low, high + other.high);
  }

  PredictionInterval times(double factor) {
    return new PredictionInterval(value * factor, low * factor, high * factor);
  }

  /** The ends, with a unit that they share said once: 2.10 to 2.70 ms. */
  String ends(DoubleFunction<String> format) {
    String from = format.apply(low);
    String to = format.apply(high);
    String unit = to.substring(Math.max(0, to.indexOf(' ')));
    boolean shared = unit.startsWith(" ") && from.endsWith(unit);
    return (shared ? from.substring(0, from.length() - unit.length()) : from) + " to " + to;
  }
}
