package dev.pqbench.charts.render;

import java.util.List;

/**
 * The widths of a plot and of the margins to its left and right. All panels of a chart share them,
 * so that their axes line up.
 *
 * @param plot the plot's preferred width
 * @param leastRight the margin that holds only the first part of each printed value
 */
record Gutters(int left, int plot, int right, int leastRight) {
  static final int PAD = 10;

  private static final int VALUE_AXIS = 76;
  private static final int LONGEST_NAME = 620;
  private static final int NARROWEST_PLOT = 160;
  private static final int WIDEST_PLOT = 1000;

  static Gutters of(List<Panel> panels) {
    int left = 0;
    int plot = 320;
    int right = 0;
    int leastRight = PAD;
    for (Panel panel : panels) {
      if (panel.y() instanceof Axis.Categories rows) {
        left = Math.max(left, Math.min(LONGEST_NAME, TextStyle.BODY.widest(rows.names())) + PAD);
        right = Math.max(right, TextStyle.SMALL.widest(rows.printed()) + PAD);
        leastRight =
            Math.max(
                leastRight,
                TextStyle.SMALL.widest(
                        rows.printed().stream()
                            .map(text -> text.split(Axis.Categories.SEPARATOR, -1)[0])
                            .toList())
                    + PAD);
      } else {
        left = Math.max(left, VALUE_AXIS);
      }
      if (panel.x() instanceof Axis.Categories cells) {
        plot = Math.max(plot, Math.min(WIDEST_PLOT, cells.names().size() * 76));
      } else if (!panel.labels().isEmpty()) {
        plot = Math.max(plot, 640);
      }
    }
    return new Gutters(left, plot, Math.max(PAD, right), leastRight);
  }

  /** The narrowest panel that is worth showing beside another. */
  int leastPanelWidth() {
    return left + Math.max(NARROWEST_PLOT, plot * 2 / 5) + right;
  }

  int panelWidth() {
    return left + plot + right;
  }
}
