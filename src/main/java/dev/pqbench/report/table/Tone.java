package dev.pqbench.report.table;

import dev.pqbench.results.Status;

/** The meaning of a text's colour in the window. The text itself must say the same. */
public enum Tone {
  PLAIN,
  MUTED,
  ACCENT,
  GOOD,
  WARNING,
  BAD;

  public static Tone of(Status status) {
    return switch (status) {
      case OK -> GOOD;
      case UNSTEADY, ROUGH -> WARNING;
      case FAILED -> BAD;
      case UNSUPPORTED -> MUTED;
    };
  }
}
