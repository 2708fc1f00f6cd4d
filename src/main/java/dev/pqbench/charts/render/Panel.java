package dev.pqbench.charts.render;

import dev.pqbench.common.Names;
import dev.pqbench.results.Row;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** One plot of a chart. Later marks cover earlier ones. */
public record Panel(
    String title,
    Axis x,
    Axis y,
    List<Mark> marks,
    List<Label> labels,
    List<Tip> tips,
    List<Key> legend) {

  /** Text in the plot: centred on its point, or beside it wherever there is room. */
  public record Label(Mark.Point at, String text, boolean centred) {}

  /**
   * The values at a point; on an axis of names, those of its whole row or cell.
   *
   * @param row of the results, where the mark stands for one
   */
  public record Tip(Mark.Point at, List<String> lines, @Nullable Row row) {}

  /** An entry of a legend; the points of its sample do not matter. */
  public record Key(String name, Mark sample) {
    public static Key swatch(String name, Color colour) {
      return new Key(name, Mark.style(Mark.Form.AREA, colour));
    }
  }

  /** Whether it has a named row for each value. */
  boolean isOfRows() {
    return x instanceof Axis.Values && y instanceof Axis.Categories;
  }

  /** Whether a line, which can only be a whisker, is cut off at the edge of the plot. */
  public boolean hasLineOffItsAxes() {
    return marks.stream()
        .filter(mark -> mark.form() == Mark.Form.LINE && mark.points().size() == 2)
        .anyMatch(
            mark -> {
              Mark.Point from = mark.points().get(0);
              Mark.Point to = mark.points().get(1);
              return isOfRows()
                  ? from.y() == to.y() && (from.x() < x.min() || to.x() > x.max())
                  : from.x() == to.x() && (from.y() < y.min() || to.y() > y.max());
            });
  }

  /** Its title, or else what its axes show. */
  public String name() {
    return title.isEmpty() && x instanceof Axis.Values across
        ? (y instanceof Axis.Values up ? up.name() + " against " : "") + across.name()
        : title;
  }

  /** A panel of rows in parts of at most so many rows; any other panel whole. */
  List<Panel> split(int most) {
    if (!(y instanceof Axis.Categories rows) || !isOfRows() || rows.names().size() <= most) {
      return List.of(this);
    }
    int count = rows.names().size();
    List<Panel> parts = new ArrayList<>();
    for (int from = 0; from < count; from += most) {
      int to = Math.min(count, from + most);
      int below = count - to;
      int size = to - from;
      List<Mark> own =
          marks.stream()
              .map(
                  mark ->
                      mark.through(
                          mark.points().stream()
                              .map(at -> new Mark.Point(at.x(), at.y() - below))
                              .toList()))
              .filter(
                  mark ->
                      mark.points().stream().anyMatch(at -> at.y() > 0)
                          && mark.points().stream().anyMatch(at -> at.y() < size))
              .toList();
      parts.add(
          new Panel(
              from == 0 ? title : Names.join(", ", title, "continued"),
              x,
              rows.part(from, to),
              own,
              List.of(),
              List.of(),
              legend));
    }
    return parts;
  }

  /** Collects what a panel shows. */
  public static final class Builder {
    /** Half the length of a whisker's cap, as a share of a row. */
    private static final double ROW_CAP = 0.33;

    /** The same for a vertical whisker, as a share of the horizontal axis. */
    private static final double AXIS_CAP = 0.01;

    private final Axis x;
    private final Axis y;
    private final List<Mark> marks = new ArrayList<>();
    private final List<Label> labels = new ArrayList<>();
    private final List<Tip> tips = new ArrayList<>();
    private final List<Key> legend = new ArrayList<>();

    public Builder(Axis x, Axis y) {
      this.x = x;
      this.y = y;
    }

    public void add(Mark mark) {
      marks.add(mark);
    }

    public void add(Label label) {
      labels.add(label);
    }

    public void add(Key key) {
      legend.add(key);
    }

    public void tip(double atX, double atY, List<String> lines) {
      tip(atX, atY, lines, null);
    }

    public void tip(double atX, double atY, List<String> lines, @Nullable Row row) {
      tips.add(new Tip(new Mark.Point(atX, atY), lines, row));
    }

    public void line(Mark.Form form, Color colour, double x1, double y1, double x2, double y2) {
      marks.add(Mark.segment(form, colour, x1, y1, x2, y2));
    }

    /**
     * An interval: horizontal in a panel of rows, else vertical. An end that lies off the axis has
     * no cap.
     *
     * @param at the position on the other axis
     */
    public void whiskers(Color colour, double low, double high, double at) {
      if (low >= high) {
        return;
      }
      boolean horizontal = y instanceof Axis.Categories;
      Axis along = horizontal ? x : y;
      BiFunction<Double, Double, Mark.Point> point =
          (value, other) ->
              horizontal ? new Mark.Point(value, other) : new Mark.Point(other, value);
      double capFrom = horizontal ? at - ROW_CAP : x.at(x.fraction(at) - AXIS_CAP);
      double capTo = horizontal ? at + ROW_CAP : x.at(x.fraction(at) + AXIS_CAP);
      Mark line = Mark.style(Mark.Form.LINE, colour);
      add(line.through(List.of(point.apply(low, at), point.apply(high, at))));
      for (double end : new double[] {low, high}) {
        if (end > along.min() && end < along.max()) {
          add(line.through(List.of(point.apply(end, capFrom), point.apply(end, capTo))));
        }
      }
    }

    public Panel build(String title) {
      return new Panel(title, x, y, marks, labels, tips, legend);
    }
  }
}
