package dev.pqbench.common;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The grammar of every length of time that a user types. */
public final class Durations {
  private static final Pattern PART =
      Pattern.compile("(\\d{1,12}(?:\\.\\d{1,9})?|\\.\\d{1,9})\\h*(\\p{L}+)\\h*");

  /** A million hours, whose nanoseconds still fit a {@code long}. */
  private static final double MOST_NANOS = 3.6e18;

  private Durations() {}

  /**
   * Reads a number with its unit, such as {@code 250ms} or {@code 1.5 hours}, or several with the
   * largest unit first, such as {@code 1h30m}. Empty for any other text.
   */
  public static OptionalDouble nanos(String typed) {
    String text = typed.strip();
    Matcher part = PART.matcher(text);
    double total = 0;
    double previous = Double.POSITIVE_INFINITY;
    while (part.lookingAt()) {
      double unit = unitNanos(part.group(2)).orElse(previous);
      if (unit >= previous) {
        break;
      }
      total += Double.parseDouble(part.group(1)) * unit;
      if (part.end() == text.length() && total <= MOST_NANOS) {
        return OptionalDouble.of(total);
      }
      previous = unit;
      part.region(part.end(), text.length());
    }
    return OptionalDouble.empty();
  }

  /** The length of a unit, in any letter case; empty for any other word. */
  public static OptionalDouble unitNanos(String unit) {
    return switch (unit.toLowerCase(Locale.ROOT)) {
      case "ns", "nanosecond", "nanoseconds" -> OptionalDouble.of(1);
      // The micro sign, and the Greek letter.
      case "us", "µs", "μs", "microsecond", "microseconds" -> OptionalDouble.of(1e3);
      case "ms", "millisecond", "milliseconds" -> OptionalDouble.of(1e6);
      case "s", "sec", "secs", "second", "seconds" -> OptionalDouble.of(1e9);
      case "m", "min", "mins", "minute", "minutes" -> OptionalDouble.of(60e9);
      case "h", "hr", "hrs", "hour", "hours" -> OptionalDouble.of(3600e9);
      case "d", "day", "days" -> OptionalDouble.of(86_400e9);
      default -> OptionalDouble.empty();
    };
  }
}
