package dev.pqbench.report.table;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.pqbench.results.store.Csv;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Prints a table. CSV and JSON hold the data alone, without the notes. */
public final class TableWriter {
  /** Padding stops here, so that one huge cell does not widen every row. */
  private static final int MAX_PADDED_WIDTH = 200;

  private static final Pattern JSON_NUMBER =
      Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][-+]?\\d+)?");

  private TableWriter() {}

  public static void write(Table table, TableFormat format, PrintWriter out) {
    switch (format) {
      case TABLE -> text(table, out);
      case CSV -> Csv.write(table.titles(), table.rows(), "\n", out);
      case JSON -> json(table, out);
      case MD -> markdown(table, out);
      case LATEX -> LatexTable.write(table, out);
    }
    out.flush();
  }

  /** Whether it will stick out of a page, even in the smallest font. */
  public static boolean isTooWide(Table table, TableFormat format) {
    return format == TableFormat.LATEX && !LatexTable.fitsAPage(table);
  }

  public static String printed(Table table, TableFormat format) {
    StringWriter text = new StringWriter();
    write(table, format, new PrintWriter(text));
    return text.toString();
  }

  private static void text(Table table, PrintWriter out) {
    Layout layout = Layout.of(table, Escape::terminal);
    List<String> rule = layout.widths().stream().map("-"::repeat).toList();
    out.write(
        layout.line(table.titles(), "  ").stripTrailing() + "\n" + String.join("  ", rule) + "\n");
    table.rows().forEach(row -> out.write(layout.line(row, "  ").stripTrailing() + "\n"));
    out.write(table.notes().isEmpty() ? "" : "\n");
    table.notes().forEach(note -> out.write(Escape.terminal(note.toString()) + "\n"));
  }

  private static void markdown(Table table, PrintWriter out) {
    Layout layout = Layout.of(table, Escape::markdown);
    out.write("| " + layout.line(table.titles(), " | ") + " |\n|");
    for (int i = 0; i < layout.widths().size(); i++) {
      out.write(
          "-".repeat(layout.widths().get(i) + 1)
              + (table.columns().get(i).numeric() ? ":|" : "-|"));
    }
    out.write("\n");
    table.rows().forEach(row -> out.write("| " + layout.line(row, " | ") + " |\n"));
    table.notes().forEach(note -> out.write("\n" + Escape.markdown(note.toString()) + "\n"));
  }

  /** An array with one object a line; an empty cell of a numeric column is null. */
  private static void json(Table table, PrintWriter out) {
    List<String> keys = table.titles().stream().map(title -> quoted(title) + ": ").toList();
    String before = "\n  ";
    out.write("[");
    for (List<String> row : table.rows()) {
      StringJoiner object = new StringJoiner(", ", "{", "}");
      for (int i = 0; i < keys.size(); i++) {
        object.add(keys.get(i) + jsonValue(table.columns().get(i), row.get(i)));
      }
      out.write(before + object);
      before = ",\n  ";
    }
    out.write("\n]\n");
  }

  private static String jsonValue(Column<?> column, String cell) {
    if (column.numeric() && cell.isEmpty()) {
      return "null";
    }
    return column.numeric() && JSON_NUMBER.matcher(cell).matches() ? cell : quoted(cell);
  }

  private static String quoted(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  /** Escapes cells and pads them to their columns' widths. */
  private record Layout(Table table, UnaryOperator<String> escape, List<Integer> widths) {
    static Layout of(Table table, UnaryOperator<String> escape) {
      List<Integer> widths = new ArrayList<>();
      for (Column<Integer> column : table.columns()) {
        Stream<String> cells =
            Stream.concat(Stream.of(column.title()), table.positions().stream().map(column.text()));
        widths.add(
            Math.min(
                MAX_PADDED_WIDTH, cells.map(escape).mapToInt(String::length).max().orElseThrow()));
      }
      return new Layout(table, escape, widths);
    }

    String line(List<String> row, String gap) {
      StringJoiner line = new StringJoiner(gap);
      for (int i = 0; i < widths.size(); i++) {
        String cell = escape.apply(row.get(i));
        String padding = " ".repeat(Math.max(0, widths.get(i) - cell.length()));
        line.add(table.columns().get(i).numeric() ? padding + cell : cell + padding);
      }
      return line.toString();
    }
  }
}
