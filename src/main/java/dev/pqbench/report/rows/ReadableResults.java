package dev.pqbench.report.rows;

import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.common.Remedy;
import dev.pqbench.common.Units;
import dev.pqbench.pqc.CatalogGlossary;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.totals.TotalResults;
import dev.pqbench.report.RatioText;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Footnotes;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.Tone;
import dev.pqbench.report.table.WideTable;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Environment;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Metric.Priority;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.ResultColumn;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Results for people: readable units, and only the columns that say something. */
public final class ReadableResults {
  private static final int WIDTH = 120;
  private static final String STATUS = "Status";

  private final List<SourcedRow> sourced;
  private final List<Row> rows;
  private final List<ResultFile> files;
  private final Map<Column<SourcedRow>, Priority> columns = new LinkedHashMap<>();
  private final List<Column<SourcedRow>> names;
  private final List<Message> notes = new ArrayList<>();

  private ReadableResults(List<ResultFile> files, String sourceTitle, boolean withSizes) {
    this.files = files;
    sourced = SourcedRow.all(files);
    rows = sourced.stream().map(SourcedRow::row).toList();
    if (files.size() > 1) {
      columns.put(Column.text(sourceTitle, SourcedRow::source), Priority.HIGH);
    }
    addCase();
    addEnvironment();
    names = List.copyOf(columns.keySet());
    addMetrics(Metric.Kind.TIME);
    add(FurtherColumns.disturbedTurns(), Priority.MEDIUM);
    addMetrics(Metric.Kind.RESOURCE);
    FurtherColumns.secondary(rows)
        .forEach(
            one -> add(one, FurtherColumns.isMinor(one.title()) ? Priority.LOW : Priority.HIGH));
    if (withSizes) {
      addMetrics(Metric.Kind.SIZE);
    }
  }

  /** For the terminal: with footnotes, and without the minor columns if it is too wide. */
  public static Table of(List<ResultFile> files) {
    return new ReadableResults(files, "Source", true).printed(true);
  }

  /** With every column, for a user who chooses among them. */
  public static Table whole(List<ResultFile> files) {
    return new ReadableResults(files, "Source", true).printed(false);
  }

  /** With a column of mean times for each operation. */
  public static Table pivoted(List<ResultFile> files, boolean withSizes) {
    ReadableResults all = new ReadableResults(files, "Source", true);
    return PivotedResults.of(
        all.sourced,
        all.names,
        new Footnotes<>(all.rows, ReadableResults::footnote),
        all.printed(false),
        withSizes);
  }

  /** For the terminal, with the corrected ratio of totals that did not take turns. */
  public static Table totals(TotalResults totals, boolean whole) {
    ReadableResults table = new ReadableResults(totals.files(), "Source", true);
    table.add(
        Column.text(
            "Corrected ratio",
            row ->
                totals
                    .ratioOf(row)
                    .map(one -> RatioText.ratio(one.ratio()) + " to " + one.baseline())
                    .orElse("")));
    if (table.rows.stream().anyMatch(row -> totals.ratioOf(row).isPresent())) {
      table.notes.add(Message.text(TotalResults.EXPLANATION));
    }
    return table.printed(!whole);
  }

  /** For a report, which gives the sizes a section of their own. */
  public static Table withoutSizes(List<ResultFile> files) {
    return new ReadableResults(files, "Source", false).printed(true);
  }

  /** For the window: every column, with each row's note in the row. */
  public static WideTable wide(List<ResultFile> files, Function<Message, String> words) {
    ReadableResults all = new ReadableResults(files, "Series", true);
    List<String> main =
        all.columns.keySet().stream()
            .filter(one -> all.columns.get(one) == Priority.HIGH)
            .map(Column::title)
            .toList();
    List<String> needed = new ArrayList<>(all.names.stream().map(Column::title).toList());
    main.stream()
        .filter(title -> title.equals(Metric.MEAN.heading()) || title.endsWith("CI"))
        .forEach(needed::add);
    if (all.rows.stream().anyMatch(row -> RowCondition.of(row).tone() != Tone.GOOD)) {
      needed.add(STATUS);
    }
    List<String> usual = new ArrayList<>(main);
    usual.add(0, FurtherColumns.DATA_RATE);
    if (all.columns.keySet().stream()
        .anyMatch(one -> one.title().equals(FurtherColumns.DATA_RATE))) {
      usual.remove(Metric.THROUGHPUT.heading());
    }
    // A cipher's output is only its payload again, but a signature's size decides for or against
    // it.
    if (all.rows.stream()
        .allMatch(
            row ->
                Catalog.find(row.what().algorithm())
                    .filter(one -> !one.hasKeyPair() && !one.isWorkload())
                    .isPresent())) {
      usual.remove(Metric.OUTPUT.heading());
    } else {
      usual.addAll(0, List.of(Metric.OUTPUT.heading(), Metric.PUBLIC_KEY.heading()));
    }
    all.add(Column.number("Forks", row -> row.outcome().forks(), FurtherColumns::whole));
    all.add(
        Column.<Row>text(STATUS, row -> RowCondition.of(row).word())
            .toned(row -> RowCondition.of(row).tone()));
    all.add(Column.text(Footnotes.COLUMN, row -> RowCondition.of(row).note(words)));
    all.addCautions();
    // In a paper, the footnotes say what the status does.
    return new WideTable(
        all.table()
            .withAdviceIn(STATUS)
            .titled("The mean cost of one call of " + MeasuredSubjects.of(all.rows)),
        needed,
        usual.stream().distinct().toList(),
        at -> RowCondition.of(all.rows.get(at)).reasons());
  }

  private Table table() {
    return Table.of(sourced, List.copyOf(columns.keySet()), notes)
        .withAdvice(MachineNotes.advice(files))
        .titled("The cost of one call of " + MeasuredSubjects.of(rows));
  }

  private Table printed(boolean narrow) {
    Footnotes<Row> footnotes = new Footnotes<>(rows, ReadableResults::footnote);
    add(Column.text(Footnotes.COLUMN, footnotes::marks));
    notes.addAll(footnotes.sentences());
    addCautions();
    if (narrow) {
      fitWidth();
    }
    return table();
  }

  private void addCase() {
    add(Column.text("Algorithm", Dimension.ALGORITHM::of));
    add(Column.text("Operation", Dimension.OPERATION::of));
    add(Column.number("Payload", Metric.PAYLOAD::of, bytes -> Units.payload((long) bytes)));
    addSetting(Column.number("Threads", row -> row.what().threads(), FurtherColumns::whole), "1");
    addSetting(Column.text("Mode", Dimension.MODE::of), "average");
    rows.stream()
        .flatMap(row -> row.what().params().keySet().stream())
        .distinct()
        .sorted()
        .forEach(key -> addSetting(Column.text(key, row -> param(row, key)), ""));
  }

  /** A column, or a note where every row has the same value, or nothing if that is the default. */
  private void addSetting(Column<Row> column, String defaultValue) {
    List<String> values = rows.stream().map(column.text()).distinct().limit(2).toList();
    if (values.size() > 1) {
      add(column);
    } else if (!values.isEmpty() && !values.get(0).equals(defaultValue)) {
      String fact = column.title() + ": " + values.get(0) + ".";
      notes.add(notes.isEmpty() ? Message.text(fact) : notes.remove(0).then("%s", fact));
    }
  }

  /** A column for what varies within a file. A note for each file gives the rest. */
  private void addEnvironment() {
    Map<String, List<String>> facts = new LinkedHashMap<>();
    for (Column<Row> column :
        List.<Column<Row>>of(
            Column.text("Provider", row -> provider(row.where())),
            Column.text("JVM", Dimension.JVM::of),
            Column.text("Collector", ResultColumn.COLLECTOR::cell),
            Column.text("JVM flags", ResultColumn.JVM_FLAGS::cell),
            Column.text("Machine", Dimension.MACHINE::of),
            Column.text("Effort", row -> row.outcome().effort()))) {
      Map<String, Set<String>> bySource = valuesBySource(column.text());
      if (bySource.values().stream().anyMatch(values -> values.size() > 1)) {
        add(column);
        continue;
      }
      bySource.forEach(
          (source, values) -> {
            String value = String.join("", values);
            if (!value.isEmpty()) {
              facts
                  .computeIfAbsent(
                      bySource.size() > 1 ? source + " – " : "", key -> new ArrayList<>())
                  .add(column.title() + ": " + value + ".");
            }
          });
    }
    facts.forEach((source, own) -> notes.add(Message.text(source + String.join(" ", own))));
  }

  private Map<String, Set<String>> valuesBySource(Function<Row, String> cell) {
    Map<String, Set<String>> bySource = new LinkedHashMap<>();
    for (SourcedRow one : sourced) {
      String value = cell.apply(one.row());
      Set<String> values = bySource.computeIfAbsent(one.source(), source -> new HashSet<>());
      // A case that never ran may not know its JVM.
      if (!value.isEmpty() || one.row().outcome().status().hasFigures()) {
        values.add(value);
      }
    }
    return bySource;
  }

  private void addMetrics(Metric.Kind kind) {
    for (Metric metric : Metric.in(Metric.Use.TABLES)) {
      Column<Row> column = Column.metric(metric.heading(), metric, metric::of);
      if (metric.kind() == kind && metric == Metric.MEAN) {
        addMean(column);
        FurtherColumns.dataRate(rows).ifPresent(rate -> add(rate, Priority.MEDIUM));
      } else if (metric.kind() == kind) {
        add(column, metric.priority());
      }
    }
  }

  /** The mean, or the status of a row that has none, and then its interval. */
  private void addMean(Column<Row> mean) {
    add(
        mean.reading(
                row ->
                    row.timing().meanNs() != null
                        ? mean.text().apply(row)
                        : row.outcome().status().hasFigures() ? "?" : row.outcome().status().id())
            .toned(
                row ->
                    RowCondition.of(row).tone() == Tone.GOOD
                        ? Tone.PLAIN
                        : RowCondition.of(row).tone()));
    List<String> levels =
        rows.stream()
            .filter(row -> Margins.of(row).isPresent())
            .map(ReadableResults::level)
            .distinct()
            .toList();
    boolean oneLevel = levels.size() == 1;
    add(
        Column.<Row>number(
                oneLevel ? (levels.get(0) + " CI").strip() : "CI",
                row -> Margins.of(row).map(Margins::above).orElse(null),
                Units::number)
            .reading(
                row ->
                    Margins.of(row)
                        .map(
                            one ->
                                one.text()
                                    + (oneLevel || level(row).isEmpty() ? "" : " at " + level(row)))
                        .orElse("")));
  }

  private void addCautions() {
    files.stream()
        .filter(file -> file.shortfall() != null)
        .forEach(
            file ->
                notes.add(
                    Message.text(
                        "Incomplete: " + file.name() + " lacks planned cases or rounds.")));
    notes.addAll(Message.texts(MachineNotes.of(files)));
    List<Row> measured = rows.stream().filter(row -> row.timing().meanNs() != null).toList();
    if (measured.stream().anyMatch(Row::fromSmokeRun)) {
      notes.add(
          Message.text("Smoke figures only prove that a case runs. They are not for quoting."));
    }
    if (files.stream().noneMatch(ResultFile::stoppedOnGates)
        && measured.stream().anyMatch(row -> hasOneFork(row) && !row.isRough())) {
      notes.add(Message.of("One fork gives no interval; %s runs several.", Remedy.STANDARD_EFFORT));
    }
  }

  /** Drops columns from the right, those of the lowest priority first, and names them in a note. */
  private void fitWidth() {
    List<Column<SourcedRow>> all = List.copyOf(columns.keySet());
    List<String> dropped = new ArrayList<>();
    int width = all.stream().mapToInt(this::width).sum() - 2;
    for (Priority priority : List.of(Priority.LOW, Priority.MEDIUM)) {
      for (int i = all.size() - 1; i >= 0 && width > WIDTH; i--) {
        if (columns.remove(all.get(i), priority)) {
          width -= width(all.get(i));
          dropped.add(0, all.get(i).title());
        }
      }
    }
    dropped.removeIf(FurtherColumns::isMinor);
    if (!dropped.isEmpty()) {
      notes.add(
          Message.of(
              "Left out for width, and in `show %s csv`: %s.",
              Option.FORMAT, String.join(", ", dropped)));
    }
  }

  private int width(Column<SourcedRow> column) {
    return 2
        + sourced.stream()
            .map(column.text())
            .mapToInt(String::length)
            .reduce(column.title().length(), Math::max);
  }

  private void add(Column<Row> column) {
    add(column, Priority.HIGH);
  }

  private void add(Column<Row> column, Priority priority) {
    if (column.isFilledIn(rows) || columns.isEmpty()) {
      columns.put(column.from(SourcedRow::row), priority);
    }
  }

  /** A row that combines KEMs states how it runs them, even where that is the default. */
  private static String param(Row row, String key) {
    boolean combined =
        key.equals(CatalogGlossary.KEMS) && CatalogGlossary.combinesKems(row.what().algorithm());
    return combined ? row.param(key) : row.what().params().getOrDefault(key, "");
  }

  private static String provider(Environment where) {
    return where.provider().endsWith("@" + where.providerVersion())
        ? where.provider()
        : where.providerAndVersion();
  }

  private static String level(Row row) {
    Double level = row.timing().ciLevel();
    return level == null ? "" : Units.exactPercent(level);
  }

  private static boolean hasOneFork(Row row) {
    return Objects.equals(row.outcome().forks(), 1)
        && row.timing().ciLowNs() == null
        && !row.outcome().effort().isEmpty();
  }

  private static List<Message> footnote(Row row) {
    Outcome outcome = row.outcome();
    if (outcome.status() == Status.OK) {
      return outcome.note().isEmpty() ? List.of() : List.of(outcome.explanation());
    }
    return List.of(
        Message.of(
            outcome.note().isEmpty() ? "%s" : "%s: %s",
            outcome.status().id(),
            outcome.explanation()));
  }
}
