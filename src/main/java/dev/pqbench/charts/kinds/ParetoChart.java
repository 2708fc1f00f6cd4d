package dev.pqbench.charts.kinds;

import dev.pqbench.charts.data.Caption;
import dev.pqbench.charts.data.ChartData;
import dev.pqbench.charts.data.ChartRow;
import dev.pqbench.charts.data.ChartTotal;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Mark;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.Metric;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Time against the bytes that are sent, for key exchange and for signatures. */
public final class ParetoChart {
  private static final List<String> KEM =
      List.of(Operation.ENCAPSULATE.id(), Operation.DECAPSULATE.id());
  private static final List<String> SIGNATURE = List.of(Operation.SIGN.id(), Operation.VERIFY.id());

  private ParetoChart() {}

  public static Chart draw(ChartData data) {
    List<ChartRow> relevant = data.rows(ParetoChart::sends);
    if (relevant.stream().noneMatch(ParetoChart::hasSizes)) {
      throw new BadInputException(
          "This chart needs encapsulate and decapsulate, or sign and verify, of algorithms whose sizes are known. Measure some, such as %s.",
          Command.of("run", "ML-KEM HQC X25519"));
    }
    List<Panel> panels = new ArrayList<>();
    Map<String, List<ChartTotal>> totals =
        ChartTotal.of(data, row -> sends(row) && (hasSizes(row) || !row.hasTime()));
    List<ChartRow> drawn = ChartTotal.drawn(data, totals);
    totals.forEach((title, alike) -> panels.add(panel(data, title, alike)));
    Function<Predicate<ChartRow>, List<String>> names =
        which -> relevant.stream().filter(which).map(ChartRow::algorithm).distinct().toList();
    return data.chart(
        panels,
        panels.size() > 2 ? 2 : 1,
        data.styles().legend(drawn, true),
        drawn,
        "Lower left is better: nothing is both faster and smaller than a point on the front.",
        "The front takes no account of the NIST category.",
        "Times are sums of means, without key generation.",
        Caption.leftOut("Sizes not known", names.apply(row -> !hasSizes(row))),
        Caption.leftOut(
            ChartTotal.INCOMPLETE, names.apply(row -> hasSizes(row) && !drawn.contains(row))));
  }

  private static boolean hasSizes(ChartRow row) {
    return row.hasPositive(Metric.PUBLIC_KEY) && row.hasPositive(Metric.OUTPUT);
  }

  private static boolean sends(ChartRow row) {
    return KEM.contains(row.operation()) || SIGNATURE.contains(row.operation());
  }

  private static Panel panel(ChartData data, String title, List<ChartTotal> totals) {
    boolean kem = KEM.contains(totals.get(0).parts().get(0).operation());
    String sent = "Public key + " + (kem ? "ciphertext" : "signature");
    Axis.Values x = data.axis(sent, AxisUnit.BYTES, totals.stream().map(ParetoChart::bytes));
    Axis.Values y = data.axis("Total time", AxisUnit.TIME, totals.stream().map(ChartTotal::ns));
    List<ChartTotal> front = front(totals);
    List<ChartTotal> postQuantumFront =
        front(totals.stream().filter(ParetoChart::postQuantum).toList());
    Panel.Builder panel = new Panel.Builder(x, y);
    addFront(panel, "Pareto front: " + names(front), steps(Mark.Form.DOTTED, data, front, x, y));
    if (!postQuantumFront.isEmpty() && !postQuantumFront.equals(front)) {
      addFront(
          panel,
          "Post-quantum front: " + names(postQuantumFront),
          steps(Mark.Form.LINE, data, postQuantumFront, x, y));
    }

    if (totals.stream().anyMatch(total -> total.sum().has(Metric.CATEGORY))) {
      panel.add(
          new Panel.Key(
              "In brackets: NIST category",
              Mark.dot(data.theme().muted(), Mark.Symbol.NONE, 0, 0)));
    }
    // The fronts come first, so that they are labelled however crowded the panel is.
    for (ChartTotal total :
        Stream.of(front, postQuantumFront, totals).flatMap(List::stream).distinct().toList()) {
      ChartRow sum = total.sum();

      Mark.Point at = new Mark.Point(bytes(total), total.ns());
      panel.add(data.styles().dot(total.parts().get(0), at.x(), at.y()));
      Integer category = sum.row().sizes().nistCategory();
      String name =
          (data.styles().showsSides() ? sum.withoutFileName() : sum).markedName(ChartRow.SERIES)
              + (category == null ? "" : " (" + category + ")");
      panel.add(new Panel.Label(at, name, false));
      List<String> lines = new ArrayList<>(total.tip());
      lines.add(sent + ": " + AxisUnit.BYTES.exact(at.x()));
      lines.add(
          (kem ? "Ciphertext" : "Signature")
              + " alone: "
              + AxisUnit.BYTES.exact(sum.value(Metric.OUTPUT)));
      panel.tip(at.x(), at.y(), lines, total.parts().get(0).row());
    }
    return panel.build(title);
  }

  private static String names(List<ChartTotal> front) {
    return Names.some(front.stream().map(total -> total.sum().algorithm()).distinct().toList(), 3);
  }

  private static void addFront(Panel.Builder panel, String name, Mark line) {
    panel.add(line);
    panel.add(new Panel.Key(name, line));
  }

  /** The totals that no other beats in both size and time, smallest first. */
  private static List<ChartTotal> front(List<ChartTotal> totals) {
    List<ChartTotal> bySize = new ArrayList<>(totals);
    bySize.sort(Comparator.comparingDouble(ParetoChart::bytes).thenComparingDouble(ChartTotal::ns));
    List<ChartTotal> front = new ArrayList<>();
    for (ChartTotal total : bySize) {
      if (front.isEmpty() || total.ns() < front.get(front.size() - 1).ns()) {
        front.add(total);
      }
    }
    return front;
  }

  /**
   * The front as a step line: a slope would suggest that there are algorithms between the points.
   */
  private static Mark steps(
      Mark.Form form, ChartData data, List<ChartTotal> front, Axis x, Axis y) {
    List<Mark.Point> corners = new ArrayList<>();
    double level = y.max();
    for (ChartTotal total : front) {
      corners.add(new Mark.Point(bytes(total), level));
      level = total.ns();
      corners.add(new Mark.Point(bytes(total), level));
    }
    corners.add(new Mark.Point(x.max(), level));
    return new Mark(form, data.theme().tint(data.theme().muted(), 0.6), Mark.Symbol.NONE, corners);
  }

  private static boolean postQuantum(ChartTotal total) {
    return Catalog.find(total.sum().algorithm()).map(a -> a.family().postQuantum()).orElse(false);
  }

  private static double bytes(ChartTotal total) {
    return total.sum().value(Metric.PUBLIC_KEY) + total.sum().value(Metric.OUTPUT);
  }
}
