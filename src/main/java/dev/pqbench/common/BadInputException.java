package dev.pqbench.common;

import org.jspecify.annotations.Nullable;

/** A user's mistake. The message names the cause and the remedy. */
public class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Message message;

  public BadInputException(String text) {
    this(Message.text(text), null);
  }

  public BadInputException(String text, Throwable cause) {
    this(Message.text(text), cause);
  }

  /** See {@link Message#of}. */
  public BadInputException(String template, @Nullable Object... arguments) {
    this(Message.of(template, arguments), null);
  }

  public BadInputException(Message message) {
    this(message, null);
  }

  public BadInputException(Message message, @Nullable Throwable cause) {
    super(message.toString(), cause);
    this.message = message;
  }

  public final Message message() {
    return message;
  }

  /** The same mistake, after the place where it was found. */
  public final BadInputException in(String place) {
    return new BadInputException(Message.of("%s: %s", place, message), this);
  }
}
