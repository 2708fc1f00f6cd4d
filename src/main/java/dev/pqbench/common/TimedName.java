package dev.pqbench.common;

import java.util.Optional;

/** A run's name that says what it measured and when, such as "AES-256-GCM · 07:44". */
public record TimedName(String subject, String time) {
  private static final String BETWEEN = " · ";

  /** Empty for a name that has no such two parts. */
  public static Optional<TimedName> parse(String name) {
    int at = name.lastIndexOf(BETWEEN);
    return at < 0
        ? Optional.empty()
        : Optional.of(new TimedName(name.substring(0, at), name.substring(at + BETWEEN.length())));
  }

  /** All that stands before the time. */
  public String prefix() {
    return subject + BETWEEN;
  }

  /** All that follows the subject. */
  public String suffix() {
    return BETWEEN + time;
  }

  /** A name that a user gave may have anything in the time's place. */
  public boolean endsInTimeOfDay() {
    return time.matches(".*\\d\\d:\\d\\d");
  }

  @Override
  public String toString() {
    return prefix() + time;
  }
}
