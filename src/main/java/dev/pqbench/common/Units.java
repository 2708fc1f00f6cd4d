package dev.pqbench.common;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as people read and write them, with a decimal point in every locale. */
public final class Units {
  private static final List<String> TIMES = List.of("ns", "µs", "ms", "s");
  private static final List<String> SIZES = List.of("B", "KiB", "MiB", "GiB");

  private Units() {}

  /** Three significant digits, and never an exponent: 0.0123, 4.50, 12,300. */
  public static String number(double value) {
    if (!Double.isFinite(value) || value == 0) {
      return value == 0 ? "0" : String.valueOf(value);
    }
    BigDecimal rounded = new BigDecimal(value).round(new MathContext(3));
    int decimals = Math.max(0, rounded.scale() + 3 - rounded.precision());
    return String.format(Locale.ROOT, "%,." + decimals + "f", rounded);
  }

  public static String time(double ns) {
    return scaled(ns, 1000, TIMES);
  }

  public static String bytes(double bytes) {
    return bytes < 1024 ? Math.round(bytes) + " B" : scaled(bytes, 1024, SIZES);
  }

  /** A share, to one decimal: 0.0123 is 1.2%. */
  public static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  /** With every digit, as a user typed it: "0.5%". */
  public static String exactPercent(double share) {
    return BigDecimal.valueOf(share).movePointRight(2).stripTrailingZeros().toPlainString() + "%";
  }

  /** A change as a share, with its sign. */
  public static String signedPercent(double share) {
    return signed(share, Units::percent);
  }

  /** "1 case", "1,000 cases". */
  public static String count(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  /** A difference with its sign; {@code size} writes its absolute value. */
  public static String signed(double difference, DoubleFunction<String> size) {
    return (difference < 0 ? "-" : "+") + size.apply(Math.abs(difference));
  }

  /**
   * Reads 5%, 0.5 % or 0,5% as a share; empty for any other text. Only 0 needs no sign, because a
   * bare 0.05 could mean 5% or 0.05%.
   */
  public static OptionalDouble parsePercent(String typed) {
    Matcher form =
        Pattern.compile("(\\d{1,9}|\\d{0,9}\\.\\d{1,9}|\\d{1,9},\\d{1,2}) ?%")
            .matcher(typed.strip().equals("0") ? "0%" : typed.strip());
    return form.matches()
        ? OptionalDouble.of(
            new BigDecimal(form.group(1).replace(',', '.')).movePointLeft(2).doubleValue())
        : OptionalDouble.empty();
  }

  /** A payload size, exactly: 64 B, 4 KiB, 1 MB, 27199 B. */
  public static String payload(long bytes) {
    long[] factors = {1L << 20, 1_000_000, 1L << 10, 1000};
    String[] names = {"MiB", "MB", "KiB", "KB"};
    for (int i = 0; i < factors.length; i++) {
      if (bytes > 0 && bytes % factors[i] == 0) {
        return bytes / factors[i] + " " + names[i];
      }
    }
    return bytes + " B";
  }

  /** A wait: 45 s, 3 min 20 s, 2 h 5 min. */
  public static String duration(Duration duration) {
    long seconds = duration.plusMillis(500).toSeconds();
    if (seconds < 60) {
      return seconds + " s";
    }
    return seconds < 3600
        ? seconds / 60 + " min " + seconds % 60 + " s"
        : seconds / 3600 + " h " + seconds % 3600 / 60 + " min";
  }

  private static String scaled(double value, int step, List<String> units) {
    int unit = 0;
    double scaled = value;
    while (Math.abs(scaled) >= step - 0.5 && unit < units.size() - 1) {
      scaled /= step;
      unit++;
    }
    return number(scaled) + " " + units.get(unit);
  }
}
