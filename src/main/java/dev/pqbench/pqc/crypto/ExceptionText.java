package dev.pqbench.pqc.crypto;

import dev.pqbench.common.BadInputException;

/** Turns an exception into one line for the note of a result. */
public final class ExceptionText {
  private static final int MAX_DEPTH = 20;
  private static final int MAX_LENGTH = 400;

  private ExceptionText() {}

  /** The innermost cause, with its message. */
  public static String describe(Throwable thrown) {
    Throwable root = thrown;
    for (int depth = 0; root.getCause() != null && depth < MAX_DEPTH; depth++) {
      root = root.getCause();
    }
    String message = root.getMessage();
    if (root instanceof BadInputException && message != null) {
      return message;
    }
    String line =
        root.getClass().getSimpleName()
            + (message == null ? "" : ": " + message.replaceAll("\\s+", " "));
    return line.substring(0, Math.min(line.length(), MAX_LENGTH));
  }
}
