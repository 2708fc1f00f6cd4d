package dev.pqbench.studies.capacity;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;

/** A mistake in one line of a service file. */
public final class ServiceMistake extends BadInputException {
  private static final long serialVersionUID = 1L;

  private final int line;

  ServiceMistake(String source, int line, Message cause) {
    super("%s%s: %s", source.isEmpty() ? "Line " : source + ":", line, cause.closed());
    this.line = line;
  }

  /** Counted from 1. */
  public int line() {
    return line;
  }
}
