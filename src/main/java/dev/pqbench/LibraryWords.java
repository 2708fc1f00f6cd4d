package dev.pqbench;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.common.Term;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Puts messages in the library's words: they name its methods instead of commands and options. */
final class LibraryWords {
  private static final Map<Term, String> WORDS =
      Map.of(
          Option.JMH,
          "the build",
          Option.PARAM,
          "param()",
          Option.JVM_ARG,
          "jvmArgs()",
          Option.MAX_TIME,
          "maxTime()",
          Option.OUT,
          "saveUnder()");

  private LibraryWords() {}

  /** A message that is about nothing but the command line keeps its words. */
  static String of(Message message) {
    String text = message.in(term -> Optional.ofNullable(WORDS.get(term)));
    return text.isEmpty() ? message.toString() : text;
  }

  /** The work's result. Bad input becomes the exception that a caller of a library expects. */
  @SuppressWarnings("UnusedException") // its text names options
  static <T> T around(Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException e) {
      throw new IllegalArgumentException(of(e.message().closed()), e.getCause());
    }
  }
}
