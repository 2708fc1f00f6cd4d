package dev.pqbench.formats.jmh;

import dev.pqbench.formats.text.Cells;
import dev.pqbench.formats.text.ColumnTitle;
import dev.pqbench.formats.text.NumberReader;
import dev.pqbench.formats.text.ReportedScore;
import dev.pqbench.formats.text.RowCollector;
import dev.pqbench.formats.text.ScoreCell;
import dev.pqbench.formats.text.ScoreUnit;
import dev.pqbench.formats.text.Sheet;
import dev.pqbench.formats.text.SheetRows;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads JMH's CSV, and any sheet with at least a Benchmark and a Score column. */
public final class ScoreColumns {
  private static final Pattern PARAM = Pattern.compile("(?i)param[\\s_]*:[\\s_]*(.+)|\\((.+)\\)");
  private static final Pattern PERCENT = Pattern.compile("(\\d{1,2}(?:[.,]\\d+)?)\\s*%");
  private static final Pattern RELATIVE = Pattern.compile("\\D*%\\D*");
  private static final Pattern SCORE = Pattern.compile("(score|mean).*");
  private static final Pattern ERROR = Pattern.compile("error\\d*");
  private static final Map<String, String> ROLES =
      Sheet.synonyms("benchmark", "mode", "threads thr", "unit units", "samples cnt");

  public static final String PARAM_REMEDY = "a parameter's title starts with \"Param:\"";

  /** JMH writes six decimals to a CSV file. */
  private static final double RESOLUTION = 1e-6;

  private final String titleUnit;
  private final String optionUnit;
  private final String errorUnit;
  private final @Nullable Double level;
  private final double resolution;

  private ScoreColumns(Sheet sheet, Map<String, Integer> columns, String optionUnit) {
    List<String> header = sheet.header();
    Integer errors = columns.get("error");
    String errorTitle = errors == null ? "" : header.get(errors);
    Matcher percent = PERCENT.matcher(errorTitle);
    Double defaultLevel = isFromConsole(sheet) ? JmhRows.LEVEL : null;
    titleUnit = ColumnTitle.of(header.get(Objects.requireNonNull(columns.get("score")))).unit();
    this.optionUnit = optionUnit;
    errorUnit = RELATIVE.matcher(errorTitle).matches() ? "%" : ColumnTitle.of(errorTitle).unit();
    level = percent.find() ? NumberReader.percent(percent.group(1)) : defaultLevel;
    resolution = isFromConsole(sheet) ? JmhConsole.RESOLUTION : RESOLUTION;
  }

  public static boolean isHeader(List<String> titles) {
    // JMH's table with tabs for alignment has empty titles, and its cells are not below theirs.
    boolean aligned =
        titles.indexOf("") > 0
            && titles.indexOf("") < titles.indexOf("Mode")
            && JmhConsole.recognises(String.join(" ", titles));
    return !aligned
        && Sheet.keys(titles).contains("benchmark")
        && titles.stream().anyMatch(title -> role(title).equals("score"));
  }

  /** Whether it has the titles of JMH's console table, whose numbers have three decimals. */
  public static boolean isFromConsole(Sheet sheet) {
    return Sheet.keys(sheet.header()).contains("cnt");
  }

  public static void read(Sheet sheet, String optionUnit, JmhRows rows, RowCollector found) {
    Map<String, Integer> columns = sheet.columns(ScoreColumns::role);
    ScoreColumns reader = new ScoreColumns(sheet, columns, optionUnit);
    sheet.warnOfIgnored(ScoreColumns::role, PARAM_REMEDY, found);
    if (isFromConsole(sheet) && !columns.containsKey("threads")) {
      found.warn(JmhConsole.NO_THREADS);
    }
    List<String> params = columns.keySet().stream().filter(role -> role.startsWith(":")).toList();
    sheet.forEach(
        columns,
        List.of("score", "error"),
        isFromConsole(sheet),
        new SheetRows(
            new SheetRows.Layout("benchmark", params, "score", JmhRows::isSecondary),
            found,
            cells -> {
              JmhCase key =
                  new JmhCase(
                      found.share(cells.text("benchmark")),
                      cells.text("mode"),
                      cells.threads(),
                      found.share(params(cells)));
              rows.addLine(
                  key, reader.score(cells, JmhRows.isSecondary(key.name())), JmhLog.Settings.NONE);
            }));
  }

  private @Nullable ReportedScore score(Cells cells, boolean secondary) {
    String error = cells.text("error");
    String unit = cells.text("unit");
    // In a pasted row without an error, the unit moves one cell to the left.
    boolean shifted = unit.isEmpty() && ScoreUnit.find(error).isPresent();
    ScoreCell cell = ScoreCell.of(cells.text("score")).withError(shifted ? "" : error, errorUnit);
    return cell.score(
        cells,
        "Score",
        List.of(shifted ? error : unit, secondary && !unit.isEmpty() ? "" : titleUnit),
        optionUnit,
        level,
        resolution);
  }

  /** JMH leaves the cell empty where a benchmark lacks the parameter. */
  public static SortedMap<String, String> params(Cells cells) {
    SortedMap<String, String> params = new TreeMap<>();
    for (String role : cells.columns().keySet()) {
      if (role.startsWith(":") && !cells.exact(role).isEmpty()) {
        params.put(role.substring(1), cells.exact(role));
      }
    }
    return params;
  }

  /** The name of a column's parameter after a colon; empty if it is not a parameter's. */
  public static String param(String title) {
    Matcher param = PARAM.matcher(title);
    if (!param.matches()) {
      return "";
    }
    String name = Objects.requireNonNullElse(param.group(1), param.group(2));
    return ":" + (title.startsWith("PARAM") ? name.toLowerCase(Locale.ROOT) : name);
  }

  /** What a column is for. */
  private static String role(String title) {
    if (!param(title).isEmpty()) {
      return param(title);
    }
    String key = Sheet.key(title);
    String subject = ColumnTitle.of(title).subject();
    if (ERROR.matcher(subject).matches()) {
      return "error";
    }
    return SCORE.matcher(key).matches() && subject.isEmpty()
        ? "score"
        : ROLES.getOrDefault(key, "");
  }
}
