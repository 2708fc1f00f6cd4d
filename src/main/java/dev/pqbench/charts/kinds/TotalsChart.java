package dev.pqbench.charts.kinds;

import dev.pqbench.charts.Scale;
import dev.pqbench.charts.data.Caption;
import dev.pqbench.charts.data.ChartData;
import dev.pqbench.charts.data.ChartRow;
import dev.pqbench.charts.data.ChartTotal;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Mark;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.totals.TotalResults;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Each algorithm's operations in one bar. Only sums of the same operations share a panel. */
public final class TotalsChart {
  private TotalsChart() {}

  public static Chart draw(ChartData data) {
    Map<String, List<ChartTotal>> totals = ChartTotal.of(data, row -> true);
    List<ChartRow> drawn = ChartTotal.drawn(data, totals);
    List<Panel> panels = new ArrayList<>();
    totals.forEach((title, alike) -> panels.add(panel(data, alike).build(title)));
    return RankedPanel.chart(
        data,
        panels,
        List.of(),
        drawn,
        "Sums of mean times, with each operation done once; lower is better.",
        panels.stream().anyMatch(panel -> panel.x().log())
            ? "Parts cannot be stacked on a logarithmic axis, so each total is a dot."
            : panels.stream()
                    .flatMap(panel -> panel.marks().stream())
                    .anyMatch(mark -> mark.form() == Mark.Form.APART)
                ? "A dot stands for a bar that is too short to see."
                : "",
        totals.values().stream().flatMap(List::stream).anyMatch(one -> one.corrected() != null)
            ? TotalResults.EXPLANATION
            : "",
        Caption.notDrawn(ChartTotal.INCOMPLETE, data, drawn));
  }

  private static Panel.Builder panel(ChartData data, List<ChartTotal> unranked) {
    List<ChartTotal> totals =
        unranked.stream().sorted(Comparator.comparing(ChartTotal::ns)).toList();
    Scale scale = data.options().scale() == Scale.LOG ? Scale.LOG : Scale.LINEAR;
    Axis.Values axis =
        Axis.Values.covering(
            "Total time", AxisUnit.TIME, scale, totals.stream().map(ChartTotal::ns).toList());
    var rows = Axis.Categories.of(totals, ChartTotal::name, ChartTotal::printed, RankedPanel.PITCH);
    Panel.Builder panel = new Panel.Builder(axis, rows);
    List<ChartRow> operations = axis.log() ? List.of() : totals.get(0).parts();
    for (int i = 0; i < totals.size(); i++) {
      ChartTotal total = totals.get(i);
      double done = 0;
      for (int part = 0; part < operations.size(); part++) {
        double from = done;
        done += total.parts().get(part).meanNs();
        panel.add(
            Mark.bar(
                colour(data, operations, part), from, done, rows.row(i), RankedPanel.HALF_BAR));
      }
      if (axis.log() || RankedPanel.isTooShort(axis, total.ns())) {
        panel.add(Mark.dot(data.theme().muted(), Mark.Symbol.CIRCLE, total.ns(), rows.row(i)));
      }
      panel.tip(total.ns(), rows.row(i), total.tip(), total.parts().get(0).row());
    }
    for (int part = 0; part < operations.size(); part++) {
      panel.add(Panel.Key.swatch(operations.get(part).operation(), colour(data, operations, part)));
    }
    return panel;
  }

  /** An operation of the catalog has the same hue in every chart. */
  private static Color colour(ChartData data, List<ChartRow> parts, int position) {
    String name = parts.get(position).operation();
    int index =
        Operation.find(name)
            .map(List.of(Operation.values())::indexOf)
            .orElseGet(() -> data.operations().indexOf(name));
    return data.theme().atPosition(data.theme().series(index), position);
  }
}
