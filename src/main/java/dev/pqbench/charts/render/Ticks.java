package dev.pqbench.charts.render;

import dev.pqbench.common.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;

/** Chooses round values for an axis, as many as can be labelled without touching. */
final class Ticks {
  record Tick(double value, String label) {}

  private static final int MOST = 12;

  /** The labels of measured sizes may stand this many pixels closer than those of round values. */
  private static final int TIGHTER = 12;

  private Ticks() {}

  /**
   * The densest ticks that fit.
   *
   * @param room the pixels that a label needs along the axis, with its gap
   */
  static List<Tick> of(Axis.Values axis, double pixels, ToDoubleFunction<String> room) {
    List<Tick> own =
        axis.marked().stream()
            .map(size -> new Tick(size, Units.payload(Math.round(size))))
            .toList();
    if (axis.log()
        && !own.isEmpty()
        && own.size() <= MOST
        && fit(axis, own, pixels, label -> room.applyAsDouble(label) - TIGHTER)) {
      return own;
    }
    List<Tick> last = List.of();
    for (List<Double> values : candidates(axis)) {
      List<Tick> ticks =
          values.stream()
              .filter(value -> value >= axis.min() && value <= axis.max())
              .map(value -> new Tick(value, label(axis, value)))
              .toList();
      if (ticks.isEmpty()) {
        continue;
      }
      if (ticks.size() <= MOST && fit(axis, ticks, pixels, room)) {
        return ticks;
      }
      last = ticks.subList(0, 1);
    }
    return last;
  }

  private static String label(Axis.Values axis, double value) {
    return axis.log()
        ? axis.unit().round(value)
        : AxisUnit.plain(value / axis.unit().unitSize(axis.max()));
  }

  private static boolean fit(
      Axis axis, List<Tick> ticks, double pixels, ToDoubleFunction<String> room) {
    for (int i = 1; i < ticks.size(); i++) {
      Tick one = ticks.get(i - 1);
      Tick next = ticks.get(i);
      double apart = (axis.fraction(next.value()) - axis.fraction(one.value())) * pixels;
      if (apart < (room.applyAsDouble(one.label()) + room.applyAsDouble(next.label())) / 2) {
        return false;
      }
    }
    return true;
  }

  /** From dense to sparse. */
  private static List<List<Double>> candidates(Axis.Values axis) {
    List<List<Double>> all = new ArrayList<>();
    if (!axis.log() || axis.max() / axis.min() < 5) {
      double unit = axis.unit().unitSize(axis.max());
      double decade = Math.pow(10, Math.floor(Math.log10((axis.max() - axis.min()) / unit)) - 1);
      for (int multiple : new int[] {1, 2, 5, 10, 20, 50, 100}) {
        double step = unit * decade * multiple;
        boolean whole = axis.unit() == AxisUnit.COUNT || axis.unit() == AxisUnit.BYTES;
        all.add(multiples(axis, whole ? Math.max(1, step) : step));
      }
    } else if (axis.unit() == AxisUnit.BYTES) {
      for (double base : new double[] {2, 4, 32, 1024, 1 << 20}) {
        all.add(powers(axis, base, 1));
      }
    } else {
      all.add(powers(axis, 10, 1, 2, 5));
      all.add(powers(axis, 10, 1, 3));
      for (double base : new double[] {10, 100, 1e3, 1e6}) {
        all.add(powers(axis, base, 1));
      }
    }
    return all;
  }

  private static List<Double> multiples(Axis axis, double step) {
    return LongStream.rangeClosed((long) Math.ceil(axis.min() / step), (long) (axis.max() / step))
        .mapToObj(count -> count * step)
        .toList();
  }

  private static List<Double> powers(Axis axis, double base, int... mantissas) {
    List<Double> values = new ArrayList<>();
    int first = (int) Math.floor(Math.log(axis.min()) / Math.log(base));
    for (int power = first; Math.pow(base, power) <= axis.max(); power++) {
      for (int mantissa : mantissas) {
        values.add(mantissa * Math.pow(base, power));
      }
    }
    return values;
  }
}
