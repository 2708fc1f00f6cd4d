package dev.pqbench.studies.capacity;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The settings under one heading of a service file, or before the first. It puts the line into
 * every error.
 */
final class ServiceSection {
  private final String source;
  private final String title;
  private final int line;
  private final Map<String, Setting> settings = new HashMap<>();

  /** A list may go on over several lines. */
  private record Setting(List<Integer> lines, String value) {
    int line() {
      return lines.get(0);
    }
  }

  ServiceSection(String source, String title, int line) {
    this.source = source;
    this.title = title;
    this.line = line;
  }

  String title() {
    return title;
  }

  /** {@code separator} joins the values of a key that is repeated; null if it may not be. */
  void put(String key, String value, int at, @Nullable String separator) {
    Setting earlier = settings.get(key);
    if (earlier != null && separator == null) {
      throw mistake(at, "%s was given in line %s already: keep one".formatted(key, earlier.line()));
    }
    if (value.isEmpty()) {
      throw mistake(at, key + " has no value: give one, or remove the line");
    }
    settings.put(
        key,
        earlier == null
            ? new Setting(List.of(at), value)
            : new Setting(
                Stream.concat(earlier.lines().stream(), Stream.of(at)).toList(),
                earlier.value() + separator + value));
  }

  /** That of its heading, counted from 1. */
  int line() {
    return line;
  }

  /** Those that a setting takes; none if it is not there. */
  List<Integer> linesOf(String key) {
    return Optional.ofNullable(settings.get(key)).map(Setting::lines).orElse(List.of());
  }

  /** That of its last setting, or else of its heading. */
  int lastLine() {
    return settings.values().stream().flatMap(one -> one.lines().stream()).reduce(line, Math::max);
  }

  boolean has(String key) {
    return settings.containsKey(key);
  }

  /** Refuses any of these settings, with a cause that follows its name. */
  void refuse(List<String> keys, String cause) {
    for (String key : keys) {
      Setting setting = settings.get(key);
      if (setting != null) {
        throw mistake(setting.line(), key + " " + cause);
      }
    }
  }

  <T> Optional<T> optional(String key, Function<String, T> parser) {
    Setting setting = settings.get(key);
    try {
      return Optional.ofNullable(setting).map(Setting::value).map(parser);
    } catch (BadInputException e) {
      throw mistake(Objects.requireNonNull(setting).line(), e.message());
    }
  }

  <T> T required(String key, String example, Function<String, T> parser) {
    return optional(key, parser)
        .orElseThrow(
            () ->
                mistake(
                    line,
                    "the job%s needs a line such as %s = %s"
                        .formatted(title.isEmpty() ? "" : " '" + title + "'", key, example)));
  }

  BadInputException mistake(int at, String cause) {
    return mistake(at, Message.text(cause));
  }

  BadInputException mistake(int at, Message cause) {
    return new ServiceMistake(source, at, cause);
  }
}
