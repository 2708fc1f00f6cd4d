package dev.pqbench.formats.text;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** The lines of a Markdown table. */
public final class MarkdownLines {
  private static final Pattern OUTER_BARS = Pattern.compile("^\\||(?<!\\\\)\\|$");
  private static final Pattern BAR = Pattern.compile("(?<!\\\\)\\|");
  private static final Pattern RULE = Pattern.compile("(?=.*\\|)(?=.*-)[-:|+\\s]++");
  private static final Pattern EMPHASIS = Pattern.compile("(\\*\\*|__|[*_])(.+)\\1");
  private static final Pattern MARKUP = Pattern.compile("\\*\\*|`|\\\\(?=[|_*$])");

  private MarkdownLines() {}

  /** Whether it is the line of dashes below a header. */
  public static boolean isRule(String line) {
    return RULE.matcher(line).matches();
  }

  /** The text of each cell, without bold type or code marks. There is at least one. */
  public static List<String> cells(String line) {
    String inner = OUTER_BARS.matcher(line.replace('\u00A0', ' ').strip()).replaceAll("");
    return Arrays.stream(BAR.split(inner, -1)).map(MarkdownLines::plain).toList();
  }

  private static String plain(String cell) {
    String text = MARKUP.matcher(cell).replaceAll("").strip();
    return EMPHASIS.matcher(text).matches() ? EMPHASIS.matcher(text).replaceFirst("$2") : text;
  }
}
