package dev.pqbench.plan;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Durations;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A fixed warm-up or measurement, as published protocols state them.
 *
 * @param count how many iterations or calls, or 0 for as many as fill {@code millis}
 * @param millis the length of each iteration, or of the whole where there is no count; 0 for calls
 */
public record IterationSpec(int count, long millis) {
  private static final Pattern COUNTED = Pattern.compile("(?i)(\\d{1,6})\\h*[x*×](.*)");
  private static final long MAX_MILLIS = 3_600_000;

  /** Reads {@code 5x3s} (five iterations of three seconds), {@code 10s}, or a count of calls. */
  public static IterationSpec parse(String text) {
    String typed = text.strip();
    if (typed.matches("\\d{1,6}")) {
      return new IterationSpec(Integer.parseInt(typed), 0);
    }
    Matcher counted = COUNTED.matcher(typed);
    boolean hasCount = counted.matches();
    OptionalDouble nanos = Durations.nanos(hasCount ? counted.group(2) : typed);
    if (nanos.isEmpty()) {
      throw new BadInputException(
          "'%s' is not a length: write 10s, 500ms, or 5x3s for five iterations of three seconds",
          text);
    }
    long millis = Math.round(nanos.getAsDouble() / 1e6);
    int count = hasCount ? Integer.parseInt(counted.group(1)) : 0;
    if (millis == 0 || (hasCount && count == 0)) {
      return new IterationSpec(0, 0);
    }
    IterationSpec span = new IterationSpec(count, millis);
    if (span.totalMillis() > MAX_MILLIS) {
      throw new BadInputException("'%s' is over the limit of an hour a fork", text);
    }
    return span;
  }

  public long totalMillis() {
    return Math.max(1, count) * millis;
  }

  /** The form that {@link #parse} reads. */
  @Override
  public String toString() {
    String length = millis % 1000 == 0 ? millis / 1000 + "s" : millis + "ms";
    return millis == 0 ? String.valueOf(count) : count == 0 ? length : count + "x" + length;
  }
}
