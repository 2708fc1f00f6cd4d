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
import dev.pqbench.common.Names;
import dev.pqbench.common.Remedy;
import dev.pqbench.formats.foreign.ForeignNames;
import dev.pqbench.formats.text.Cells;
import dev.pqbench.formats.text.FileText;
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
import dev.pqbench.results.JvmSettings;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Params;
import dev.pqbench.results.ReferenceSummary;
import dev.pqbench.results.Resources;
import dev.pqbench.results.ResultColumn;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads rows with the columns of {@code results.csv}. */
final class OwnTable {
  private static final Map<String, String> KEYS =
      ResultColumn.ALL.stream()
          .collect(Collectors.toMap(ResultColumn::title, column -> Sheet.key(column.title())));

  private static final Pattern BUILT_IN_PROVIDER =
      Pattern.compile("(?i)(" + String.join("|", ProviderName.known()) + ")(@[\\d.]+)?");
  private static final Pattern COMMA_VERSION = Pattern.compile("\\d+,\\d+");

  private static final double MAX_WEIGHT = 10;
  private static final String SOURCE = "source";

  private final Cells cells;

  private OwnTable(Cells cells) {
    this.cells = cells;
  }

  static boolean isHeader(List<String> titles) {
    List<String> keys = Sheet.keys(titles);
    return keys.contains("algorithm") && keys.contains("meanns");
  }

  static void read(Sheet sheet, RowCollector found) {
    // With several files, show adds the column "source".
    Predicate<String> known = title -> KEYS.containsValue(title) || title.equals(SOURCE);
    Map<String, Integer> columns =
        sheet.columns(title -> known.test(Sheet.key(title)) ? Sheet.key(title) : "");
    found.startTable();
    int before = found.rows.size();
    List<String> numeric =
        ResultColumn.ALL.stream().filter(ResultColumn::numeric).map(OwnTable::key).toList();
    sheet.warnOfIgnored(title -> !columns.containsKey(Sheet.key(title)), "", found);
    SheetRows.Layout layout =
        new SheetRows.Layout(
            key(ALGORITHM),
            List.of(key(OPERATION)),
            key(ResultColumn.of(Metric.MEAN)),
            name -> false);
    sheet.forEach(
        columns,
        numeric,
        false,
        new SheetRows(layout, found, cells -> found.rows.add(row(cells, found))));
    if (found.rows.size() == before && columns.containsKey(key(ResultColumn.REFERENCE_VERSION))) {
      found.lacks("its run has no finished case; " + Remedy.RESUME.words());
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
      outcome = outcome.with(Status.FAILED, "the time was rounded to 0");
      timing = Timing.NONE;
    }
    Environment where = row.where();
    Sizes sizes =
        new Sizes(
            row.count(ResultColumn.of(Metric.CATEGORY)),
            row.whole(ResultColumn.of(Metric.PUBLIC_KEY)),
            row.whole(ResultColumn.of(Metric.PRIVATE_KEY)),
            row.whole(ResultColumn.of(Metric.OUTPUT)),
            row.whole(ResultColumn.of(Metric.SECRET)),
            row.whole(ResultColumn.of(Metric.CLIENT_BYTES)),
            row.whole(ResultColumn.of(Metric.SERVER_BYTES)));
    Resources resources =
        new Resources(
            row.amount(ResultColumn.of(Metric.ALLOCATION)),
            row.amount(ResultColumn.of(Metric.CPU_TIME)),
            row.whole(ResultColumn.of(Metric.RETAINED)),
            row.whole(ResultColumn.of(Metric.PEAK_MEMORY)));
    found.count(cells.text(SOURCE), outcome.plannedCases());
    return new Row(
        what,
        found.share(where),
        found.share(outcome),
        timing,
        resources,
        found.share(sizes),
        List.of(),
        Map.of());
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
        found.share(Params.parse(cells.exact(key(PARAMS)))));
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
    Double mean = amount(ResultColumn.of(Metric.MEAN));
    if (mean == null) {
      throw new BadInputException(
          "mean_ns has no number, but the status is not failed or unsupported");
    }
    Double low = cells.signed(key(CI_LOW_NS), CI_LOW_NS.title());
    Double high = amount(CI_HIGH_NS);
    if ((low != null && low > mean) || (high != null && high < mean)) {
      throw new BadInputException(
          "mean_ns lies outside its own interval; cells have moved, or lost their decimal mark");
    }
    Double rate =
        cells.columns().containsKey(key(ResultColumn.of(Metric.THROUGHPUT)))
            ? amount(ResultColumn.of(Metric.THROUGHPUT))
            : Double.valueOf(threads * 1e9 / mean);
    return new Timing(
        mean,
        low,
        high,
        level(),
        rate,
        new Timing.SingleCalls(
            amount(ResultColumn.of(Metric.MEDIAN)),
            amount(ResultColumn.of(Metric.P99)),
            amount(ResultColumn.of(Metric.MIN)),
            amount(ResultColumn.of(Metric.MAX)),
            amount(ResultColumn.of(Metric.SD))),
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
    Double weight = cells.signed(key(ResultColumn.WEIGHT), ResultColumn.WEIGHT.title());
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
      throw new BadInputException(
          "ci_level: " + FileText.quote(cell) + " is not a level such as 0.95");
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
    throw new BadInputException(
        column.title()
            + ": "
            + FileText.quote(text(column))
            + " is not one of "
            + String.join(", ", ids));
  }

  private static String key(ResultColumn column) {
    return Objects.requireNonNull(KEYS.get(column.title()));
  }

  private String text(ResultColumn column) {
    return cells.text(key(column));
  }

  private @Nullable String textIfAny(ResultColumn column) {
    return text(column).isEmpty() ? null : text(column);
  }

  private @Nullable Double amount(ResultColumn column) {
    return cells.amount(key(column), column.title());
  }

  private @Nullable Long whole(ResultColumn column) {
    return cells.whole(key(column), column.title());
  }

  private @Nullable Integer count(ResultColumn column) {
    return cells.count(key(column), column.title());
  }
}
