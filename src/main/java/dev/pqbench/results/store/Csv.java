package dev.pqbench.results.store;

import com.opencsv.ICSVParser;
import com.opencsv.RFC4180ParserBuilder;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Writes CSV that a spreadsheet opens without running any of it. */
public final class Csv {
  private static final String FORMULA_STARTS = "=+-@\t\r";
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

  private Csv() {}

  public static void write(
      List<String> header, Iterable<List<String>> rows, String lineEnd, PrintWriter out) {
    ICSVParser format = new RFC4180ParserBuilder().build();
    out.write(line(format, header) + lineEnd);
    for (List<String> row : rows) {
      out.write(line(format, row) + lineEnd);
    }
  }

  /** Puts an apostrophe before text that a spreadsheet would take for a formula. */
  public static String guard(String cell) {
    return startsFormula(cell) && !NUMBER.matcher(cell).matches() ? "'" + cell : cell;
  }

  /** Undoes {@link #guard}. */
  public static String unguard(String cell) {
    return cell.startsWith("'") && startsFormula(cell) ? cell.substring(1) : cell;
  }

  /** Looks past apostrophes, so that text that already has one comes back with it. */
  private static boolean startsFormula(String cell) {
    int first = 0;
    while (first < cell.length() && cell.charAt(first) == '\'') {
      first++;
    }
    return first < cell.length() && FORMULA_STARTS.indexOf(cell.charAt(first)) >= 0;
  }

  private static String line(ICSVParser format, List<String> cells) {
    String[] safe = new String[cells.size()];
    // OpenCSV quotes a cell for a line feed, but not for a lone carriage return.
    Arrays.setAll(safe, i -> guard(cells.get(i)).replace("\r\n", "\n").replace('\r', '\n'));
    // Readers take an unquoted cell's outer spaces for padding.
    if (Arrays.stream(safe).anyMatch(cell -> cell.length() != cell.strip().length())) {
      return format.parseToLine(safe, true);
    }
    // Most rows need no quotation marks, and joining them is several times quicker.
    return needsQuotes(safe) ? format.parseToLine(safe, false) : String.join(",", safe);
  }

  private static boolean needsQuotes(String[] cells) {
    for (String cell : cells) {
      if (cell.indexOf(',') >= 0 || cell.indexOf('"') >= 0 || cell.indexOf('\n') >= 0) {
        return true;
      }
    }
    return false;
  }
}
