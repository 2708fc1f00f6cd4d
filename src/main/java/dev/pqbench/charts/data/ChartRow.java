package dev.pqbench.charts.data;

import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A row with its labels. It has no {@code equals}, so that two rows that are alike stay two. */
public final class ChartRow {
  /** After the name of a case that was measured with a warning. */
  public static final String WARNED = " †";

  /** The dimensions that name an algorithm and where it ran, whatever it did. */
  public static final Set<Dimension> SERIES =
      Dimension.allBut(Dimension.OPERATION, Dimension.PAYLOAD);

  /** No call takes under a femtosecond or over a century; such a time would break an axis. */
  private static final double LEAST_NS = 1e-6;

  private static final double MOST_NS = 4e18;

  private final Row row;
  private final int file;
  private final Map<Dimension, String> words;
  private final String fileName;

  ChartRow(Row row, int file, Map<Dimension, String> words, String fileName) {
    this.row = row;
    this.file = file;
    this.words = words;
    this.fileName = fileName;
  }

  /** Finds each of these by its row. It goes by identity, as two files can have equal rows. */
  public static IdentityHashMap<Row, ChartRow> byRow(List<ChartRow> rows) {
    IdentityHashMap<Row, ChartRow> labelled = new IdentityHashMap<>();
    rows.forEach(one -> labelled.put(one.row(), one));
    return labelled;
  }

  public Row row() {
    return row;
  }

  /** The position of its file. */
  public int file() {
    return file;
  }

  public String algorithm() {
    return row.what().algorithm();
  }

  public String operation() {
    return row.what().operation();
  }

  public boolean hasTime() {
    return Metric.MEAN.positive(row) != null && meanNs() > LEAST_NS && meanNs() < MOST_NS;
  }

  public double meanNs() {
    return value(Metric.MEAN);
  }

  public PlottedValue time() {
    return PlottedValue.of(meanNs(), row.timing().ciLowNs(), row.timing().ciHighNs());
  }

  /**
   * Calls per second. The interval is the inverse of the time's: the longest time gives the lowest
   * rate.
   */
  public PlottedValue rate() {
    PlottedValue time = time();
    Double recorded = row.timing().opsPerSecond();
    double rate = recorded != null ? recorded : row.what().threads() * 1e9 / time.value();
    if (!time.hasInterval()) {
      return PlottedValue.of(rate);
    }
    double work = rate * time.value();
    return new PlottedValue(
        rate, work / time.high(), time.low() > 0 ? work / time.low() : Double.POSITIVE_INFINITY);
  }

  public boolean has(Metric metric) {
    Number value = metric.of(row);
    return value != null && value.doubleValue() >= 0 && value.doubleValue() < Long.MAX_VALUE;
  }

  public boolean hasPositive(Metric metric) {
    return has(metric) && value(metric) > 0;
  }

  /** The value of a metric that it {@link #has}. */
  public double value(Metric metric) {
    return Objects.requireNonNull(metric.of(row)).doubleValue();
  }

  public PlottedValue plotted(Metric metric) {
    return metric == Metric.MEAN ? time() : PlottedValue.of(value(metric));
  }

  /** The lines of a tooltip that give a metric's value. */
  public List<String> exact(Metric metric) {
    return plotted(metric).exact(metric.title(), AxisUnit.of(metric), row.timing().ciLevel());
  }

  public boolean warned() {
    return !warnings().isEmpty();
  }

  /** Each part of the row's note. That it is a smoke figure stands above the whole chart. */
  List<String> warnings() {
    List<String> notes =
        row.outcome().remarks().stream().filter(note -> !note.equals(Outcome.SMOKE_NOTE)).toList();
    return notes.isEmpty() && row.outcome().status() == Status.UNSTEADY
        ? List.of("the time was unsteady")
        : notes;
  }

  /** Its name in some dimensions. The file's name goes with the machine's. */
  public String name(Set<Dimension> dimensions) {
    return Stream.concat(
            dimensions.stream().sorted().map(dimension -> words.getOrDefault(dimension, "")),
            Stream.of(dimensions.contains(Dimension.MACHINE) ? fileName : ""))
        .filter(word -> !word.isEmpty())
        .collect(Collectors.joining(" · "));
  }

  /** Its {@link #name}, marked if it was measured with a warning. */
  public String markedName(Set<Dimension> dimensions) {
    return name(dimensions) + (warned() ? WARNED : "");
  }

  public ChartRow withoutFileName() {
    return new ChartRow(row, file, words, "");
  }

  /** The same case, with its baseline at the end of its name. */
  public ChartRow against(String baseline) {
    return new ChartRow(row, file, words, (fileName + " against " + baseline).strip());
  }

  /** A tooltip: the whole name, the given lines, and the row's note. */
  public List<String> tip(List<String> lines) {
    List<String> all = new ArrayList<>(List.of(name(Dimension.allBut())));
    all.addAll(lines);
    if (!row.outcome().note().isEmpty()) {
      all.add(row.outcome().note());
    }
    return all;
  }
}
