package dev.pqbench.formats;

import static dev.pqbench.results.ResultColumn.ALGORITHM;
import static dev.pqbench.results.ResultColumn.CI_HIGH_NS;
import static dev.pqbench.results.ResultColumn.CI_LEVEL;
import static dev.pqbench.results.ResultColumn.CI_LOW_NS;
import static dev.pqbench.results.ResultColumn.EFFORT;
import static dev.pqbench.results.ResultColumn.FORKS;
import static dev.pqbench.results.ResultColumn.JVM;
import static dev.pqbench.results.ResultColumn.MACHINE;
import static dev.pqbench.results.ResultColumn.MODE;
import static dev.pqbench.results.ResultColumn.NOTE;
import static dev.pqbench.results.ResultColumn.OPERATION;
import static dev.pqbench.results.ResultColumn.PARAMS;
import static dev.pqbench.results.ResultColumn.PAYLOAD_BYTES;
import static dev.pqbench.results.ResultColumn.PROVIDER;
import static dev.pqbench.results.ResultColumn.PROVIDER_VERSION;
import static dev.pqbench.results.ResultColumn.STATUS;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.formats.foreign.ForeignNames;
import dev.pqbench.formats.text.Cells;
import dev.pqbench.formats.text.NumberReader;
import dev.pqbench.formats.text.RowCollector;
import dev.pqbench.formats.text.Sheet;
import dev.pqbench.formats.text.SheetRows;
import dev.pqbench.plan.Sizes;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Disturbance;
import dev.pqbench.results.Environment;
import dev.pqbench.results.GcFigure;
import dev.pqbench.results.JvmSettings;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Params;
import dev.pqbench.results.ReferenceSummary;
import dev.pqbench.results.Resources;
import dev.pqbench.results.ResultColumn;
import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.SecondaryMetric;
import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads rows with the columns of {@code results.csv}. */
final class OwnTable {
  /** With several files, show adds this column. */
  private static final String SOURCE = "source";

  private static final Map<String, String> TITLES =
      Stream.concat(ResultColumn.titles().stream(), Stream.of(SOURCE))
          .collect(Collectors.toMap(Sheet::key, title -> title));
  private static final Pattern BUILT_IN_PROVIDER =
      Pattern.compile("(?i)(" + String.join("|", ProviderName.known()) + ")(@[\\d.]+)?");
  private static final Pattern COMMA_VERSION = Pattern.compile("\\d+,\\d+");

  private static final double MAX_WEIGHT = 10;

  private final Cells cells;

  private OwnTable(Cells cells) {
    this.cells = cells;
  }

  static boolean isHeader(List<String> titles) {
    List<String> keys = Sheet.keys(titles);
    return keys.contains("algorithm") && keys.contains("meanns");
  }

  /** A column's title as pqbench writes it; empty if it is none of ours. */
  static String role(String title) {
    return TITLES.getOrDefault(Sheet.key(title), "");
  }

  static void read(Sheet sheet, RowCollector found) {
    Map<String, Integer> columns = sheet.columns(OwnTable::role);
    found.startTable();
    int before = found.rows.size();
    List<String> numeric =
        ResultColumn.ALL.stream().filter(ResultColumn::numeric).map(ResultColumn::title).toList();
    sheet.warnOfIgnored(OwnTable::role, "", found);
    SheetRows.Layout layout =
        new SheetRows.Layout(
            ALGORITHM.title(), List.of(OPERATION.title()), Metric.MEAN.column(), name -> false);
    sheet.forEach(
        columns,
        numeric,
        false,
        new SheetRows(layout, found, cells -> found.rows.add(row(cells, found))));
    if (found.rows.size() == before
        && columns.containsKey(ResultColumn.REFERENCE_VERSION.title())) {
      found.lacks(Message.of("its run has no finished case%s", SavedRun.RESUME));
    }
  }

  /** Counts the row towards its run, and leaves it to the caller to add. */
  static Row row(Cells cells, RowCollector found) {
    OwnTable row = new OwnTable(cells);
    Outcome outcome = row.outcome();
    boolean measured = outcome.status().hasFigures();
    CaseKey what = row.what(found);
    Timing timing = measured ? row.timing(what.threads()) : Timing.NONE;
    if (measured && Objects.equals(timing.meanNs(), 0.0)) {
      outcome = outcome.with(Status.FAILED, "the time was rounded to 0", List.of());
      timing = Timing.NONE;
    }
    Environment where = row.where();
    Sizes sizes =
        new Sizes(
            cells.count(Metric.CATEGORY.column()),
            cells.whole(Metric.PUBLIC_KEY.column()),
            cells.whole(Metric.PRIVATE_KEY.column()),
            cells.whole(Metric.OUTPUT.column()),
            cells.whole(Metric.SECRET.column()),
            cells.whole(Metric.CLIENT_BYTES.column()),
            cells.whole(Metric.SERVER_BYTES.column()));
    Resources resources =
        new Resources(
            cells.amount(Metric.ALLOCATION.column()),
            cells.amount(Metric.CPU_TIME.column()),
            cells.whole(Metric.RETAINED.column()),
            cells.whole(Metric.PEAK_MEMORY.column()));
    found.count(cells.text(SOURCE), outcome);
    return new Row(
        what,
        found.share(where),
        found.share(outcome),
        timing,
        resources,
        found.share(sizes),
        List.of(),
        row.secondary());
  }

  private Map<String, SecondaryMetric> secondary() {
    Map<String, SecondaryMetric> metrics = new TreeMap<>(counters());
    for (GcFigure figure : GcFigure.values()) {
      Double score = cells.amount(figure.column());
      if (score != null) {
        figure.put(score, metrics);
      }
    }
    return metrics.isEmpty() ? Map.of() : metrics;
  }

  private Map<String, SecondaryMetric> counters() {
    String cell = text(ResultColumn.COUNTERS);
    if (cell.isEmpty()) {
      return Map.of();
    }
    if (!cell.contains("=")) {
      throw notCounters();
    }
    Map<String, SecondaryMetric> counters = new TreeMap<>();
    Params.parse(cell)
        .forEach(
            (name, figure) -> {
              String[] words = figure.split(" ", 2);
              Double score = NumberReader.ungrouped(words[0]);
              if (score == null) {
                throw notCounters();
              }
              counters.put(name, new SecondaryMetric(score, words.length > 1 ? words[1] : ""));
            });
    return counters;
  }

  private BadInputException notCounters() {
    return cells.problem(ResultColumn.COUNTERS.title(), "is not of the form hits=12.5 ops/s");
  }

  private CaseKey what(RowCollector found) {
    String algorithm = text(ALGORITHM);
    if (algorithm.isEmpty()) {
      throw new BadInputException("algorithm: the cell is empty");
    }
    // A user's class may be called like an algorithm.
    Optional<Algorithm> known =
        text(ResultColumn.BENCHMARK).isEmpty() ? Catalog.find(algorithm) : Optional.empty();
    String operation = text(OPERATION);
    TimingMode mode = text(MODE).isEmpty() ? TimingMode.AVERAGE : choice(TimingMode.class, MODE);
    return new CaseKey(
        found.share(known.map(Algorithm::name).orElse(algorithm)),
        found.share(known.isPresent() ? ForeignNames.operation(operation) : operation),
        whole(PAYLOAD_BYTES),
        cells.threads(),
        found.share(mode.id()),
        found.share(Params.parse(cells.exact(PARAMS.title()))));
  }

  /** Undoes what spreadsheets do to text: a capital for "bc", and a decimal comma in "1.87". */
  private Environment where() {
    String provider = text(PROVIDER);
    String version = text(PROVIDER_VERSION);
    return new Environment(
        BUILT_IN_PROVIDER.matcher(provider).matches()
            ? provider.toLowerCase(Locale.ROOT)
            : provider,
        COMMA_VERSION.matcher(version).matches() ? version.replace(',', '.') : version,
        text(JVM),
        text(MACHINE),
        textIfAny(ResultColumn.LIBRARY_SHA256),
        textIfAny(ResultColumn.CPU_FEATURES));
  }

  private Outcome outcome() {
    Status status = text(STATUS).isEmpty() ? Status.OK : choice(Status.class, STATUS);
    return new Outcome(
        text(EFFORT).toLowerCase(Locale.ROOT),
        count(FORKS),
        status,
        text(NOTE),
        List.of(),
        textIfAny(ResultColumn.BENCHMARK),
        textIfAny(ResultColumn.LABEL),
        count(ResultColumn.PLANNED_CASES),
        jvmSettings(),
        amount(ResultColumn.BINDING_NS));
  }

  private @Nullable JvmSettings jvmSettings() {
    String collector = text(ResultColumn.COLLECTOR);
    String flags = text(ResultColumn.JVM_FLAGS);
    return collector.isEmpty() && flags.isEmpty() ? null : new JvmSettings(collector, flags);
  }

  private Timing timing(int threads) {
    Double mean = cells.amount(Metric.MEAN.column());
    if (mean == null) {
      throw new BadInputException(
          "mean_ns has no number, but the status is not failed or unsupported");
    }
    Double low = cells.signed(CI_LOW_NS.title());
    Double high = amount(CI_HIGH_NS);
    if ((low != null && low > mean) || (high != null && high < mean)) {
      throw new BadInputException(
          "mean_ns lies outside its own interval; cells have moved, or lost their decimal mark");
    }
    Double rate =
        cells.columns().containsKey(Metric.THROUGHPUT.column())
            ? cells.amount(Metric.THROUGHPUT.column())
            : Double.valueOf(threads * 1e9 / mean);
    return new Timing(
        mean,
        low,
        high,
        level(),
        rate,
        new Timing.SingleCalls(
            cells.amount(Metric.MEDIAN.column()),
            cells.amount(Metric.P99.column()),
            cells.amount(Metric.MIN.column()),
            cells.amount(Metric.MAX.column()),
            cells.amount(Metric.SD.column())),
        disturbance(),
        reference());
  }

  private @Nullable Disturbance disturbance() {
    Integer turns = count(ResultColumn.TURNS);
    Integer disturbed = count(ResultColumn.DISTURBED_TURNS);
    Double waiting = amount(ResultColumn.WAITING_SHARE);
    return turns == null || disturbed == null || waiting == null
        ? null
        : new Disturbance(turns, disturbed, waiting);
  }

  /** Null where a column that it needs was deleted or is empty. */
  private @Nullable ReferenceSummary reference() {
    Integer version = count(ResultColumn.REFERENCE_VERSION);
    Double wide = amount(ResultColumn.WIDE_NS);
    Double chain = amount(ResultColumn.CHAIN_NS);
    Double weight = cells.signed(ResultColumn.WEIGHT.title());
    Double weightError = amount(ResultColumn.WEIGHT_ERROR);
    if (version == null || wide == null || chain == null || weight == null || weightError == null) {
      return null;
    }
    if (wide == 0 || chain == 0 || Math.abs(weight) > MAX_WEIGHT) {
      throw new BadInputException(
          "the reference columns cannot be right; cells have moved, or lost their decimal mark");
    }
    return new ReferenceSummary(
        new ReferenceSummary.Source(
            version, text(ResultColumn.REFERENCE_JVM), text(ResultColumn.REFERENCE_CPU)),
        wide,
        chain,
        weight,
        weightError,
        amount(ResultColumn.CORRECTED_ERROR),
        amount(ResultColumn.DRIFT),
        false);
  }

  private @Nullable Double level() {
    String cell = text(CI_LEVEL);
    Double level =
        cell.endsWith("%") ? NumberReader.percent(cell.replace("%", "").strip()) : amount(CI_LEVEL);
    if (level != null && (level <= 0 || level >= 1)) {
      throw cells.problem(CI_LEVEL.title(), "is not a level such as 0.95");
    }
    return level;
  }

  private <E extends Enum<E>> E choice(Class<E> type, ResultColumn column) {
    for (E constant : type.getEnumConstants()) {
      if (constant.name().equalsIgnoreCase(text(column))) {
        return constant;
      }
    }
    List<String> ids = Arrays.stream(type.getEnumConstants()).map(Names::id).toList();
    throw cells.problem(column.title(), "is not one of " + String.join(", ", ids));
  }

  private String text(ResultColumn column) {
    return cells.text(column.title());
  }

  private @Nullable String textIfAny(ResultColumn column) {
    return text(column).isEmpty() ? null : text(column);
  }

  private @Nullable Double amount(ResultColumn column) {
    return cells.amount(column.title());
  }

  private @Nullable Long whole(ResultColumn column) {
    return cells.whole(column.title());
  }

  private @Nullable Integer count(ResultColumn column) {
    return cells.count(column.title());
  }
}
