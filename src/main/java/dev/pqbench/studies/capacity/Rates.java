package dev.pqbench.studies.capacity;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Durations;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a rate as people type it: {@code 20000}, {@code 20,000/s}, {@code 1.2M per hour}. */
public final class Rates {
  private static final Pattern RATE =
      Pattern.compile(
          "(?i)(\\d[\\d,._' \\u202f]{0,20}?) ?(k|m|million)?(?: ?(?:/ ?|per |an? )([a-z]+))?");
  private static final Pattern GROUPED =
      Pattern.compile("[1-9]\\d{0,2}([,_' \\u202f]\\d{3})+(\\.\\d+)?");
  public static final double MOST_PER_SECOND = 1e9;

  private Rates() {}

  static double perSecond(String typed) {
    Matcher rate = RATE.matcher(typed.strip());
    if (!rate.matches()) {
      throw new BadInputException(
          "'%s' is not a rate. Write it as 20000/s, 20k/s or 1.5M/hour", typed);
    }
    String digits = rate.group(1);
    boolean scaled = rate.group(2) != null;
    if (GROUPED.matcher(digits).matches()) {
      digits = digits.replaceAll("[^\\d.]", "");
    } else if (!digits.matches("\\d+(\\.\\d+)?")
        || (!scaled && digits.matches("[1-9]\\d{0,2}\\.\\d{3}"))) {
      throw new BadInputException(
          "in '%s', a comma or point could mark decimals or thousands. Write it as 20000 or 1.5k",
          typed);
    }
    double scale = !scaled ? 1 : rate.group(2).equalsIgnoreCase("k") ? 1e3 : 1e6;
    double perSecond =
        Double.parseDouble(digits)
            * scale
            / seconds(Objects.requireNonNullElse(rate.group(3), "s"));
    if (perSecond <= 0 || perSecond > MOST_PER_SECOND) {
      throw new BadInputException(
          "a rate is above 0 and at most a billion a second, not '%s'", typed);
    }
    return perSecond;
  }

  private static double seconds(String unit) {
    return Durations.unitNanos(unit)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "a rate is per second, minute, hour or day, not per '%s'", unit))
        / 1e9;
  }
}
