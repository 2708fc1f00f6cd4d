package dev.pqbench.formats;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Units;
import dev.pqbench.formats.foreign.ForeignNames;
import dev.pqbench.formats.foreign.ForeignRows;
import dev.pqbench.formats.jmh.JmhCase;
import dev.pqbench.formats.jmh.ScoreColumns;
import dev.pqbench.formats.text.Cells;
import dev.pqbench.formats.text.ColumnTitle;
import dev.pqbench.formats.text.FileText;
import dev.pqbench.formats.text.NumberReader;
import dev.pqbench.formats.text.ReportedScore;
import dev.pqbench.formats.text.RowCollector;
import dev.pqbench.formats.text.ScoreCell;
import dev.pqbench.formats.text.ScoreUnit;
import dev.pqbench.formats.text.Sheet;
import dev.pqbench.formats.text.SheetRows;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Environment;
import dev.pqbench.results.Row;
import dev.pqbench.results.Timing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a hand-made sheet of algorithms and their times: a column for each operation, or an
 * Operation column and one of times.
 */
final class TimeColumns {
  private static final Map<String, String> ROLES =
      Sheet.synonyms(
          "algorithm alg algo scheme parameterset benchmark",
          "operation op",
          "provider library",
          "payload_bytes payloadbytes",
          "threads",
          "unit units");
  private static final Pattern SAYS_TIME =
      Pattern.compile(".*(time|latency|throughput|mean|average|avg|score).*");
  private static final Set<String> TOTALS = Set.of("total", "sum");

  /** How far two columns of one operation may differ beyond their rounding. */
  private static final double TOLERANCE = 0.05;

  /** A column of times or rates. Its operation is empty if each row gives its own. */
  private record Column(String title, String operation, String unit) {}

  /** One cell's score. The larger {@code digits} is, the more exactly it was printed. */
  private record Reading(Column column, ReportedScore score, double ns, double digits) {}

  private final List<Column> times;
  private final String optionUnit;
  private final RowCollector found;

  private TimeColumns(List<Column> times, String optionUnit, RowCollector found) {
    this.times = times;
    this.optionUnit = optionUnit;
    this.found = found;
  }

  static boolean isHeader(List<String> titles) {
    return titles.stream().anyMatch(title -> role(title).equals("algorithm"))
        && !times(titles).isEmpty();
  }

  static void read(Sheet sheet, String optionUnit, RowCollector found) {
    List<Column> times = times(sheet.header());
    List<String> titles = times.stream().map(Column::title).toList();
    UnaryOperator<String> role = title -> titles.contains(title) ? title : role(title);
    Map<String, Integer> columns = sheet.columns(role);
    sheet.warnOfIgnored(role, ScoreColumns.PARAM_REMEDY, found);
    List<String> details =
        columns.keySet().stream()
            .filter(key -> !titles.contains(key) && !Set.of("algorithm", "unit").contains(key))
            .toList();
    TimeColumns reader = new TimeColumns(times, optionUnit, found);
    SheetRows.Layout layout =
        new SheetRows.Layout("algorithm", details, titles.get(0), name -> false);
    sheet.forEach(
        columns,
        titles,
        ScoreColumns.isFromConsole(sheet),
        new SheetRows(layout, found, reader::add));
  }

  private void add(Cells cells) {
    String name = cells.text("algorithm");
    if (name.isEmpty()) {
      throw new BadInputException("the row names no algorithm");
    }
    if (TOTALS.contains(Sheet.key(cells.text("operation")))) {
      found.leftOut(SheetRows.TOTALS, name + " " + cells.text("operation"));
      return;
    }
    Map<String, Reading> byOperation = new LinkedHashMap<>();
    for (Column column : times) {
      reading(column, cells)
          .ifPresent(one -> byOperation.merge(column.operation(), one, TimeColumns::moreExact));
    }
    if (byOperation.isEmpty()) {
      found.leftOut("rows without a time", name);
    }
    byOperation.forEach(
        (operation, reading) -> found.rows.add(row(cells, operation, reading.score())));
  }

  private Optional<Reading> reading(Column column, Cells cells) {
    ScoreCell cell = ScoreCell.of(cells.text(column.title()));
    List<String> stated = List.of(cells.text("unit"), column.unit());
    ReportedScore score = cell.score(cells, column.title(), stated, optionUnit, null, 0);
    if (score == null) {
      return Optional.empty();
    }
    score.requireNotNegative(column.title() + ": ");
    double ns = ScoreUnit.parse(score.unit()).nsPerCall(score.value(), cells.threads());
    return Optional.of(new Reading(column, score, ns, NumberReader.digits(cell.value())));
  }

  /** Of two columns for one operation, such as a time and a rate. */
  private static Reading moreExact(Reading one, Reading other) {
    Reading fine = other.digits() > one.digits() ? other : one;
    Reading rough = other.digits() > one.digits() ? one : other;
    if (rough.digits() > 0
        && Math.abs(rough.ns() / fine.ns() - 1) > TOLERANCE + 1 / rough.digits()) {
      throw new BadInputException(
          "%s says %s a call, but %s says %s. Remove the column that is not the time of one call.",
          FileText.quote(one.column().title()),
          Units.time(one.ns()),
          FileText.quote(other.column().title()),
          Units.time(other.ns()));
    }
    return fine;
  }

  private static CaseKey what(Cells cells, String operation) {
    String name = cells.text("algorithm");
    // A name such as "ML-KEM-768 keygen" has its operation in it.
    CaseKey named = new JmhCase(name, "", cells.threads(), ScoreColumns.params(cells)).what();
    return new CaseKey(
        operation.isEmpty() ? named.algorithm() : ForeignNames.algorithm(name),
        operation.isEmpty() ? named.operation() : ForeignNames.operation(operation),
        cells.whole("payload_bytes"),
        named.threads(),
        TimingMode.AVERAGE.id(),
        named.params());
  }

  private static Row row(Cells cells, String operation, ReportedScore score) {
    CaseKey what = what(cells, operation.isEmpty() ? cells.text("operation") : operation);
    Environment where = ForeignRows.place(cells.text("provider"), "", "");
    if (score.value() == 0) {
      return ForeignRows.withoutFigure(what, where, "the score was rounded to 0");
    }
    Timing timing = score.timing(what.threads(), Timing.SingleCalls.NONE);
    return ForeignRows.measured(what, where, timing, score.doubt(), "");
  }

  /** The columns that hold times or rates. */
  private static List<Column> times(List<String> titles) {
    List<Column> all = new ArrayList<>();
    for (String title : titles) {
      ColumnTitle parts = ColumnTitle.of(title);
      if (!role(title).isEmpty()) {
        continue;
      }
      if (!parts.subject().isEmpty()) {
        operation(parts.subject()).ifPresent(id -> all.add(new Column(title, id, parts.unit())));
      } else if (!parts.unit().isEmpty() || SAYS_TIME.matcher(Sheet.key(title)).matches()) {
        all.add(new Column(title, "", parts.unit()));
      }
    }
    // Beside columns for operations, a bare "Time (s)" is their sum or the length of the run.
    if (all.stream()
        .anyMatch(column -> !column.operation().isEmpty() && !column.unit().isEmpty())) {
      all.removeIf(column -> column.operation().isEmpty());
    }
    // Beside titles with units, a bare "Hash" or "Server" is no time.
    if (all.stream().anyMatch(column -> !column.unit().isEmpty())) {
      all.removeIf(column -> column.unit().isEmpty());
    }
    return all;
  }

  /** Rates are often titled in the plural: "keygens/s", "verifies/s". */
  private static Optional<String> operation(String subject) {
    return Stream.of(subject, subject.replaceFirst("ies$", "y").replaceFirst("s$", ""))
        .flatMap(name -> ForeignNames.findOperation(name).stream())
        .map(Operation::id)
        .findFirst();
  }

  private static String role(String title) {
    return ROLES.getOrDefault(Sheet.key(title), ScoreColumns.param(title));
  }
}
