package dev.pqbench.plan;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Durations;
import java.time.Duration;

/** How long a run may go on starting rounds. Each resume has this time afresh. */
public record TimeLimit(long seconds) {
  private static final long MIN_DEFAULT_MINUTES = 10;
  private static final int DEFAULT_FACTOR = 3;

  /** Reads {@code 90s}, {@code 10min} or {@code 1.5h}. */
  public static TimeLimit parse(String text) {
    long seconds = Math.round(Durations.nanos(text).orElse(0) / 1e9);
    if (seconds == 0) {
      throw new BadInputException(
          "'%s' is not a time limit: write a second or more with its unit, such as 90s, 10min or 2h",
          text);
    }
    return new TimeLimit(seconds);
  }

  /** The plan's limit. Without one, extra rounds end at a multiple of the planned rounds' time. */
  public static TimeLimit of(DurationModel model) {
    TimeLimit given = model.plan().request().protocol().maxTime();
    return given != null ? given : defaultFor(model.total());
  }

  private static TimeLimit defaultFor(Duration estimate) {
    long minutes = (long) Math.ceil(DEFAULT_FACTOR * estimate.toSeconds() / 60.0);
    return new TimeLimit(60 * Math.max(MIN_DEFAULT_MINUTES, minutes));
  }

  public Duration duration() {
    return Duration.ofSeconds(seconds);
  }

  /** The form that {@link #parse} reads. */
  @Override
  public String toString() {
    if (seconds % 3600 == 0) {
      return seconds / 3600 + "h";
    }
    return seconds % 60 == 0 ? seconds / 60 + "min" : seconds + "s";
  }
}
