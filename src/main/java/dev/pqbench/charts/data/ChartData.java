package dev.pqbench.charts.data;

import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.ChartOptions;
import dev.pqbench.charts.Scale;
import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Message;
import dev.pqbench.common.Remedy;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.RatioBasis;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a chart, with their labels.
 *
 * @param all in the order of the files
 * @param rows those of them that have a time
 * @param acrossFiles the comparisons with the first file; null if there is no other, and in a trend
 */
public record ChartData(
    List<ResultFile> files,
    ChartOptions options,
    ChartLabels labels,
    List<ChartRow> all,
    List<ChartRow> rows,
    RowStyles styles,
    @Nullable ComparisonResults acrossFiles) {

  /** Rows that share a panel or a line; {@code rest} are the dimensions left for their labels. */
  public record PanelRows(String title, List<ChartRow> rows, Set<Dimension> rest) {}

  /** The catalog's order, with foreign operations last. */
  static final Comparator<String> OPERATION_ORDER =
      Comparator.comparing(
          name -> Operation.find(name).orElse(null),
          Comparator.nullsLast(Comparator.<Operation>naturalOrder()));

  private static final int MAX_CASES = 1000;
  private static final int MOST_NOTES = 5;

  public static ChartData of(List<ResultFile> files, ChartOptions options) {
    long cases = files.stream().mapToLong(file -> file.rows().size()).sum();
    if (cases == 0) {
      throw new BadInputException(
          Message.of("There are no results to draw.").then("%s measures some.", Command.RUN));
    }
    requireAtMost("A chart", MAX_CASES, cases);
    ChartLabels labels = new ChartLabels(files);
    List<ChartRow> all = new ArrayList<>();
    for (int file = 0; file < files.size(); file++) {
      for (Row row : files.get(file).rows()) {
        all.add(labels.label(row, file));
      }
    }
    List<ChartRow> timed = all.stream().filter(ChartRow::hasTime).toList();
    if (timed.isEmpty()) {
      throw new BadInputException(
          Message.of("No case has a time to draw.")
              .then("%s gives the reason for each.", Command.SHOW));
    }
    return new ChartData(
        files,
        options,
        labels,
        all,
        timed,
        new RowStyles(timed, labels, options),
        files.size() > 1 && options.kind() != ChartKind.TREND
            ? ComparisonResults.of(files, CompareOptions.DEFAULT)
            : null);
  }

  /** The same rows, for another kind of chart. */
  public ChartData as(ChartKind kind) {
    ChartOptions other =
        new ChartOptions(kind, options.scale(), options.baseline(), options.theme());
    return new ChartData(
        files, other, labels, all, rows, new RowStyles(rows, labels, other), acrossFiles);
  }

  public static void requireAtMost(String chart, int most, long cases) {
    if (cases > most) {
      throw new BadInputException(
          Message.text(
                  String.format(Locale.ROOT, "%s holds %,d cases, not %,d.", chart, most, cases))
              .then(Remedy.FILTER_ROWS));
    }
  }

  public Theme theme() {
    return options.theme();
  }

  /** The colour of the row's algorithm. */
  public Color colour(ChartRow row) {
    return theme().colourOf(row.algorithm());
  }

  public List<ChartRow> rows(Predicate<ChartRow> wanted) {
    return rows.stream().filter(wanted).toList();
  }

  /** The operations of the rows, in {@link #OPERATION_ORDER}. */
  public List<String> operations() {
    return rows.stream().map(ChartRow::operation).distinct().sorted(OPERATION_ORDER).toList();
  }

  public Axis.Values axis(String name, AxisUnit unit, Stream<Double> values) {
    return Axis.Values.covering(name, unit, options.scale(), values.toList());
  }

  /** An axis that holds these values, with their intervals. */
  public Axis.Values axis(String name, AxisUnit unit, List<PlottedValue> values) {
    Scale scale = PlottedValue.scale(options.scale(), values);
    // On a linear axis, one very wide interval would leave the bars no length.
    double farthest =
        scale == Scale.LOG
            ? Double.POSITIVE_INFINITY
            : PlottedValue.FARTHEST_ON_LINEAR
                * values.stream().mapToDouble(PlottedValue::value).max().orElse(0);
    return Axis.Values.covering(
        name,
        unit,
        scale,
        values.stream().flatMap(PlottedValue::extent).map(end -> Math.min(end, farthest)).toList());
  }

  /** An axis that holds these rows' values of a metric, without their intervals. */
  public Axis.Values axis(Metric metric, List<ChartRow> some) {
    return axis(metric.title(), AxisUnit.of(metric), some.stream().map(row -> row.value(metric)));
  }

  /** A row's marked name in some dimensions, without the algorithm if the title gives that. */
  public String label(ChartRow row, Set<Dimension> dimensions) {
    Set<Dimension> others = new HashSet<>(dimensions);
    others.remove(Dimension.ALGORITHM);
    return row.markedName(row.name(others).isEmpty() || !hasOneAlgorithm() ? dimensions : others);
  }

  /** A row's ratio to the first file's, where that is corrected for the machine's speed. */
  @SuppressWarnings("ReferenceEquality") // two files can have equal rows
  public Optional<Comparison> corrected(ChartRow row) {
    return Stream.ofNullable(acrossFiles)
        .flatMap(results -> results.comparisons().stream())
        .filter(one -> one.row() == row.row() && one.basis() == RatioBasis.CORRECTED)
        .findFirst();
  }

  private String leadingNotes() {
    return acrossFiles == null
        ? ""
        : acrossFiles.leadingNotes().stream().limit(MOST_NOTES).collect(Collectors.joining(" "));
  }

  /** Such as " on Bouncy Castle 1.87". The caption has the rest, where they are many. */
  private static String onProviders(List<ChartRow> drawn) {
    List<Row> provided =
        drawn.stream()
            .map(ChartRow::row)
            .filter(row -> !row.glossary().buildsHoldBenchmarks())
            .toList();
    List<String> names = provided.stream().map(Row::providerInWords).distinct().toList();
    if (names.size() > 1) {
      names = provided.stream().map(Row::providerName).distinct().toList();
    }
    if (names.isEmpty() || names.contains("")) {
      return "";
    }
    return " on " + (names.size() > 2 ? names.size() + " providers" : String.join(" and ", names));
  }

  private boolean hasOneAlgorithm() {
    return rows.stream().allMatch(row -> row.algorithm().equals(rows.get(0).algorithm()));
  }

  /**
   * A panel per operation and payload, or coarser ones if each would hold one case, once or twice.
   */
  public static List<PanelRows> panels(List<ChartRow> rows) {
    int cases = Groups.by(rows, row -> row.row().what()).size();
    return Stream.of(
            Set.of(Dimension.OPERATION, Dimension.PAYLOAD, Dimension.MODE),
            Set.of(Dimension.OPERATION, Dimension.MODE))
        .map(key -> groups(rows, key))
        .filter(
            groups ->
                groups.size() < cases
                    || (cases == 1 && rows.size() > 1)
                    || 2 * groups.size() < rows.size())
        .findFirst()
        .orElseGet(() -> groups(rows, Set.of()));
  }

  /** Rows that agree in the key: in the catalog's order of operations, then as they came. */
  public static List<PanelRows> groups(List<ChartRow> rows, Set<Dimension> key) {
    List<ChartRow> ordered = new ArrayList<>(rows);
    if (key.contains(Dimension.OPERATION)) {
      ordered.sort(Comparator.comparing(ChartRow::operation, OPERATION_ORDER));
    }
    Set<Dimension> rest = Dimension.allBut(key.toArray(Dimension[]::new));
    return Groups.by(ordered, row -> peer(row, rows).name(key)).entrySet().stream()
        .map(group -> new PanelRows(group.getKey(), group.getValue(), rest))
        .toList();
  }

  /**
   * The row whose panel this one shares: itself, unless it is a native tool's that does not say how
   * long a message it signed. As in {@code compare}, that goes with the smallest payload.
   */
  public static ChartRow peer(ChartRow row, List<ChartRow> rows) {
    Set<Dimension> task = Set.of(Dimension.OPERATION, Dimension.MODE);
    return row.has(Metric.PAYLOAD)
        ? row
        : rows.stream()
            .filter(
                other ->
                    other.has(Metric.PAYLOAD)
                        && other.operation().equals(row.operation())
                        && other.name(task).equals(row.name(task)))
            .min(
                Comparator.comparing((ChartRow other) -> !other.algorithm().equals(row.algorithm()))
                    .thenComparingDouble(other -> other.value(Metric.PAYLOAD)))
            .orElse(row);
  }

  /**
   * Gives panels a title and a caption.
   *
   * @param drawn the rows that the panels show
   * @param notes the first sentences of the caption: how to read this kind of chart
   */
  public Chart chart(
      List<Panel> panels,
      int columns,
      List<Panel.Key> legend,
      List<ChartRow> drawn,
      String... notes) {
    boolean smoke = drawn.stream().anyMatch(row -> row.row().fromSmokeRun());
    List<String> caption = new ArrayList<>(List.of(notes));
    if (panels.stream().anyMatch(Panel::hasLineOffItsAxes)) {
      caption.add("A whisker without a cap runs off the axis.");
    }
    caption.addAll(Caption.provenance(this, drawn));
    caption.removeIf(String::isEmpty);
    return new Chart(
        options.kind().title()
            + (hasOneAlgorithm() ? ": " + rows.get(0).algorithm() : "")
            + onProviders(drawn),
        smoke ? "Smoke run: these figures are not for quoting." : leadingNotes(),
        panels,
        columns,
        legend,
        caption,
        theme());
  }
}
