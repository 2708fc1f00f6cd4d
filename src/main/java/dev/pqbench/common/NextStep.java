package dev.pqbench.common;

import java.util.List;

/**
 * What a user can do about a row's note. A run stores the constant's name, and its clause is added
 * to the note where that is shown.
 */
public enum NextStep {
  RESUME(". %s tries it again", Option.RESUME),
  RAISE_TIMEOUT(". If it is only slow, raise %s", Option.TIMEOUT),
  RAISE_TIME_LIMIT(". If it is only slow, raise %s", Option.MAX_TIME),
  NAME_JDK(": give that JDK's home with %s", Option.JVM),
  RENAME("; %s can rename it", Option.MAP);

  private final String template;
  private final Option option;

  NextStep(String template, Option option) {
    this.template = template;
    this.option = option;
  }

  /** The note, and the clause of each step. */
  public static Message after(String note, List<NextStep> steps) {
    Message whole = Message.text(note);
    for (NextStep step : steps) {
      whole = Message.of("%s%s", whole, Message.of(step.template, step.option));
    }
    return whole;
  }
}
