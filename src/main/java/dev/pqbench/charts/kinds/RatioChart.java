package dev.pqbench.charts.kinds;

import dev.pqbench.charts.Scale;
import dev.pqbench.charts.data.Caption;
import dev.pqbench.charts.data.ChartData;
import dev.pqbench.charts.data.ChartRow;
import dev.pqbench.charts.data.PlottedValue;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Mark;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.compare.Baseline;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.RatioBasis;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The ratios, intervals and verdicts of {@code compare}, drawn around a line at 1. */
public final class RatioChart {
  private RatioChart() {}

  public static Chart draw(ChartData data) {
    IdentityHashMap<Row, ChartRow> labelled = ChartRow.byRow(data.rows());
    String chosen = data.options().baseline();
    CompareOptions options =
        CompareOptions.DEFAULT.against(chosen == null ? null : Baseline.parse(chosen));
    Map<ChartRow, Comparison> compared = new LinkedHashMap<>();
    Set<ChartRow> involved = new HashSet<>();
    for (Comparison comparison : Comparer.compare(data.files(), options)) {
      ChartRow row = labelled.get(comparison.row());
      ChartRow baseline = labelled.get(comparison.baseline());
      if (row != null && baseline != null && comparison.ratio() != null) {
        compared.put(row, comparison);
        involved.addAll(List.of(row, baseline));
      }
    }
    if (compared.isEmpty()) {
      throw new BadInputException(
          "No case has a baseline to be compared with. Measure two that share an operation, such as %s, or give two files that share a case.",
          Command.of("run", "X25519 ML-KEM-768"));
    }
    Function<ChartRow, Comparison> of = row -> Objects.requireNonNull(compared.get(row));
    Axis.Values axis = axis(data, compared.values().stream().map(RatioChart::ratio));
    List<Panel> panels =
        ChartData.panels(List.copyOf(compared.keySet())).stream()
            .map(group -> panel(data, group, of, axis))
            .toList();
    List<ChartRow> drawn = data.rows(involved::contains);
    return RankedPanel.chart(
        data,
        panels,
        drawn,
        "Mean time over the baseline's; left of the dashed line is faster.",
        intervals(compared.values()),
        Caption.notDrawn("No baseline", data, drawn));
  }

  /** Logarithmic unless told otherwise, so that half and double lie equally far from 1. */
  private static Axis.Values axis(ChartData data, Stream<PlottedValue> ratios) {
    Scale scale = data.options().scale() == Scale.LINEAR ? Scale.LINEAR : Scale.LOG;
    List<Double> values =
        Stream.concat(Stream.of(1.0), ratios.flatMap(PlottedValue::extent)).toList();
    return Axis.Values.covering("Time ÷ baseline's time", AxisUnit.RATIO, scale, values);
  }

  private static Panel panel(
      ChartData data,
      ChartData.PanelRows group,
      Function<ChartRow, Comparison> of,
      Axis.Values axis) {
    List<String> baselines =
        group.rows().stream().map(of).map(Comparison::baselineLabel).distinct().toList();
    List<RankedPanel.Entry> entries = new ArrayList<>();
    for (ChartRow row : group.rows()) {
      Comparison comparison = of.apply(row);
      PlottedValue ratio = ratio(comparison);
      List<String> lines = new ArrayList<>(List.of("Baseline: " + comparison.baselineLabel()));
      lines.addAll(ratio.exact("Ratio", AxisUnit.RATIO, null));
      if (comparison.machineMatters()) {
        lines.add(
            "Measured ratio: "
                + AxisUnit.RATIO.exact(
                    Objects.requireNonNull(comparison.measuredRatio(Metric.MEAN))));
        lines.add(
            "The machine's part: "
                + AxisUnit.RATIO.exact(Objects.requireNonNull(comparison.machine())));
      }
      lines.add((comparison.verdictInWords() + ". " + comparison.note()).strip());
      String printed =
          ratio.format(AxisUnit.RATIO)
              + (comparison.low() == null
                  ? ""
                  : Axis.Categories.SEPARATOR + comparison.verdict().id());
      ChartRow named = baselines.size() == 1 ? row : row.against(comparison.baselineLabel());
      entries.add(new RankedPanel.Entry(named, ratio, printed, row.tip(lines)));
    }
    String against = baselines.size() == 1 ? "against " + baselines.get(0) : "";
    String title = Names.join(", ", group.title(), against);
    Mark parity = Mark.segment(Mark.Form.DASHED, data.theme().muted(), 1, 0, 1, entries.size());
    var ranked = RankedPanel.ranked(entries, Comparator.naturalOrder());
    return RankedPanel.of(data, title, group.rest(), ranked, axis, parity);
  }

  private static PlottedValue ratio(Comparison comparison) {
    return PlottedValue.of(
        Objects.requireNonNull(comparison.ratio()), comparison.low(), comparison.high());
  }

  private static String intervals(Collection<Comparison> comparisons) {
    List<Comparison> with = comparisons.stream().filter(c -> ratio(c).hasInterval()).toList();
    if (with.isEmpty()) {
      return "No confidence intervals: they need two forks or more of each case, or JMH's errors.";
    }
    long unpaired = with.stream().filter(one -> one.basis() == RatioBasis.UNPAIRED).count();
    long corrected = with.stream().filter(one -> one.basis() == RatioBasis.CORRECTED).count();
    long stated = with.stream().filter(Comparison::usesStatedErrors).count();
    String tested = "95% confidence intervals, widened for the number of comparisons (Bonferroni)";
    String errors = "the errors that the files state, added together";
    return "Whiskers: "
        + (stated == 0 ? tested : stated == with.size() ? errors : tested + ", or " + errors)
        + "."
        + (corrected == 0
            ? ""
            : " In %s the machine's drift is taken out by the reference work."
                .formatted(Units.count(corrected, "ratio")))
        + (unpaired == 0
            ? ""
            : " In %s the two sides did not take turns, so drift of the machine is not cancelled."
                .formatted(Units.count(unpaired, "ratio")));
  }
}
