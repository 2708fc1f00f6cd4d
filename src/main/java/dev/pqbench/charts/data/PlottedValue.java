package dev.pqbench.charts.data;

import dev.pqbench.charts.Scale;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.common.Units;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A value and the ends of its interval, which equal the value where it has none. */
public record PlottedValue(double value, double low, double high) {
  /**
   * An axis ignores an end that is further from its value than this factor: two forks can give an
   * interval so wide that nothing else could be read.
   */
  private static final double FARTHEST = 30;

  /** A linear axis ends at this many times its largest value. */
  static final double FARTHEST_ON_LINEAR = 2;

  public static PlottedValue of(double value) {
    return new PlottedValue(value, value, value);
  }

  public static PlottedValue of(double value, @Nullable Double low, @Nullable Double high) {
    return low == null || high == null || low.isNaN() || high.isNaN()
        ? of(value)
        : new PlottedValue(value, low, high);
  }

  public PlottedValue times(double factor) {
    return new PlottedValue(value * factor, low * factor, high * factor);
  }

  public boolean hasInterval() {
    return low < high;
  }

  /** The values that an axis must hold: an end that is far away may run off it. */
  public Stream<Double> extent() {
    return Stream.of(value, low, high)
        .filter(end -> end >= value / FARTHEST && end <= value * FARTHEST);
  }

  /** The scale that was asked for. An automatic one goes by the values, and not their intervals. */
  public static Scale scale(Scale asked, List<PlottedValue> values) {
    return Axis.Values.isLog(asked, values.stream().map(PlottedValue::value).toList())
        ? Scale.LOG
        : Scale.LINEAR;
  }

  /** "1.20 µs [1.10, 1.31]". */
  public String format(AxisUnit unit) {
    return unit.format(value)
        + (hasInterval() ? Axis.Categories.SEPARATOR + unit.interval(value, low, high) : "");
  }

  /** The lines of a tooltip. */
  public List<String> exact(String name, AxisUnit unit, @Nullable Double level) {
    String first = name + ": " + unit.exact(value);
    if (!hasInterval()) {
      return List.of(first);
    }
    String kind = level == null ? "Interval" : Units.exactPercent(level) + " interval";
    return List.of(first, kind + ": " + unit.exact(low) + " to " + unit.exact(high));
  }
}
