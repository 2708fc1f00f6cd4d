package dev.pqbench.studies.advice;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Durations;
import dev.pqbench.common.Names;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the values that users type, on the command line and in the window alike. */
public final class RequirementsParser {
  private static final String NUMBER = "(\\d{1,9}(?:\\.\\d{1,9})?|\\.\\d{1,9})";
  private static final Pattern DECIMAL_COMMA = Pattern.compile("=\\s*\\d+,\\d");

  private RequirementsParser() {}

  static List<String> items(String text) {
    if (DECIMAL_COMMA.matcher(text).find()) {
      throw new BadInputException(
          "'"
              + text
              + "' has a comma inside a number. Commas separate the items: write 1.5 or 1500.");
    }
    return Names.split(text);
  }

  public static double nanos(String text) {
    return Durations.nanos(text)
        .orElseThrow(
            () ->
                new BadInputException(
                    "'"
                        + text
                        + "' is not a time. Write it with its unit, such as 500us, 250ms or 1.5s."));
  }

  public static int whole(String what, String text, int least, int most) {
    String digits = text.strip();
    int value = digits.matches("\\d{1,9}") ? Integer.parseInt(digits) : -1;
    if (value < least || value > most) {
      throw new BadInputException(
          "%s must be a whole number from %s to %s, not '%s'.", what, least, most, text);
    }
    return value;
  }

  static double decimal(String what, String text, double least, double most) {
    double value = text.strip().matches(NUMBER) ? Double.parseDouble(text) : -1;
    if (value < least || value > most) {
      throw new BadInputException(
          "%s must be a number from %s to %s, not '%s'.", what, least, most, text);
    }
    return value;
  }
}
