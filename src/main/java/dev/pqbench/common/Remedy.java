package dev.pqbench.common;

/** What a user can do about a problem, where the window has another way or asks a question. */
public enum Remedy implements Term {
  NAME_UNIT("Say what the scores are with %s, such as %<s us/op or %<s ops/s.", Option.UNIT),
  NAME_ENCODING(
      "If it is text, name its encoding, such as %s windows-1252 or %<s UTF-16.", Option.ENCODING),
  FILTER_ROWS("Narrow them with %s, %s or %s.", Option.ALGORITHM, Option.OP, Option.PROVIDER),
  GC_PROFILER("`-prof gc`"),
  STANDARD_EFFORT("`%s standard`", Option.EFFORT),
  MORE_FORKS("`%s`, which %s takes too", Option.FORKS, Command.RESUME);

  private final String words;

  @SuppressWarnings("AnnotateFormatMethod") // the annotation is not on the class path
  Remedy(String template, Object... arguments) {
    words = template.formatted(arguments);
  }

  @Override
  public String toString() {
    return words;
  }
}
