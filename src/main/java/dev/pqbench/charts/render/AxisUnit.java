package dev.pqbench.charts.render;

import dev.pqbench.common.Units;
import dev.pqbench.results.Metric;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** What an axis measures, and so how its values are written. */
public enum AxisUnit {
  /** Nanoseconds. */
  TIME(1000, "ns", "µs", "ms", "s"),
  BYTES(1024, "B", "KiB", "MiB", "GiB"),
  /** Calls per second. */
  RATE(1000, "ops/s", "k ops/s", "M ops/s", "G ops/s"),
  /** Bits per second. */
  BANDWIDTH(1000, "bit/s", "kbit/s", "Mbit/s", "Gbit/s", "Tbit/s"),
  /** Megabytes per second. */
  DATA_RATE(1, "MB/s"),
  RATIO(1, "×"),
  PERCENT(1, "%"),
  NUMBER(1, ""),
  /** Whole numbers. */
  COUNT(1, "");

  private final int step;

  @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
  private final List<String> units;

  AxisUnit(int step, String... units) {
    this.step = step;
    this.units = List.of(units);
  }

  public static AxisUnit of(Metric metric) {
    return switch (metric.unit()) {
      case BYTES -> BYTES;
      case TIME -> TIME;
      case RATE -> RATE;
      case PERCENT -> PERCENT;
      case COUNT -> COUNT;
    };
  }

  /** The size of the unit that suits a value: 1000 for a time in microseconds. */
  double unitSize(double value) {
    return Math.pow(step, unitIndex(value));
  }

  String symbol(double value) {
    return units.get(unitIndex(value));
  }

  /** A measured value, to three digits. */
  public String format(double value) {
    return this == BYTES
        ? Units.bytes(value)
        : withUnit(Units.number(value / unitSize(value)), value);
  }

  /** The ends of an interval, in the unit of the value that it surrounds. */
  public String interval(double value, double low, double high) {
    double size = unitSize(value);
    return "[" + end(low / size) + ", " + end(high / size) + "]";
  }

  private static String end(double value) {
    if (Double.isInfinite(value)) {
      return value > 0 ? "∞" : "-∞";
    }
    boolean tooLong = value != 0 && Math.abs(Math.log10(Math.abs(value))) > 5;
    return tooLong
        ? String.format(Locale.ROOT, "%.0e", value)
        : Units.number(value).replace(",", "");
  }

  /** A round value, with no trailing zeros. */
  String round(double value) {
    return withUnit(plain(value / unitSize(value)), value);
  }

  /** For a tooltip: five digits in the unit that suits the value, and a size to the byte. */
  public String exact(double value) {
    if (this == BYTES && value >= 1) {
      return String.format(Locale.ROOT, "%,.0f B", value)
          + (value < step ? "" : " (" + format(value) + ")");
    }
    double scaled = value / unitSize(value);
    return withUnit(
        plain(
            Double.isFinite(scaled)
                ? new BigDecimal(scaled).round(new MathContext(5)).doubleValue()
                : scaled),
        value);
  }

  public static String plain(double value) {
    if (!Double.isFinite(value)) {
      return "∞";
    }
    BigDecimal digits = new BigDecimal(value).round(new MathContext(9)).stripTrailingZeros();
    return Math.abs(digits.scale()) > 15 ? digits.toString() : digits.toPlainString();
  }

  private String withUnit(String number, double value) {
    return number + (units.size() > 1 || this == DATA_RATE ? " " : "") + symbol(value);
  }

  private int unitIndex(double value) {
    int index = 0;
    while (index < units.size() - 1 && Math.abs(value) >= (step - 0.5) * Math.pow(step, index)) {
      index++;
    }
    return index;
  }
}
