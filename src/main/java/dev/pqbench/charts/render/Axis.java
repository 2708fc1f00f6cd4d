package dev.pqbench.charts.render;

import dev.pqbench.charts.Scale;
import java.util.Collection;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The horizontal or vertical axis of a panel. */
public sealed interface Axis {
  double min();

  double max();

  boolean log();

  /** How far along a value lies: 0 at the left or bottom, 1 at the right or top. */
  default double fraction(double value) {
    return log()
        ? Math.log(value / min()) / Math.log(max() / min())
        : (value - min()) / (max() - min());
  }

  /** The value at a {@link #fraction}. */
  default double at(double fraction) {
    return log() ? min() * Math.pow(max() / min(), fraction) : min() + fraction * (max() - min());
  }

  /**
   * An axis of numbers.
   *
   * @param marked the sizes to put its ticks at, if their labels fit; empty for round values
   */
  record Values(
      String name, AxisUnit unit, boolean log, double min, double max, List<Double> marked)
      implements Axis {
    private static final double LOG_FROM_SPREAD = 20;
    private static final double MARGIN = 0.06;

    /**
     * A larger value can only come from a damaged file, and would overflow the search for ticks.
     */
    private static final double HUGE = 1e30;

    public Values(String name, AxisUnit unit, boolean log, double min, double max) {
      this(name, unit, log, min, max, List.of());
    }

    public Values marking(List<Double> sizes) {
      return new Values(name, unit, log, min, max, sizes);
    }

    /** An axis that holds all of the values, and zero if it is linear. */
    public static Values covering(
        String name, AxisUnit unit, Scale scale, Collection<Double> values) {
      DoubleSummaryStatistics range = positiveRange(values);
      double least = range.getMin();
      double most = range.getMax();
      if (isLog(scale, values)) {
        double margin = Math.max(1.05, Math.pow(most / least, MARGIN));
        return new Values(name, unit, true, least / margin, most * margin);
      }
      double floor =
          values.stream().mapToDouble(v -> v).filter(v -> v > -HUGE).reduce(0, Math::min);
      return new Values(name, unit, false, floor * (1 + MARGIN), most * (1 + MARGIN));
    }

    /** Whether an axis of these values is logarithmic. */
    public static boolean isLog(Scale scale, Collection<Double> values) {
      DoubleSummaryStatistics range = positiveRange(values);
      return scale == Scale.LOG
          || (scale == Scale.AUTO && range.getMax() > range.getMin() * LOG_FROM_SPREAD);
    }

    /** From 1 to 1 where there are no such values. */
    private static DoubleSummaryStatistics positiveRange(Collection<Double> values) {
      DoubleSummaryStatistics range =
          values.stream()
              .mapToDouble(v -> v)
              .filter(v -> v > 1 / HUGE && v < HUGE)
              .summaryStatistics();
      if (range.getCount() == 0) {
        range.accept(1);
      }
      return range;
    }

    /** An axis that holds all of the values and little else: for marks that are not bars. */
    public static Values around(
        String name, AxisUnit unit, Scale scale, Collection<Double> values) {
      Values wide = covering(name, unit, scale, values);
      if (wide.log()) {
        return wide;
      }
      double most = Math.min(wide.max(), Collections.max(values));
      double least = Math.max(wide.min(), Math.min(most, Collections.min(values)));
      double margin = MARGIN * Math.max(most - least, wide.max() / 10);
      return new Values(name, unit, false, least - margin, most + margin);
    }

    /** The same axis with room for a marker that sits on zero. */
    public Values padded() {
      return log ? this : new Values(name, unit, false, min - (max - min) * 0.03, max);
    }

    /** The name, with the unit where the ticks do not carry it. */
    public String title() {
      if (log) {
        return name + " (log scale)";
      }
      String symbol = unit.symbol(max);
      return symbol.isEmpty() ? name : name + " (" + symbol + ")";
    }
  }

  /**
   * An axis of names, which read downwards or to the right.
   *
   * @param printed what to print at the far end of each name's row; empty for nothing
   * @param pitch the least height of a row, in pixels
   * @param groups a number for each row, counted from 0; rows that share it share a stripe
   */
  record Categories(List<String> names, List<String> printed, int pitch, List<Integer> groups)
      implements Axis {
    /** With each row in a group of its own. */
    public Categories(List<String> names, List<String> printed, int pitch) {
      this(names, printed, pitch, IntStream.range(0, names.size()).boxed().toList());
    }

    Categories part(int from, int to) {
      return new Categories(
          names.subList(from, to),
          printed.isEmpty() ? printed : printed.subList(from, to),
          pitch,
          groups.subList(from, to));
    }

    public Categories inGroups(List<Integer> others) {
      return new Categories(names, printed, pitch, others);
    }

    /** Between the parts of a printed value; a narrow panel drops the later parts. */
    public static final String SEPARATOR = "  ";

    public static <T> Categories of(
        List<T> rows, Function<T, String> name, Function<T, String> printed, int pitch) {
      return new Categories(
          rows.stream().map(name).toList(), rows.stream().map(printed).toList(), pitch);
    }

    @Override
    public double min() {
      return 0;
    }

    @Override
    public double max() {
      return names.size();
    }

    @Override
    public boolean log() {
      return false;
    }

    /** The middle of a row, counted from the top. */
    public double row(int index) {
      return names.size() - index - 0.5;
    }
  }
}
