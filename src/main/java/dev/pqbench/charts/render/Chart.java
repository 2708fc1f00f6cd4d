package dev.pqbench.charts.render;

import dev.pqbench.charts.Theme;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;

/**
 * A finished chart.
 *
 * @param warning printed under the title; usually empty
 * @param columns the most panels to set side by side
 * @param legend the keys that all panels share
 * @param margin the empty space around it
 * @param wantedHeight what a low chart stretches towards; 0 for nothing
 */
public record Chart(
    String title,
    String warning,
    List<Panel> panels,
    int columns,
    List<Panel.Key> legend,
    List<String> caption,
    Theme theme,
    int margin,
    int wantedHeight)
    implements Figure {
  private static final int MARGIN = 18;

  /** Enough for the stripes behind rows, and for a tick's label at the end of an axis. */
  private static final int MARGIN_IN_PRINT = 4;

  public Chart(
      String title,
      String warning,
      List<Panel> panels,
      int columns,
      List<Panel.Key> legend,
      List<String> caption,
      Theme theme) {
    this(title, warning, panels, columns, legend, caption, theme, MARGIN, 0);
  }

  /** For a page, which has margins of its own. */
  public Chart withoutMargin() {
    return new Chart(
        title, warning, panels, columns, legend, caption, theme, MARGIN_IN_PRINT, wantedHeight);
  }

  /** For a document that sets the title and caption itself. A warning stays. */
  public Chart withoutCaption() {
    return new Chart("", warning, panels, columns, legend, List.of(), theme, margin, wantedHeight);
  }

  /** For a pane that is wide and low: without its title, and with panels side by side. */
  public Chart compact() {
    return new Chart(
        "", warning, panels, Math.max(2, columns), legend, caption, theme, margin, wantedHeight);
  }

  public Chart withoutWarning() {
    return new Chart(title, "", panels, columns, legend, caption, theme, margin, wantedHeight);
  }

  /** Whether any name of a row or column is cut short at this width. */
  public boolean cutsNamesAt(int width) {
    return ChartLayout.of(this, width).views().stream().anyMatch(PanelView::cutsNames);
  }

  @Override
  public Chart filling(int height) {
    return new Chart(title, warning, panels, columns, legend, caption, theme, margin, height);
  }

  @Override
  public int preferredWidth() {
    return ChartLayout.preferredWidth(this);
  }

  @Override
  public int heightAt(int width) {
    return ChartLayout.of(this, width).height();
  }

  @Override
  public void paint(Graphics2D graphics, int width) {
    ChartLayout.of(this, width).paint(graphics);
  }

  @Override
  public void paintAxesAbove(Graphics2D graphics, int width, int bottom) {
    Graphics2D smooth = TextStyle.smooth(graphics);
    ChartLayout.of(this, width).views().forEach(view -> view.paintAxisAbove(smooth, theme, bottom));
    smooth.dispose();
  }

  @Override
  public Optional<Panel.Tip> tipAt(int width, int x, int y) {
    return ChartLayout.of(this, width).views().stream()
        .filter(view -> view.bounds().contains(x, y))
        .findFirst()
        .flatMap(view -> view.tipAt(x, y));
  }
}
