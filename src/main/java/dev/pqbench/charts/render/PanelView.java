package dev.pqbench.charts.render;

import dev.pqbench.charts.Theme;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A panel in its place on the page: its heading, axes and plot. */
final class PanelView {
  private static final int AXIS_HEIGHT = 40;
  private static final int MIN_PLOT = 130;
  private static final int LOWEST_ROW = 15;
  private static final int TALLEST_ROW = 60;
  private static final int LOWEST_PLOT = 120;
  private static final int TALLEST_PLOT = 800;
  private static final int TIP_REACH = 12;
  private static final int MIN_NAME_ROOM = 66;

  private final Panel panel;
  private final List<String> heading;
  private final Legend legend;
  private final Rectangle plot;
  private final Rectangle bounds;

  PanelView(Panel panel, Gutters gutters, int left, int top, int width, double stretch) {
    this.panel = panel;
    heading = TextStyle.HEADING.wrap(panel.title(), width);
    legend = new Legend(panel.legend(), width);
    // Whole names matter more than an interval in print, which the whiskers show too.
    boolean tight = gutters.left() + MIN_PLOT + Math.min(gutters.right(), width / 3) > width;
    // A ratio below 1 has more digits, and needs over a third of a paper's column.
    int room = Math.max(width / 3, Math.min(width * 2 / 5, width - gutters.left() - MIN_PLOT));
    int right = Math.min(tight ? gutters.leastRight() : gutters.right(), room);
    int names = Math.min(gutters.left(), width - right - MIN_PLOT);
    int plotWidth = width - names - right;
    int plotHeight =
        panel.y() instanceof Axis.Categories rows
            ? rows.names().size()
                * stretched(
                    stretch, Math.max(LOWEST_ROW, rows.pitch() * 3 / 4), rows.pitch(), TALLEST_ROW)
            : stretched(
                stretch,
                LOWEST_PLOT,
                Math.max(190, Math.min(400, plotWidth * 3 / 5)),
                Math.min(TALLEST_PLOT, plotWidth * 5 / 4));
    int above = heading.size() * TextStyle.HEADING.lineHeight() + 4 + legend.height();
    plot = new Rectangle(left + names, top + above, plotWidth, plotHeight);
    bounds = new Rectangle(left, top, width, above + plotHeight + AXIS_HEIGHT);
  }

  private static int stretched(double stretch, int least, int usual, int most) {
    return (int) (usual + stretch * Math.max(0, stretch < 0 ? usual - least : most - usual));
  }

  Rectangle bounds() {
    return new Rectangle(bounds);
  }

  Rectangle plot() {
    return new Rectangle(plot);
  }

  boolean cutsNames() {
    boolean inRows =
        panel.y() instanceof Axis.Categories rows
            && TextStyle.BODY.widest(rows.names()) > plot.x - bounds.x - Gutters.PAD;
    return inRows || (isGrid() && plot.width / panel.x().max() < MIN_NAME_ROOM);
  }

  private boolean isGrid() {
    return panel.x() instanceof Axis.Categories
        && panel.y() instanceof Axis.Categories rows
        && rows.printed().isEmpty();
  }

  Point2D place(Mark.Point point) {
    return new Point2D.Double(x(point.x()), y(point.y()));
  }

  void paint(Graphics2D graphics, Theme theme) {
    TextStyle.HEADING.drawLines(graphics, theme.ink(), heading, bounds.x, bounds.y);
    legend.paint(graphics, theme, bounds.x, plot.y - legend.height());
    graphics.setStroke(new BasicStroke(0.8f));
    if (panel.y() instanceof Axis.Categories rows) {
      paintRows(graphics, theme, rows);
    } else if (panel.y() instanceof Axis.Values values) {
      paintLeftAxis(graphics, theme, values);
    }
    paintHorizontalAxis(graphics, theme, plot.y, plot.getMaxY());
    XChartPlot.paint(graphics, panel, plot);
    new PointLabels(this, panel).paint(graphics, theme);
  }

  /** Keeps the axis in view while the rows are, in a panel that is cut off at {@code bottom}. */
  void paintAxisAbove(Graphics2D graphics, Theme theme, int bottom) {
    int top = bottom - AXIS_HEIGHT;
    if (panel.y() instanceof Axis.Categories && top > plot.y && top < plot.getMaxY()) {
      graphics.setColor(theme.background());
      graphics.fill(new Rectangle(bounds.x - 4, top, bounds.width + 8, AXIS_HEIGHT));
      graphics.setStroke(new BasicStroke(0.8f));
      paintHorizontalAxis(graphics, theme, top, top);
    }
  }

  Optional<Panel.Tip> tipAt(int x, int y) {
    Comparator<Panel.Tip> nearest = Comparator.comparingDouble(t -> place(t.at()).distance(x, y));
    return panel.tips().stream().filter(tip -> reaches(place(tip.at()), x, y)).min(nearest);
  }

  private boolean reaches(Point2D tip, int x, int y) {
    return panel.y() instanceof Axis.Categories rows
        ? Math.abs(tip.getY() - (y + 0.5)) <= plot.height / rows.max() / 2
        : tip.distance(x, y) <= TIP_REACH;
  }

  private void paintRows(Graphics2D graphics, Theme theme, Axis.Categories rows) {
    double right = plot.getMaxX() + Gutters.PAD;
    int pitch = plot.height / Math.max(1, rows.names().size());
    for (int i = 0; i < rows.names().size(); i++) {
      if (rows.groups().get(i) % 2 == 0 && !rows.printed().isEmpty()) {
        graphics.setColor(theme.stripe());
        graphics.fill(new Rectangle(bounds.x - 4, plot.y + i * pitch, bounds.width + 8, pitch));
      }
      double middle = y(rows.row(i));
      String name = TextStyle.BODY.fit(rows.names().get(i), plot.x - bounds.x - Gutters.PAD);
      TextStyle.BODY.draw(graphics, theme.ink(), name, bounds.x, middle);
      if (!rows.printed().isEmpty()) {
        String printed = shorten(rows.printed().get(i), bounds.getMaxX() - right);
        TextStyle.SMALL.draw(graphics, theme.ink(), printed, right, middle);
      }
    }
  }

  /** Drops what follows the value rather than cut digits out of it. */
  private static String shorten(String printed, double room) {
    String shown = printed;
    while (TextStyle.SMALL.width(shown) > room && shown.contains(Axis.Categories.SEPARATOR)) {
      shown = shown.substring(0, shown.lastIndexOf(Axis.Categories.SEPARATOR));
    }
    return TextStyle.SMALL.fit(shown, room);
  }

  private void paintHorizontalAxis(Graphics2D graphics, Theme theme, double top, double bottom) {
    if (panel.x() instanceof Axis.Categories cells) {
      paintColumns(graphics, theme, cells, bottom);
    } else if (panel.x() instanceof Axis.Values values) {
      paintBottomAxis(graphics, theme, values, top, bottom);
    }
  }

  private void paintColumns(
      Graphics2D graphics, Theme theme, Axis.Categories cells, double bottom) {
    double column = plot.getWidth() / cells.names().size();
    // Along a scale, such as that of runs, some names will do; each cell of a grid needs its own.

    int step =
        isGrid()
            ? 1
            : (int)
                Math.ceil(
                    Math.min(MIN_NAME_ROOM, TextStyle.SMALL.widest(cells.names()) + 12) / column);
    double room = step * column - 4;
    for (int i = (step - 1) / 2; i < cells.names().size() - step / 2; i += step) {
      List<String> lines = TextStyle.SMALL.wrap(cells.names().get(i), room);
      for (int line = 0; line < Math.min(2, lines.size()); line++) {
        double middle = bottom + 12 + line * 14;
        TextStyle.SMALL.drawCentred(graphics, theme.ink(), lines.get(line), x(i + 0.5), middle);
      }
    }
  }

  private void paintBottomAxis(
      Graphics2D graphics, Theme theme, Axis.Values axis, double top, double bottom) {
    for (Ticks.Tick tick : Ticks.of(axis, plot.width, label -> TextStyle.SMALL.width(label) + 18)) {
      double x = x(tick.value());
      line(graphics, theme.grid(), x, top, x, bottom);
      line(graphics, theme.muted(), x, bottom, x, bottom + 4);
      TextStyle.SMALL.drawCentred(graphics, theme.muted(), tick.label(), x, bottom + 13);
    }
    line(graphics, theme.muted(), plot.x, bottom, plot.getMaxX(), bottom);
    String title = TextStyle.BODY.fit(axis.title(), bounds.width);
    double left = plot.getCenterX() - TextStyle.BODY.width(title) / 2;
    left = Math.max(bounds.x, Math.min(left, bounds.getMaxX() - TextStyle.BODY.width(title)));
    TextStyle.BODY.draw(graphics, theme.ink(), title, left, bottom + 30);
  }

  private void paintLeftAxis(Graphics2D graphics, Theme theme, Axis.Values axis) {
    for (Ticks.Tick tick : Ticks.of(axis, plot.height, label -> 28)) {
      double y = y(tick.value());
      line(graphics, theme.grid(), plot.x, y, plot.getMaxX(), y);
      line(graphics, theme.muted(), plot.x - 4, y, plot.x, y);
      double left = plot.x - 7 - TextStyle.SMALL.width(tick.label());
      TextStyle.SMALL.draw(graphics, theme.muted(), tick.label(), left, y);
    }
    line(graphics, theme.muted(), plot.x, plot.y, plot.x, plot.getMaxY());
    // Not create() and dispose(): the SVG writer would keep the rotation for all later text.
    var upright = graphics.getTransform();
    graphics.translate(bounds.x + 8.0, plot.getCenterY());
    graphics.rotate(-Math.PI / 2);
    TextStyle.BODY.drawCentred(
        graphics, theme.ink(), TextStyle.BODY.fit(axis.title(), plot.height + 8), 0, 0);
    graphics.setTransform(upright);
  }

  private static void line(
      Graphics2D graphics, Color colour, double x1, double y1, double x2, double y2) {
    graphics.setColor(colour);
    graphics.draw(new Line2D.Double(x1, y1, x2, y2));
  }

  private double x(double value) {
    return plot.x + panel.x().fraction(XChartPlot.onAxis(panel.x(), value)) * plot.width;
  }

  private double y(double value) {
    return plot.getMaxY() - panel.y().fraction(XChartPlot.onAxis(panel.y(), value)) * plot.height;
  }
}
