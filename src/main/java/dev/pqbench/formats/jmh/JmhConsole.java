package dev.pqbench.formats.jmh;

import dev.pqbench.common.BadInputException;
import dev.pqbench.formats.text.FileText;
import dev.pqbench.formats.text.NumberReader;
import dev.pqbench.formats.text.ReportedScore;
import dev.pqbench.formats.text.RowCollector;
import dev.pqbench.formats.text.ScoreCell;
import dev.pqbench.formats.text.ToolLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the table that JMH prints when it ends, alone or as part of the whole log. */
public final class JmhConsole {
  static final double RESOLUTION = 0.001;
  static final String NO_THREADS =
      "a JMH table without its log does not give the number of threads; one is assumed";

  private static final Pattern HEADER =
      Pattern.compile("(?i)Benchmark\\s[^|,;]*\\b(Score|Mean)\\b[^|,;]*\\sUnits?");
  private static final Pattern PARAM = Pattern.compile("\\(([^()]+)\\)");

  /** A name, parameters, a mode, and the figures. */
  private static final Pattern ROW =
      Pattern.compile("(?i)([^\\s|#]++)(.*)\\s(thrpt|avgt|sample|ss)(?:\\s++([^a-z|].*|NaN.*))?");

  private static final Pattern QUALIFIED = Pattern.compile("[\\w$]+\\.[\\w$.:·]*");
  private static final Pattern STUB = Pattern.compile(QUALIFIED + "(\\s{2}.*)?");
  private static final Pattern ENDS_IN_SCORE = Pattern.compile(".*\\d\\s+(ops/\\w+|\\w+/op)");
  private static final Pattern FIGURE = Pattern.compile("-?\\d[\\d.,]*([eE][-+]?\\d+)?|NaN|±");
  private static final Pattern WHOLE = Pattern.compile("\\d+");
  private static final Pattern THOUSANDS = Pattern.compile("\\d{1,3}(,\\d{3})+(\\.\\d+)?");

  private final RowCollector found;
  private final JmhRows rows;
  private JmhLog log = new JmhLog();
  private String header = "";
  private Pattern rowForm = ROW;
  private boolean inTable;
  private boolean belowTableLine;

  private JmhConsole(JmhRows rows, RowCollector found) {
    this.found = found;
    this.rows = rows;
  }

  public static boolean recognises(String line) {
    return HEADER.matcher(line).matches()
        || JmhLog.isRemark(line)
        || (ENDS_IN_SCORE.matcher(line).matches() && ROW.matcher(line).matches());
  }

  public static void read(ToolLog log, JmhRows rows, RowCollector found) {
    JmhConsole console = new JmhConsole(rows, found);
    log.forEach(console::line);
    if (console.header.isEmpty() && rows.isEmpty() && found.rows.isEmpty()) {
      throw log.problemAtEnd(
          "the JMH log ends before its table of results; it is truncated, or the run did not finish");
    }
    console.log.finish(found);
  }

  private void line(String line) {
    Matcher row = rowForm.matcher(line);
    boolean tableLine = false;
    if (HEADER.matcher(line).matches()) {
      startTable(line);
      tableLine = true;
    } else if (JmhLog.isRemark(line)) {
      endTable();
      log.add(line);
    } else if (row.matches() && row(row)) {
      inTable = true;
      tableLine = true;
    } else if (belowTableLine && STUB.matcher(line).matches()) {
      throw new BadInputException("this row stops before its score; the table is truncated");
    } else if (inTable && !line.contains("|") && ENDS_IN_SCORE.matcher(line).matches()) {
      found.leftOut("text that may be a row", line);
    }
    belowTableLine = tableLine;
  }

  private void startTable(String line) {
    endTable();
    header = line;
    inTable = true;
    if (!hasColumn("Mode")) {
      long params = PARAM.matcher(header).results().count();
      rowForm =
          Pattern.compile("([^\\s|#]++)((?:\\s++\\S++){" + params + "})()\\s++([^a-zA-Z|].*)");
    }
  }

  /** A log describes only the first table below it. */
  private void endTable() {
    if (inTable) {
      log.finish(found);
      log = new JmhLog();
    }
    inTable = false;
    rowForm = ROW;
  }

  private boolean hasColumn(String title) {
    return ToolLog.words(header).stream().anyMatch(title::equalsIgnoreCase);
  }

  /** Returns false for a sentence that only looks like the start of a row. */
  private boolean row(Matcher row) {
    boolean qualified = QUALIFIED.matcher(row.group(1)).lookingAt();
    List<String> words =
        ToolLog.words(ScoreCell.withPlainSigns(Objects.toString(row.group(4), "")));
    List<String> figures = words.stream().takeWhile(FIGURE.asMatchPredicate()).toList();
    String unit = words.size() > figures.size() ? words.get(figures.size()) : "";
    boolean hasParams = PARAM.matcher(header).find();
    boolean surelyRow =
        (!row.group(3).isEmpty() && qualified && (inTable || row.group(2).isBlank()))
            || (belowTableLine
                && (qualified || (!row.group(3).isEmpty() && row.group(2).isBlank())));
    if (!surelyRow && (figures.isEmpty() || !unit.contains("/"))) {
      return false;
    }
    // Without parameters, all that comes before the mode is a name that somebody typed.
    boolean typedName = !hasParams && !qualified;
    String name = typedName ? (row.group(1) + row.group(2)).strip() : row.group(1);
    // A bare "ms" is whole only in old single-shot rows; elsewhere it is a truncated "ms/op".
    if (!unit.isEmpty()
        && !figures.isEmpty()
        && !JmhRows.isSecondary(name)
        && !unit.contains("/")
        && !row.group(3).equalsIgnoreCase("ss")) {
      throw new BadInputException(
          FileText.quote(unit)
              + " is not a whole unit, such as ms/op; the row is truncated or damaged");
    }
    ReportedScore score = score(figures, unit);
    JmhLog.Settings settings = log.settings(name.replaceFirst(":.*", ""));
    int threads = hasColumn("Thr") ? listedThreads(figures.get(0)) : settings.threads();
    if (threads == 0) {
      found.warn(NO_THREADS);
    }
    SortedMap<String, String> params = typedName ? new TreeMap<>() : params(row);
    rows.addLine(new JmhCase(name, row.group(3), Math.max(1, threads), params), score, settings);
    return true;
  }

  /** The figures are whole counts, a score, and perhaps an error, with or without its ±. */
  private @Nullable ReportedScore score(List<String> figures, String unit) {
    List<String> numbers = figures.stream().filter(word -> !word.equals("±")).toList();
    int counts = hasColumn("Thr") ? 3 : 1;
    int last = numbers.size() - 1;
    int sign = figures.indexOf("±");
    boolean hasError =
        sign >= 0
            || header.matches("(?i).*(Score|Mean) error.*")
            || last > counts
            || (last > 0 && !WHOLE.matcher(numbers.get(last - 1)).matches())
            || (last > 0 && !header.isEmpty() && !hasColumn("Cnt") && !hasColumn("Samples"));
    int scoreAt = hasError ? last - 1 : last;
    if (unit.isEmpty()
        || scoreAt < 0
        || scoreAt > counts
        || (sign >= 0 && sign != last)
        || !numbers.subList(0, scoreAt).stream().allMatch(WHOLE.asMatchPredicate())) {
      throw new BadInputException(
          "this row is not a count, a score, an error and a unit; it is truncated or damaged");
    }
    List<String> both = numbers.subList(scoreAt, last + 1);
    // JMH's comma is a decimal one, and is then in both numbers. Other commas were typed.
    boolean thousands = both.stream().anyMatch(number -> number.matches("\\d+|.*\\..*|.*,.*,.*"));
    List<String> plain =
        both.stream()
            .map(one -> thousands && THOUSANDS.matcher(one).matches() ? one.replace(",", "") : one)
            .toList();
    Double value = NumberReader.ungrouped(plain.get(0));
    Double error = hasError ? NumberReader.ungrouped(plain.get(1)) : null;
    return value == null ? null : new ReportedScore(value, error, JmhRows.LEVEL, unit, RESOLUTION);
  }

  private static int listedThreads(String cell) {
    if (!cell.matches("[1-9]\\d{0,5}")) {
      throw new BadInputException(FileText.quote(cell) + " is not a number of threads");
    }
    return Integer.parseInt(cell);
  }

  private SortedMap<String, String> params(Matcher row) {
    List<MatchResult> titles = PARAM.matcher(header).results().toList();
    String cells = row.group(2).strip();
    List<String> values = ToolLog.words(cells);
    if (values.size() != titles.size()) {
      // Values may hold spaces or be empty. Each ends under the end of its title.
      values = new ArrayList<>();
      int from = row.end(1);
      for (MatchResult title : titles) {
        if (title.end() < from
            || title.end() > row.end(2)
            || row.group().charAt(title.end()) != ' ') {
          break;
        }
        values.add(row.group().substring(from, title.end()).strip());
        from = title.end();
      }
      if (values.size() != titles.size() || !row.group().substring(from, row.end(2)).isBlank()) {
        throw new BadInputException(
            "the parameters " + FileText.quote(cells) + " do not line up with a header above them");
      }
    }
    SortedMap<String, String> params = new TreeMap<>();
    for (int i = 0; i < titles.size(); i++) {
      if (!values.get(i).equals("N/A") && !values.get(i).isEmpty()) {
        params.put(titles.get(i).group(1), values.get(i));
      }
    }
    return params;
  }
}
