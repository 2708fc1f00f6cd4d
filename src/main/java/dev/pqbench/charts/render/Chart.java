package dev.pqbench.charts.render;

import dev.pqbench.charts.Theme;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A finished chart.
 *
 * @param warning printed under the title; usually empty
 * @param columns the most panels to set side by side
 * @param legend the keys that all panels share
 * @param margin the empty space around it
 * @param wantedHeight what its plots stretch or shrink towards; 0 for nothing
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

  /** With only some of its panels. */
  public Chart withPanels(List<Panel> kept) {
    return new Chart(title, warning, kept, columns, legend, caption, theme, margin, wantedHeight);
  }

  @Override
  public boolean hasOnlyRows() {
    return panels.stream().allMatch(Panel::isOfRows);
  }

  @Override
  public Chart bare() {
    return withoutCaption().withoutWarning().withoutMargin();
  }

  @Override
  public List<Figure> pages(int width, int height) {
    List<Figure> pages = new ArrayList<>();
    List<Panel> page = new ArrayList<>();
    for (Panel whole : panels) {
      int over = withPanels(List.of(whole)).heightAt(width) - height;
      List<Panel> parts =
          over > 0 && whole.y() instanceof Axis.Categories rows
              ? whole.split(Math.max(1, rows.names().size() - over / Math.max(1, rows.pitch()) - 1))
              : List.of(whole);
      for (Panel part : parts) {
        page.add(part);
        if (page.size() > 1 && withPanels(page).heightAt(width) > height) {
          pages.add(withPanels(List.copyOf(page.subList(0, page.size() - 1))));
          page = new ArrayList<>(List.of(part));
        }
      }
    }
    pages.add(withPanels(page));
    return pages;
  }

  @Override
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
