package dev.pqbench.charts.kinds;

import dev.pqbench.charts.Scale;
import dev.pqbench.charts.data.Caption;
import dev.pqbench.charts.data.ChartData;
import dev.pqbench.charts.data.ChartRow;
import dev.pqbench.charts.data.PlottedValue;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.compare.Comparison;
import dev.pqbench.results.Metric;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ranked times, and ranked throughput. */
public final class SpeedChart {
  /** Past this ratio of largest to smallest value, each operation gets its own axis. */
  private static final double WIDEST_SHARED = 1000;

  private SpeedChart() {}

  public static Chart time(ChartData data) {
    return draw(
        data,
        "Time per call",
        AxisUnit.TIME,
        SpeedChart::timeEntry,
        "Mean time of one call; lower is better.");
  }

  public static Chart throughput(ChartData data) {
    return draw(
        data,
        "Throughput",
        AxisUnit.RATE,
        SpeedChart::rateEntry,
        "Calls per second, all threads together; higher is better.");
  }

  private static Chart draw(
      ChartData data,
      String name,
      AxisUnit unit,
      Function<ChartRow, RankedPanel.Entry> entryOf,
      String howToRead) {
    Map<ChartRow, RankedPanel.Entry> worded = new HashMap<>();
    Function<ChartRow, RankedPanel.Entry> entry = row -> worded.computeIfAbsent(row, entryOf);
    Comparator<Double> bestFirst =
        unit == AxisUnit.RATE ? Comparator.reverseOrder() : Comparator.naturalOrder();
    Function<List<ChartRow>, Axis.Values> axisOf =
        rows ->
            data.axis(name, unit, rows.stream().map(row -> entry.apply(row).plotted()).toList());
    Axis.Values whole = axisOf.apply(data.rows());
    boolean shared =
        whole.log()
            ? whole.max() / whole.min() <= WIDEST_SHARED
            : !Axis.Values.isLog(
                Scale.AUTO,
                data.rows().stream().map(row -> entry.apply(row).plotted().value()).toList());

    List<Panel> panels = new ArrayList<>();
    for (ChartData.PanelRows group : ChartData.panels(data.rows())) {
      var entries =
          RankedPanel.ranked(
              group.rows().stream().map(entry).map(one -> withRatio(data, one, unit)).toList(),
              bestFirst);
      Set<String> operations =
          group.rows().stream().map(ChartRow::operation).collect(Collectors.toSet());
      Axis.Values axis =
          shared ? whole : axisOf.apply(data.rows(row -> operations.contains(row.operation())));
      panels.add(RankedPanel.of(data, group.title(), group.rest(), entries, axis));
    }
    String axes =
        shared || data.operations().size() == 1 || panels.size() == 1
            ? ""
            : " Each operation has its own axis.";
    return RankedPanel.chart(
        data,
        panels,
        data.rows(),
        howToRead + axes,
        Caption.intervals(data, data.rows()),
        data.rows().stream().anyMatch(row -> data.corrected(row).isPresent())
            ? "A corrected ratio is to the first file, with the machine's drift taken out."
            : "");
  }

  /** Prints the corrected ratio and its verdict in place of the interval, which would mislead. */
  private static RankedPanel.Entry withRatio(
      ChartData data, RankedPanel.Entry entry, AxisUnit unit) {
    Comparison compared = data.corrected(entry.row()).orElse(null);
    if (compared == null) {
      return entry;
    }
    double ratio = Objects.requireNonNull(compared.ratio());
    String text =
        Caption.corrected(unit == AxisUnit.RATE ? 1 / ratio : ratio)
            + ", "
            + compared.verdictInWords();
    return new RankedPanel.Entry(
        entry.row(),
        entry.plotted(),
        unit.format(entry.plotted().value()) + Axis.Categories.SEPARATOR + text,
        Stream.concat(entry.tip().stream(), Stream.of(text)).toList());
  }

  private static RankedPanel.Entry timeEntry(ChartRow row) {
    List<String> exact = row.time().exact("Mean", AxisUnit.TIME, row.row().timing().ciLevel());
    return new RankedPanel.Entry(row, row.time(), row.time().format(AxisUnit.TIME), row.tip(exact));
  }

  private static RankedPanel.Entry rateEntry(ChartRow row) {
    PlottedValue rate = row.rate();
    String printed = rate.format(AxisUnit.RATE);
    if (row.hasPositive(Metric.PAYLOAD)) {
      printed +=
          Axis.Categories.SEPARATOR
              + AxisUnit.DATA_RATE.format(rate.value() * row.value(Metric.PAYLOAD) / 1e6);
    }
    List<String> exact = rate.exact("Throughput", AxisUnit.RATE, row.row().timing().ciLevel());
    return new RankedPanel.Entry(row, rate, printed, row.tip(exact));
  }
}
