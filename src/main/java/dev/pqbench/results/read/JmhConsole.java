package dev.pqbench.results.read;

import dev.pqbench.catalog.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the table that JMH prints when it ends, alone or as part of the whole log. */
final class JmhConsole {
  private static final Pattern HEADER =
      Pattern.compile("(?i)Benchmark\\s(.*\\s)?Mode\\s.*\\b(Score|Mean)\\b.*\\sUnits");
  private static final Pattern PARAM = Pattern.compile("\\(([^()]+)\\)");
  private static final Pattern ROW =
      Pattern.compile("(?i)(\\S+)(.*)\\s(thrpt|avgt|sample|ss)(?:\\s+([-\\d≈?~N].*))?");

  /** A score too small to print, such as "≈ 10⁻⁴". Consoles without those signs print "?". */
  private static final Pattern TOO_SMALL =
      Pattern.compile("[≈~?\\uFFFD]\\s(0|10[^\\s\\d.,]\\S*)(?=\\s+\\S+$)");

  private static final Pattern PLUS_MINUS = Pattern.compile("\\s(Â?±|\\+/?-|[?\\uFFFD])\\s");
  private static final Pattern THREADS = Pattern.compile("# Threads: ([1-9]\\d{0,5}) .*");
  private static final Pattern VM =
      Pattern.compile("# VM version: JDK ([^,]+)(?:, (?!VM )([^,]+))?.*");
  private static final double RESOLUTION = 0.001;

  private final Findings found;
  private final JmhRows rows;
  private final Map<String, Integer> threadsByName = new HashMap<>();
  private int threads = 1;
  private String jvm = "";
  private String header = "";
  private boolean inTable;

  private JmhConsole(Findings found) {
    this.found = found;
    this.rows = new JmhRows(found);
  }

  static boolean recognises(String line) {
    return HEADER.matcher(line).matches() || line.startsWith("# JMH ");
  }

  static void read(Log log, Findings found) {
    JmhConsole console = new JmhConsole(found);
    log.forEach(console::line);
    if (console.header.isEmpty()) {
      throw log.problemAtEnd(
          "the JMH log ends before its table of results; it is truncated, or the run did not finish");
    }
    console.rows.finish();
  }

  private void line(String line) {
    Matcher row = ROW.matcher(line);
    if (HEADER.matcher(line).matches()) {
      header = line;
      inTable = true;
    } else if (line.startsWith("#")) {
      inTable = false;
      remark(line);
    } else if (inTable && row.matches()) {
      row(row);
    } else if (inTable && line.matches("[\\w$]+\\.[\\w$.:·]*(\\s{2}.*)?")) {
      throw new BadInputException("this row stops before its score; the table is truncated");
    }
  }

  /** The table leaves out the threads and the JVM, but the log above it has them. */
  private void remark(String line) {
    Matcher count = THREADS.matcher(line);
    Matcher vm = VM.matcher(line);
    if (count.matches()) {
      threads = Integer.parseInt(count.group(1));
    } else if (vm.matches()) {
      jvm = (Objects.toString(vm.group(2), "") + " " + vm.group(1)).strip();
    } else if (line.startsWith("# Benchmark: ")) {
      threadsByName.put(JmhCase.shortName(line.substring("# Benchmark: ".length())), threads);
    }
  }

  private void row(Matcher row) {
    String name = row.group(1);
    String tail = TOO_SMALL.matcher(Objects.toString(row.group(4), "")).replaceAll("0");
    boolean hasError =
        PLUS_MINUS.matcher(tail).find() || header.matches("(?i).*(Score|Mean) error.*");
    List<String> words = Log.words(PLUS_MINUS.matcher(tail).replaceAll(" "));
    int scoreAt = words.size() - (hasError ? 3 : 2);
    boolean listsThreads = header.contains(" Thr ");
    if (scoreAt < 0
        || scoreAt > (listsThreads ? 3 : 1)
        || words.get(words.size() - 1).matches("[\\d.,]+")) {
      throw new BadInputException(
          "this row is not a count, a score, an error and a unit; it is truncated or damaged");
    }
    String unit = words.get(words.size() - 1);
    // A bare "ms" is whole only in old single-shot rows; elsewhere it is what a cut left of
    // "ms/op".
    if (!JmhRows.isSecondary(name) && !unit.contains("/") && !row.group(3).equalsIgnoreCase("ss")) {
      throw new BadInputException(
          "the unit " + Text.quote(unit) + " is not whole; the table is truncated");
    }
    Double value = Numbers.ungrouped(words.get(scoreAt));
    Double error = hasError ? Numbers.ungrouped(words.get(scoreAt + 1)) : null;
    int count = listsThreads ? listedThreads(words.get(0)) : threadsOf(name);
    rows.addLine(
        new JmhCase(name, row.group(3), count, params(row)),
        value == null ? null : new Score(value, error, Score.JMH_LEVEL, unit, RESOLUTION),
        jvm);
  }

  private static int listedThreads(String cell) {
    if (!cell.matches("[1-9]\\d{0,5}")) {
      throw new BadInputException(Text.quote(cell) + " is not a number of threads");
    }
    return Integer.parseInt(cell);
  }

  private int threadsOf(String name) {
    Integer known = threadsByName.get(JmhCase.shortName(name.replaceFirst(":.*", "")));
    if (known == null) {
      found.warnings.add(
          "a JMH table without its log does not give the number of threads; one is assumed");
    }
    return known == null ? 1 : known;
  }

  private SortedMap<String, String> params(Matcher row) {
    List<MatchResult> titles = PARAM.matcher(header).results().toList();
    String cells = row.group(2).strip();
    List<String> values = Log.words(cells);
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
            "the parameters " + Text.quote(cells) + " do not line up with the header");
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
