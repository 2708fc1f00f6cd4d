package dev.pqbench.ui.view;

import com.formdev.flatlaf.util.UIScale;
import dev.pqbench.charts.render.Figure;
import dev.pqbench.common.Names;
import dev.pqbench.ui.kit.ScrollingPanel;
import dev.pqbench.ui.kit.Widgets;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import org.jspecify.annotations.Nullable;

/** One page of a figure as it will be saved, scaled to the width there is. */
final class PagePreview extends ScrollingPanel {
  private static final float LARGEST_SCALE = 1.3f;
  private static final int MARGIN = 12;

  private @Nullable Figure page;
  private Dimension size = new Dimension(1, 1);

  PagePreview() {
    super(new BorderLayout());
    Widgets.styled(Widgets.named(this, "Preview"), "plain");
    setFocusable(true);
  }

  /** {@code width} is in the figure's own units. */
  void show(Figure other, int width) {
    page = other;
    size = new Dimension(width, other.heightAt(width));
    getAccessibleContext()
        .setAccessibleDescription(
            Names.join(". ", other.title(), String.join(" ", other.caption())));
    revalidate();
    repaint();
  }

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(0, (int) (size.height * scale()) + 2 * MARGIN);
  }

  @Override
  protected void paintComponent(Graphics target) {
    super.paintComponent(target);
    if (page != null) {
      Graphics2D graphics = (Graphics2D) target.create();
      graphics.translate((int) (getWidth() - size.width * scale()) / 2, MARGIN);
      graphics.scale(scale(), scale());
      page.paint(graphics, size.width);
      graphics.dispose();
    }
  }

  private double scale() {
    return Math.min(
        UIScale.scale(LARGEST_SCALE),
        Math.max(1.0, getParent().getWidth() - 2 * MARGIN) / size.width);
  }
}
