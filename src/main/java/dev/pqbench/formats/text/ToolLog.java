package dev.pqbench.formats.text;

import dev.pqbench.common.BadInputException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a tool printed, line by line, without colours, a build tool's "[INFO]", a CI log's times and
 * Markdown's quotation and bold type.
 */
public record ToolLog(FileText text) {
  private static final Pattern DECORATION =
      Pattern.compile(
          "(?i)^(\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z )?\\s*+(>\\s|\\[(info|java)]|`++)?|\\*\\*|`++\\s*+$");
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*[A-Za-z]");
  private static final Pattern SPACES = Pattern.compile("\\s+");

  /** No table has longer lines, and matching patterns against them would be slow. */
  private static final int MAX_LINE = 4000;

  public static List<String> words(String line) {
    return line.isBlank() ? List.of() : List.of(SPACES.split(line.strip(), -1));
  }

  public boolean anyLine(Predicate<String> test) {
    return lines().anyMatch(test);
  }

  public void forEach(Consumer<String> reader) {
    Iterator<String> lines = lines().iterator();
    for (long number = 1; lines.hasNext(); number++) {
      String line = lines.next();
      text.at(number, () -> reader.accept(line));
    }
  }

  public static BadInputException incompleteRow() {
    return new BadInputException(
        "this row does not have a figure for each column; it is truncated or damaged");
  }

  public BadInputException problemAtEnd(String cause) {
    return text.problem(text.content().lines().count(), cause);
  }

  private Stream<String> lines() {
    return text.content()
        .lines()
        .map(line -> line.length() > MAX_LINE ? "" : COLOUR.matcher(line).replaceAll(""))
        .map(line -> DECORATION.matcher(line).replaceAll("").replace('\u00A0', ' ').strip());
  }
}
