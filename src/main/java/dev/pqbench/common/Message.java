package dev.pqbench.common;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sentences for a user, each a template with arguments. An argument is a {@link Term}, another
 * message, or plain text, which is never interpreted.
 *
 * <p>A front end leaves out a sentence that has a term for which it has no words. So a clause that
 * suits the command line alone is written as a message of its own, and passed as an argument.
 */
public record Message(List<Sentence> sentences) {
  /** The template has a {@code %s} for each argument. */
  public record Sentence(String template, List<Object> arguments) {
    String in(Function<Term, Optional<String>> wording) {
      List<String> words = new ArrayList<>();
      for (Object argument : arguments) {
        if (argument instanceof Term term) {
          Optional<String> own = wording.apply(term);
          if (own.isEmpty()) {
            return "";
          }
          boolean opens = words.isEmpty() && template.startsWith("%s");
          words.add(opens ? Names.capital(own.get()) : own.get());
        } else {
          words.add(argument instanceof Message inner ? inner.in(wording) : argument.toString());
        }
      }
      return template.formatted(words.toArray());
    }
  }

  public static final Message NONE = text("");

  /** An argument that is neither a term nor a message counts as plain text. */
  public static Message of(String template, @Nullable Object... arguments) {
    List<Object> typed =
        Stream.of(arguments)
            .map(one -> one instanceof Term || one instanceof Message ? one : String.valueOf(one))
            .toList();
    return new Message(List.of(new Sentence(template, typed)));
  }

  public static Message text(String text) {
    return of("%s", text);
  }

  public static List<Message> texts(List<String> texts) {
    return texts.stream().map(Message::text).toList();
  }

  /** One after the other, as a paragraph. */
  public static Message join(List<Message> messages) {
    return new Message(messages.stream().flatMap(one -> one.sentences.stream()).toList());
  }

  /** Each in the words of the command line. */
  public static List<String> printed(List<Message> messages) {
    return messages.stream().map(Message::toString).toList();
  }

  /** With a further sentence. */
  public Message then(String template, Object... arguments) {
    return join(List.of(this, of(template, arguments)));
  }

  /** With a sentence that is a remedy. */
  public Message then(Remedy remedy) {
    return then("%s", remedy);
  }

  /** With a full stop, unless it ends in a stop or a question mark. */
  public Message closed() {
    return toString().matches("(?s).*[.?]") ? this : of("%s.", this);
  }

  /** In the words of a front end. */
  public String in(Function<Term, Optional<String>> wording) {
    return Names.join(" ", sentences.stream().map(one -> one.in(wording)).toArray(String[]::new));
  }

  /** Whether this term or text is one of its arguments, or of those of a message in it. */
  public boolean names(Object argument) {
    return sentences.stream()
        .flatMap(sentence -> sentence.arguments.stream())
        .anyMatch(
            one -> one instanceof Message inner ? inner.names(argument) : one.equals(argument));
  }

  /** With its plain text changed, as to mask secrets. */
  public Message withText(UnaryOperator<String> change) {
    UnaryOperator<Object> changed =
        one ->
            one instanceof Message inner
                ? inner.withText(change)
                : one instanceof String text ? change.apply(text) : one;
    return new Message(
        sentences.stream()
            .map(one -> new Sentence(one.template, one.arguments.stream().map(changed).toList()))
            .toList());
  }

  /** In the words of the command line. */
  @Override
  public String toString() {
    return in(term -> Optional.of(term.toString()));
  }
}
