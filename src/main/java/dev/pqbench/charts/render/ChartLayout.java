package dev.pqbench.charts.render;

import dev.pqbench.charts.Theme;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** A chart laid out at one width: title, legend, panels in columns, caption. */
final class ChartLayout {

  private static final int DEFAULT_WIDTH = 760;
  private static final int MAX_WIDTH = 1800;

  private static final int GAP = 28;
  private static final int ROW_GAP = 12;

  /**
   * If panels would be narrower than this share of their preferred width, there is one column
   * fewer.
   */
  private static final double LEAST_WIDTH_SHARE = 0.85;

  /** A plot without names in it can be read when it is narrower. */
  private static final double LEAST_SHARE_OF_BARE_PLOT = 0.6;

  private interface Placer {
    PanelView place(Panel panel, double column, int top);
  }

  private final Chart chart;
  private final int width;
  private final Gutters gutters;
  private final int columns;
  private final int margin;
  private final List<String> title;
  private final List<String> warning;
  private final Legend legend;
  private final List<PanelView> views = new ArrayList<>();
  private final List<String> caption;
  private final int captionTop;

  /** The layout that comes nearest to the chart's wanted height, with its plots in view. */
  static ChartLayout of(Chart chart, int width) {
    Gutters gutters = Gutters.of(chart.panels());
    int room = width - 2 * chart.margin() + GAP;
    boolean barePlots =
        chart.panels().stream()
            .allMatch(panel -> panel.y() instanceof Axis.Values && panel.labels().isEmpty());
    int fitting =
        (int)
            (room
                / (gutters.panelWidth() * (barePlots ? LEAST_SHARE_OF_BARE_PLOT : LEAST_WIDTH_SHARE)
                    + GAP));
    int usual = Math.max(1, Math.min(columns(chart), fitting));
    ChartLayout natural = new ChartLayout(chart, gutters, width, usual, 0);
    if (chart.wantedHeight() == 0) {
      return natural;
    }
    if (natural.height() <= chart.wantedHeight()) {
      return natural.reaching(ChartLayout::height);
    }
    // The caption may go below the fold, and more panels side by side, before a plot has to.
    int most = Math.min(chart.panels().size(), room / (gutters.leastPanelWidth() + GAP));
    Comparator<ChartLayout> withoutGaps =
        Comparator.comparing(
            one -> !chart.hasOnlyRows() && chart.panels().size() % one.columns > 0);
    return IntStream.rangeClosed(usual, Math.max(usual, most))
        .mapToObj(
            columns ->
                columns == usual ? natural : new ChartLayout(chart, gutters, width, columns, 0))
        .map(layout -> layout.reaching(one -> one.captionTop))
        .filter(tried -> tried.captionTop <= chart.wantedHeight())
        .min(withoutGaps)
        .orElseGet(
            () ->
                chart.hasOnlyRows()
                    ? natural
                    : natural.reaching(one -> (int) one.views.get(0).bounds().getMaxY() + ROW_GAP));
  }

  /**
   * Heights change evenly with the stretch, so two layouts tell which one reaches the wanted
   * height.
   */
  private ChartLayout reaching(ToIntFunction<ChartLayout> bottom) {
    int spare = chart.wantedHeight() - bottom.applyAsInt(this) - 1;
    ChartLayout extreme = new ChartLayout(chart, gutters, width, columns, Integer.signum(spare));
    int range = Math.abs(bottom.applyAsInt(extreme) - bottom.applyAsInt(this));
    return Math.abs(spare) >= range
        ? extreme
        : new ChartLayout(chart, gutters, width, columns, (double) spare / range);
  }

  /**
   * {@code stretch} goes from -1, for the panels' least heights, over 0 to 1 for their greatest.
   */
  private ChartLayout(Chart chart, Gutters gutters, int width, int columns, double stretch) {
    this.gutters = gutters;
    this.columns = columns;
    this.chart = chart;
    this.width = width;
    margin = chart.margin();
    int inner = width - 2 * margin;
    title = TextStyle.TITLE.wrap(chart.title(), inner);
    warning = TextStyle.HEADING.wrap(chart.warning(), inner);
    legend = new Legend(chart.legend(), inner);
    caption = TextStyle.SMALL.wrap(String.join(" ", chart.caption()), inner);

    int panelWidth = (inner + GAP) / columns - GAP;
    int top = legendTop() + legend.height() + (title.isEmpty() ? 0 : 8);
    Placer placer =
        (panel, column, y) ->
            new PanelView(
                panel,
                gutters,
                margin + (int) (column * (panelWidth + GAP)),
                y,
                panelWidth,
                stretch);
    if (chart.hasOnlyRows()) {
      fillColumns(placer, columns, top);
    } else {
      fillRows(placer, columns, top);
    }
    captionTop = bottom(top);
  }

  /** Panels of rows differ in height, so they fill the first column and then the next. */
  private void fillColumns(Placer placer, int columns, int top) {
    List<Integer> heights =
        chart.panels().stream().map(p -> placer.place(p, 0, 0).bounds().height + ROW_GAP).toList();
    double share = heights.stream().mapToInt(height -> height).sum() / (double) columns;
    int column = 0;
    int y = top;
    for (int i = 0; i < heights.size(); i++) {
      if (y > top && y - top + heights.get(i) / 2.0 > share && column < columns - 1) {
        column++;
        y = top;
      }
      views.add(placer.place(chart.panels().get(i), column, y));
      y += heights.get(i);
    }
  }

  private void fillRows(Placer placer, int columns, int top) {
    int y = top;
    for (int i = 0; i < chart.panels().size(); i++) {
      if (i % columns == 0) {
        y = bottom(top);
      }
      // A last row that is not full stands in the middle.
      int inRow = Math.min(columns, chart.panels().size() - i / columns * columns);
      views.add(placer.place(chart.panels().get(i), i % columns + (columns - inRow) / 2.0, y));
    }
  }

  private int bottom(int top) {
    return views.stream().mapToInt(v -> (int) v.bounds().getMaxY() + ROW_GAP).max().orElse(top);
  }

  static int preferredWidth(Chart chart) {
    int panels = columns(chart) * (Gutters.of(chart.panels()).panelWidth() + GAP) - GAP;
    return Math.max(DEFAULT_WIDTH, Math.min(MAX_WIDTH, panels + 2 * chart.margin()));
  }

  int height() {
    return captionTop
        - (caption.isEmpty() ? ROW_GAP : 0)
        + caption.size() * TextStyle.SMALL.lineHeight()
        + margin;
  }

  List<PanelView> views() {
    return views;
  }

  void paint(Graphics2D target) {
    Graphics2D graphics = TextStyle.smooth(target);
    Theme theme = chart.theme();
    graphics.setColor(theme.background());
    graphics.fill(new Rectangle(width, height()));
    TextStyle.TITLE.drawLines(graphics, theme.ink(), title, margin, margin);
    TextStyle.HEADING.drawLines(graphics, theme.warning(), warning, margin, warningTop());
    legend.paint(graphics, theme, margin, legendTop());
    var clip = target.getClip();
    for (PanelView view : views) {
      Rectangle reach = view.bounds();
      reach.grow(GAP, GAP);
      if (clip == null || clip.intersects(reach)) {
        view.paint(graphics, theme);
      }
    }
    TextStyle.SMALL.drawLines(graphics, theme.muted(), caption, margin, captionTop);
    graphics.dispose();
  }

  private int warningTop() {
    return margin + title.size() * TextStyle.TITLE.lineHeight() + 2;
  }

  private int legendTop() {
    return warningTop() + warning.size() * TextStyle.HEADING.lineHeight() + 2;
  }

  private static int columns(Chart chart) {
    return Math.max(1, Math.min(chart.columns(), chart.panels().size()));
  }
}
