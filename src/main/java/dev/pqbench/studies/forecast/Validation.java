package dev.pqbench.studies.forecast;

import dev.pqbench.common.Units;
import dev.pqbench.stats.Means;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.LongToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How well each measured size was predicted by a model that had not seen it; sizes ascend. */
record Validation(List<HeldOut> sizes) {
  /** Costs that differ by less than about 1% leave nothing for a model to explain. */
  private static final double MIN_LOG_VARIANCE = 1e-4;

  /** One size. */
  record HeldOut(long size, double measured, double predicted) {
    /** Measured less predicted, as a share of what was measured. */
    double residual() {
      return (measured - predicted) / measured;
    }
  }

  /** Scores a prediction for each measured size. */
  static Validation of(SortedMap<Long, Double> measured, LongToDoubleFunction predicted) {
    List<HeldOut> sizes = new ArrayList<>();
    measured.forEach(
        (size, cost) -> sizes.add(new HeldOut(size, cost, predicted.applyAsDouble(size))));
    return new Validation(sizes);
  }

  /** The predictions of several sweeps together, whose sizes then have no order. */
  static Validation pooled(Stream<@Nullable Validation> some) {
    return new Validation(
        some.filter(Objects::nonNull).flatMap(one -> one.sizes.stream()).toList());
  }

  /**
   * R² of the logarithms, since on the plain scale the largest size alone would decide it. It is
   * negative where the model does worse than a constant, and null where the cost is constant.
   */
  @Nullable Double rSquared() {
    double centre = mean(one -> Math.log(one.measured()));
    double variance = mean(one -> Math.pow(Math.log(one.measured()) - centre, 2));

    return variance < MIN_LOG_VARIANCE ? null : 1 - meanSquaredLogError() / variance;
  }

  double meanSquaredLogError() {
    return mean(one -> Math.pow(Math.log(one.measured() / one.predicted()), 2));
  }

  double meanAbsoluteError() {
    return mean(one -> Math.abs(one.measured() - one.predicted()));
  }

  /** The mean error as a share of what was measured, in which every size counts alike. */
  double meanRelativeError() {
    return mean(one -> Math.abs(one.residual()));
  }

  boolean covers(long size) {
    return size >= sizes.get(0).size() && size <= sizes.get(sizes.size() - 1).size();
  }

  /** "64 B to 4 KiB". */
  String range() {
    return Units.payload(sizes.get(0).size())
        + " to "
        + Units.payload(sizes.get(sizes.size() - 1).size());
  }

  private double mean(ToDoubleFunction<HeldOut> figure) {
    return Means.arithmetic(sizes.stream().mapToDouble(figure).toArray());
  }
}
