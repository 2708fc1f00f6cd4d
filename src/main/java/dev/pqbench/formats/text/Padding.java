package dev.pqbench.formats.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Tells the spaces that people type around a cell from those that belong to its value. */
final class Padding {
  private Padding() {}

  /** The cells without any outer spaces. */
  static List<String> trimmed(String[] cells) {
    String[] trimmed = new String[cells.length];
    for (int i = 0; i < cells.length; i++) {
      String raw = cells[i].replace('\u00A0', ' ');
      String cell = raw.strip();
      // The parser leaves the quotation marks on a cell that has a space before them.
      boolean quoted =
          raw.startsWith(" ") && cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"");
      trimmed[i] =
          quoted ? cell.substring(1, cell.length() - 1).replace("\"\"", "\"").strip() : cell;
    }
    return Arrays.asList(trimmed);
  }

  /**
   * The cells of the row from {@code first} to before {@code next}, with the outer spaces that are
   * within quotation marks, or that a program wrote.
   */
  static List<String> untrimmed(String[] cells, List<String> trimmed, Line first, Line next) {
    int[] padded =
        IntStream.range(0, cells.length).filter(i -> !cells[i].equals(trimmed.get(i))).toArray();
    if (padded.length == 0) {
      return trimmed;
    }
    String row = first.content().substring(first.start(), next.start());
    List<String> untrimmed = new ArrayList<>(trimmed);
    for (int i : padded) {
      if (row.contains('"' + cells[i].replace("\"", "\"\"") + '"')
          || (padded.length == 1 && isLeftUnquoted(cells[i], row))) {
        untrimmed.set(i, cells[i]);
      }
    }
    return untrimmed;
  }

  /**
   * JMH quotes a row's first cell and any value with a space, but none for a tab. Earlier releases
   * of pqbench did not quote a {@code name=value} that ends in a space.
   */
  private static boolean isLeftUnquoted(String cell, String row) {
    return (row.startsWith("\"") && !cell.contains(" ")) || cell.matches("[\\w$]+=.*");
  }
}
