package dev.pqbench.report.table;

import dev.pqbench.report.Words;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table as a LaTeX float, in the style of booktabs. */
final class LatexTable {
  /** Documents that were written for a bare tabular still compile. */
  private static final String FALLBACKS =
      """
      \\begingroup %% These two lines let it work without booktabs, and inside a float or box of your own.
      \\providecommand\\toprule{\\hline}\\providecommand\\midrule{\\hline}\\providecommand\\bottomrule{\\hline}
      \\ifnum0\\ifinner1\\fi\\ifcsname @captype\\endcsname1\\fi>0 \\renewenvironment{%s}{}{}\\def\\caption#1\\label#2{}\\fi
      """;

  /**
   * Points of a column and of a page in a two-column article, and around each of a table's columns.
   */
  private static final double COLUMN_WIDTH = 229;

  private static final double PAGE_WIDTH = 469;
  private static final double GAP = 8;
  private static final int MOST_ROWS = 40;
  private static final int LONGEST_LABEL = 60;
  private static final Pattern NUMBER = Pattern.compile("[±+-]?[\\d,]+(\\.\\d+)?(%?)");

  /** A font size, with the width of its digits in points. */
  private record Size(String name, double digit) {}

  private static final List<Size> SIZES =
      List.of(
          new Size("small", 4.65),
          new Size("footnotesize", 4.3),
          new Size("scriptsize", 4.0),
          new Size("tiny", 3.45));

  private LatexTable() {}

  /** The table as it is set, with its environment and font size. */
  private record Setting(Table table, String environment, Size size, boolean fits) {
    static Setting of(Table given) {
      Table table =
          ColumnUnits.suited(
              given.withColumns(
                  given.columns().stream().filter(column -> !given.isAdvice(column)).toList()));
      double digits =
          table.columns().stream().mapToDouble(column -> digitsWide(table, column)).sum();
      Function<Size, Double> width = size -> digits * size.digit() + GAP * table.columns().size();
      boolean narrow = width.apply(SIZES.get(1)) <= COLUMN_WIDTH;
      Optional<Size> size =
          SIZES.stream()
              .filter(one -> width.apply(one) <= (narrow ? COLUMN_WIDTH : PAGE_WIDTH))
              .findFirst();
      return new Setting(
          table,
          narrow ? "table" : "table*",
          size.orElse(SIZES.get(SIZES.size() - 1)),
          size.isPresent());
    }
  }

  static boolean fitsAPage(Table table) {
    return Setting.of(table).fits();
  }

  /** A table that is longer than a page goes on in further floats. */
  static void write(Table given, PrintWriter out) {
    Setting setting = Setting.of(given);
    Table table = setting.table();
    String title =
        table.title().isEmpty()
            ? Words.list(table.titles().stream().limit(3).toList())
            : table.title();
    List<IntFunction<String>> cells =
        table.columns().stream().map(column -> cells(table, column)).toList();
    out.write(FALLBACKS.formatted(setting.environment()));
    int parts = Math.max(1, (table.size() + MOST_ROWS - 1) / MOST_ROWS);
    for (int part = 0; part < parts; part++) {
      out.write(
          "\\begin{%s}\n\\caption{%s%s.}\\label{tab:%s%s}\n"
              .formatted(
                  setting.environment(),
                  Escape.latex(title),
                  part == 0 ? "" : ", continued",
                  label(title),
                  part == 0 ? "" : "-" + (part + 1)));
      out.write(
          "\\medskip\\centering\\%s\\setlength{\\tabcolsep}{4pt}\n"
              .formatted(setting.size().name()));
      out.write("\\def\\body{%\n" + head(table));
      for (int row = part * MOST_ROWS;
          row < Math.min(table.size(), (part + 1) * MOST_ROWS);
          row++) {
        int at = row;
        out.write(line(cells.stream().map(cell -> cell.apply(at))));
      }
      out.write(
          "\\bottomrule\n\\end{tabular}}%\n"
              + fitted(setting.size())
              + (part == parts - 1 ? notes(table) : "")
              + "\\end{"
              + setting.environment()
              + "}\n");
    }
    out.write("\\endgroup\n");
  }

  /** Only TeX knows the document's font and text width, so it tries the smaller sizes itself. */
  private static String fitted(Size first) {
    return SIZES.stream()
        .skip(SIZES.indexOf(first) + 1L)
        .map(size -> "\\ifdim\\wd0>\\linewidth\\%s\\sbox0{\\body}\\fi".formatted(size.name()))
        .collect(Collectors.joining("", "\\sbox0{\\body}", "\\usebox0\n"));
  }

  private static String head(Table table) {
    String alignment =
        table.columns().stream()
            .map(column -> column.numeric() ? "r" : "l")
            .collect(Collectors.joining());
    List<List<String>> headings = table.titles().stream().map(LatexTable::lines).toList();
    IntFunction<String> line =
        at -> line(headings.stream().map(heading -> Escape.latex(heading.get(at))));
    boolean hasUnits = headings.stream().anyMatch(heading -> !heading.get(1).isEmpty());
    return "\\begin{tabular}{"
        + alignment
        + "}\n\\toprule\n"
        + line.apply(0)
        + (hasUnits ? line.apply(1) : "")
        + "\\midrule\n";
  }

  private static String line(Stream<String> cells) {
    return cells.collect(Collectors.joining(" & ", "", " \\\\\n"));
  }

  private static String notes(Table table) {
    String facts =
        table.notes().stream()
            .filter(note -> !table.advice().contains(note))
            // A footnote gets a line of its own. A paper has no words for commands and options.
            .sorted(Comparator.comparing(Footnotes::isNumbered))
            .flatMap(
                note ->
                    Stream.of(note.in(term -> Optional.empty()))
                        .filter(words -> !words.isEmpty())
                        .map(
                            words ->
                                (Footnotes.isNumbered(note) ? "\\par " : "")
                                    + Escape.latex(words.replace("`", ""))
                                    + (words.endsWith(".") ? "" : ".")))
            .collect(Collectors.joining("\n"));
    return facts.isEmpty() ? "" : "\\par\\smallskip{\\raggedright\n" + facts + "\\par}\n";
  }

  /** A heading, and under it any unit, which keeps the column narrow. */
  private static List<String> lines(String heading) {
    int unit = heading.endsWith(")") ? heading.lastIndexOf(" (") : -1;
    return unit < 0
        ? List.of(heading, "")
        : List.of(heading.substring(0, unit), heading.substring(unit + 1));
  }

  /** Pads numbers that have fewer decimals than others, so that the points line up. */
  private static IntFunction<String> cells(Table table, Column<Integer> column) {
    int most =
        column.numeric()
            ? table.positions().stream()
                .map(column.text())
                .mapToInt(LatexTable::fraction)
                .max()
                .orElse(0)
            : 0;
    return row -> {
      String cell = column.text().apply(row);
      int own = fraction(cell);
      String padding =
          own < 0 || own >= most
              ? ""
              : "\\phantom{" + ("." + "0".repeat(most - 1)).substring(own) + "}";
      return Escape.latex(own >= 0 && column.numeric() ? cell.replace('-', '−') : cell) + padding;
    };
  }

  /** The length of a number's point and decimals; -1 for other text. */
  private static int fraction(String cell) {
    Matcher number = NUMBER.matcher(cell);
    return number.matches() ? Objects.requireNonNullElse(number.group(1), "").length() : -1;
  }

  /** The widest cell in widths of a digit, as Computer Modern sets it, rounded up. */
  private static double digitsWide(Table table, Column<Integer> column) {
    return Stream.concat(
            lines(column.title()).stream(), table.positions().stream().map(column.text()))
        .mapToDouble(
            cell ->
                cell.chars()
                    .mapToDouble(
                        c ->
                            "mwMW%±+".indexOf(c) >= 0
                                ? 1.8
                                : Character.isUpperCase(c)
                                    ? 1.5
                                    : " .,:-()[]ijlftrs".indexOf(c) >= 0 ? 0.72 : 1.04)
                    .sum())
        .max()
        .orElseThrow();
  }

  private static String label(String title) {
    String words =
        title
            .toLowerCase(Locale.ROOT)
            .replaceAll("\\b(the|of|one|call|and|to)\\b", "")
            .replaceAll("[^a-z0-9]+", "-");
    return words.substring(0, Math.min(words.length(), LONGEST_LABEL)).replaceAll("^-|-$", "");
  }
}
