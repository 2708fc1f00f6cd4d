package dev.pqbench.studies.forecast;

import dev.pqbench.stats.Interval;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Cost against size. Each answer comes from a {@link CostLine} through the sizes nearest to the one
 * asked for, because a cache or the compiler can change the cost per byte along a wide sweep.
 */
final class CostCurve {
  /** With one held out, three remain: one more than a line has coefficients. */
  static final int LEAST_SIZES = 4;

  private static final int NEIGHBOURS = 5;

  /** Sizes that lie close together say nothing about the slope, however many they are. */
  private static final double MIN_SPAN = 16;

  private final SortedMap<Long, Double> measured;
  private final double[] sizes;
  private final double[] costs;

  /** Takes a positive cost for each of {@link #LEAST_SIZES} sizes or more. */
  static CostCurve through(SortedMap<Long, Double> costs) {
    if (costs.size() < LEAST_SIZES) {
      throw new IllegalArgumentException("too few sizes: " + costs.keySet());
    }
    return new CostCurve(costs);
  }

  private CostCurve(SortedMap<Long, Double> measured) {
    this.measured = measured;
    sizes = measured.keySet().stream().mapToDouble(size -> size).toArray();
    costs = measured.values().stream().mapToDouble(cost -> cost).toArray();
  }

  double at(double size) {
    return near(size).at(size);
  }

  /** The 95% prediction interval for a further measurement. */
  Interval interval(double size) {
    return near(size).interval(size);
  }

  /** Predicts each size from the others alone. */
  Validation validate() {
    return Validation.of(measured, size -> without(size).at((double) size));
  }

  private CostCurve without(long size) {
    SortedMap<Long, Double> others = new TreeMap<>(measured);
    others.remove(size);
    return new CostCurve(others);
  }

  /** Starts from the sizes on both sides, so that a gap is bridged and not extrapolated into. */
  private CostLine near(double size) {
    int found = Arrays.binarySearch(sizes, size);
    int next = found < 0 ? -found - 1 : found;
    int first = Math.max(0, next - 1);
    int last = Math.min(sizes.length - 1, next);
    while (last - first + 1 < sizes.length
        && (last - first + 1 < NEIGHBOURS || sizes[last] < MIN_SPAN * sizes[first])) {
      if (distance(first - 1, size) < distance(last + 1, size)) {
        first--;
      } else {
        last++;
      }
    }
    return new CostLine(
        Arrays.copyOfRange(sizes, first, last + 1), Arrays.copyOfRange(costs, first, last + 1));
  }

  private double distance(int index, double size) {
    return index < 0 || index >= sizes.length
        ? Double.POSITIVE_INFINITY
        : Math.abs(Math.log1p(sizes[index]) - Math.log1p(size));
  }
}
