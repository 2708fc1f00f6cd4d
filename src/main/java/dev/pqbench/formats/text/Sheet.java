package dev.pqbench.formats.text;

import com.opencsv.CSVReader;
import com.opencsv.CSVReaderBuilder;
import com.opencsv.RFC4180ParserBuilder;
import com.opencsv.exceptions.CsvMalformedLineException;
import com.opencsv.exceptions.CsvMultilineLimitBrokenException;
import com.opencsv.exceptions.CsvValidationException;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** One table of a file as people save it: delimited text with any usual separator, or Markdown. */
public final class Sheet {
  private static final int MAX_LINES_ABOVE_HEADER = 100;
  private static final int MAX_LINES_IN_ROW = 200;
  private static final int MAX_HEADER_LENGTH = 20_000;
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final Pattern NOT_IN_KEY = Pattern.compile("[^\\p{L}\\p{N}]");

  private final FileText text;
  private final Predicate<List<String>> isHeader;
  private final char separator;
  private final boolean markdown;
  private final Line headerLine;
  private final Line firstRow;
  private final List<String> header;

  /** The first line that is not of this table; known once its rows have been read. */
  private Line end;

  private interface RowReader {
    void accept(List<String> row, List<String> untrimmed);
  }

  private Sheet(
      FileText text,
      Predicate<List<String>> isHeader,
      Line headerLine,
      char separator,
      List<String> header) {
    this.text = text;
    this.isHeader = isHeader;
    this.separator = separator;
    this.markdown = separator == '|' && startsMarkdown(headerLine);
    this.headerLine = headerLine;
    List<String> below = split(headerLine.next().text(), separator);
    boolean hasUnits =
        isRowOfUnits(below, header.size()) && isHeader.test(withUnits(header, below));
    this.header = hasUnits ? withUnits(header, below) : header;
    this.firstRow = hasUnits ? headerLine.next().next() : headerLine.next();
    this.end = firstRow;
  }

  private static boolean isRowOfUnits(List<String> cells, int columns) {
    return cells.size() == columns
        && !hasFigure(cells)
        && cells.get(0).isEmpty()
        && cells.stream().anyMatch(cell -> !ColumnTitle.of(cell).unit().isEmpty());
  }

  /** The titles, with the units that stand below them. */
  private static List<String> withUnits(List<String> titles, List<String> units) {
    List<String> joined = new ArrayList<>(titles);
    for (int i = 0; i < titles.size(); i++) {
      String title = titles.get(i);
      String unit = ColumnTitle.of(units.get(i)).unit();
      if (!unit.isEmpty() && !unit.equals(ColumnTitle.of(title).unit())) {
        joined.set(i, title + " (" + unit + ")");
      }
    }
    return joined;
  }

  /** Calls the reader with each table whose titles pass the test, and returns them all. */
  public static List<Sheet> readAll(
      FileText text, Predicate<List<String>> isHeader, Consumer<Sheet> reader) {
    List<Sheet> sheets = new ArrayList<>();
    Line line = Line.first(text.content());
    long lastToTry = MAX_LINES_ABOVE_HEADER + 1L;
    while (line.exists()) {
      Optional<Sheet> sheet =
          line.number() <= lastToTry || startsMarkdown(line)
              ? under(line, text, isHeader)
              : Optional.empty();
      if (sheet.isPresent()) {
        reader.accept(sheet.get());
        sheets.add(sheet.get());
        line = sheet.get().end;
        lastToTry = line.number();
      } else {
        line = line.next();
      }
    }
    return sheets;
  }

  private static Optional<Sheet> under(Line line, FileText text, Predicate<List<String>> isHeader) {
    String titles = line.text();
    if (titles.length() > MAX_HEADER_LENGTH) {
      return Optional.empty();
    }
    for (char separator : SEPARATORS) {
      List<String> cells =
          separator == '|' && startsMarkdown(line)
              ? MarkdownLines.cells(titles)
              : split(titles, separator);
      if (isHeader.test(cells)) {
        return Optional.of(new Sheet(text, isHeader, line, separator, cells));
      }
    }
    return Optional.empty();
  }

  private static boolean startsMarkdown(Line line) {
    return line.text().contains("|") && MarkdownLines.isRule(line.next().text());
  }

  public static List<String> keys(List<String> titles) {
    return titles.stream().map(Sheet::key).toList();
  }

  /** How titles are compared: by letters and digits alone, in any case. */
  public static String key(String title) {
    return NOT_IN_KEY.matcher(title).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** Maps each word of each argument to that argument's first word. */
  public static Map<String, String> synonyms(String... lines) {
    Map<String, String> names = new HashMap<>();
    for (String line : lines) {
      List<String> words = ToolLog.words(line);
      words.forEach(word -> names.put(word, words.get(0)));
    }
    return names;
  }

  public List<String> header() {
    return header;
  }

  public boolean isMarkdown() {
    return markdown;
  }

  /** Warns of the columns that {@code role} gives no name. */
  public void warnOfIgnored(UnaryOperator<String> role, String remedy, RowCollector found) {
    List<String> titles =
        header.stream()
            .filter(title -> !title.isEmpty() && role.apply(title).isEmpty())
            .map(FileText::quote)
            .toList();
    if (!titles.isEmpty()) {
      found.warn(Names.join("; ", "ignored the columns " + Names.some(titles, 8), remedy));
    }
  }

  /** The positions of the columns that {@code role} gives a name; it gives "" to the others. */
  public Map<String, Integer> columns(UnaryOperator<String> role) {
    Map<String, Integer> columns = new HashMap<>();
    for (int i = 0; i < header.size(); i++) {
      String name = role.apply(header.get(i));
      if (!name.isEmpty() && columns.put(name, i) != null) {
        throw text.problem(
            headerLine.number(), "the column " + FileText.quote(header.get(i)) + " is there twice");
      }
    }
    return columns;
  }

  /**
   * Reads each row.
   *
   * @param numeric the columns that show the file's decimal mark
   * @param decimalPoint whether 1.234 has a decimal point where neither they nor the separator tell
   */
  public void forEach(
      Map<String, Integer> columns,
      Collection<String> numeric,
      boolean decimalPoint,
      Consumer<Cells> reader) {
    int[] positions =
        numeric.stream().filter(columns::containsKey).mapToInt(columns::get).toArray();
    NumberReader numbers =
        new NumberReader(
            separator == ',' || markdown || decimalPoint, observer -> survey(positions, observer));
    scan((row, untrimmed) -> reader.accept(new Cells(columns, row, untrimmed, numbers)));
  }

  /**
   * A file truncated inside its last cell looks just like a file that was saved without a last line
   * end.
   */
  public List<String> warnings() {
    return markdown || text.endsWithLineEnd() || text.content().endsWith("\"")
        ? List.of()
        : List.of(
            "the last line has no line end; if the file was cut short, its last cell may be too");
  }

  private void survey(int[] positions, Consumer<String> observer) {
    scan(
        (row, untrimmed) ->
            Arrays.stream(positions)
                .filter(i -> i < row.size())
                .forEach(i -> observer.accept(row.get(i))));
  }

  private void scan(RowReader reader) {
    end = markdown ? scanMarkdown(reader) : scanDelimited(reader);
  }

  /** Reads up to the next table, skipping the text around this one. */
  private Line scanMarkdown(RowReader reader) {
    boolean belowRow = true;
    Line line = headerLine.next();
    for (; line.exists() && !startsOtherMarkdown(line); line = line.next()) {
      String content = line.text().strip();
      List<String> row = content.contains("|") ? MarkdownLines.cells(content) : List.of();
      belowRow =
          !row.isEmpty() && (belowRow || content.startsWith("|") || row.size() == header.size());
      if (belowRow && !MarkdownLines.isRule(content) && isData(row)) {
        boolean unterminated =
            !line.next().exists() && !text.endsWithLineEnd() && !content.endsWith("|");
        text.at(line.number(), () -> pass(row, row, unterminated, reader));
      }
    }
    return line;
  }

  /** People also draw rules between rows, but a header has no figures. */
  private static boolean startsOtherMarkdown(Line line) {
    return startsMarkdown(line)
        && !MarkdownLines.isRule(line.text())
        && !hasFigure(MarkdownLines.cells(line.text()));
  }

  /** Reads up to a header with other titles, as where files were joined. */
  private Line scanDelimited(RowReader reader) {
    Line line = firstRow;
    long first = line.number();
    try (Reader rest = line.toEnd();
        CSVReader csv =
            new CSVReaderBuilder(rest)
                .withCSVParser(new RFC4180ParserBuilder().withSeparator(separator).build())
                .withMultilineLimit(MAX_LINES_IN_ROW)
                .build()) {
      for (String[] cells = csv.readNext(); cells != null; cells = csv.readNext()) {
        List<String> row = Padding.trimmed(cells);
        Line start = line;
        while (line.number() < first + csv.getLinesRead()) {
          line = line.next();
        }
        if (isData(row)) {
          if (!hasFigure(row) && under(start, text, isHeader).isPresent()) {
            return start;
          }
          boolean unterminated = !line.exists() && !text.endsWithLineEnd();
          List<String> untrimmed = Padding.untrimmed(cells, row, start, line);
          text.at(start.number(), () -> pass(row, untrimmed, unterminated, reader));
        }
      }
      return line;
    } catch (CsvMalformedLineException | CsvMultilineLimitBrokenException e) {
      throw text.problem(
          line.number(), "a quotation mark is never closed; the file is truncated or damaged");
    } catch (IOException | CsvValidationException e) {
      throw text.problem(line.number(), String.valueOf(e.getMessage()));
    }
  }

  private static boolean hasFigure(List<String> row) {
    return row.stream().anyMatch(cell -> !cell.isEmpty() && Character.isDigit(cell.charAt(0)));
  }

  /**
   * Not an empty row, a comment, a Markdown rule or fence, or the header again where files were
   * joined.
   */
  private boolean isData(List<String> row) {
    return !row.stream()
            .allMatch(cell -> cell.chars().allMatch(c -> c == '-' || c == ':' || c == '`'))
        && !(row.get(0).startsWith("#") && row.size() < header.size())
        && !row.equals(header);
  }

  private void pass(
      List<String> cells, List<String> untrimmed, boolean unterminated, RowReader reader) {
    List<String> row = checked(cells, unterminated);
    reader.accept(row, row.size() == untrimmed.size() ? untrimmed : row);
  }

  private List<String> checked(List<String> cells, boolean unterminated) {
    // Splitting a console table at its spaces leaves the ± in a cell that has no title.
    List<String> row =
        cells.size() > header.size()
            ? cells.stream().filter(cell -> !ScoreCell.isPlusMinus(cell)).toList()
            : cells;
    if (SheetRows.isSentence(row)) {
      return row;
    }
    String counts = "this row has " + row.size() + " cells, and the header " + header.size();
    if (unterminated && row.size() < header.size()) {
      throw new BadInputException(counts + "; the file is truncated");
    }
    if (row.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
      throw new BadInputException(
          counts
              + ". Put quotation marks around cells that hold the separator, such as numbers with a decimal comma.");
    }
    return row;
  }

  private static List<String> split(String line, char separator) {
    if (line.length() > MAX_HEADER_LENGTH) {
      return List.of();
    }
    try {
      return Padding.trimmed(
          new RFC4180ParserBuilder().withSeparator(separator).build().parseLine(line));
    } catch (IOException unclosedQuote) {
      return List.of();
    }
  }
}
