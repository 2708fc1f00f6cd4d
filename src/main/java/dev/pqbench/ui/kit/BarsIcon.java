package dev.pqbench.ui.kit;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** A small bar chart as an icon, drawn so that it is sharp at any scale. */
public final class BarsIcon extends FlatAbstractIcon {
  private final List<Integer> heights;

  /** The heights go from 1 to 10; a negative one is drawn faint. */
  public BarsIcon(int size, List<Integer> heights) {
    super(size, size, null);
    this.heights = heights;
  }

  @Override
  protected void paintIcon(Component component, Graphics2D graphics) {
    double step = (double) width / Math.max(3, heights.size());
    for (int i = 0; i < heights.size(); i++) {
      double bar = height * Math.abs(heights.get(i)) / 10.0;
      Color colour = Themes.theme().series(i);
      graphics.setColor(heights.get(i) > 0 ? colour : new Color(128, 128, 128, 70));
      graphics.fill(
          new RoundRectangle2D.Double(
              i * step, height - bar, step * 0.78, bar, step / 3, step / 3));
    }
  }

  public Image image() {
    BufferedImage image =
        new BufferedImage(getIconWidth(), getIconHeight(), BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = image.createGraphics();
    paintIcon(null, graphics, 0, 0);
    graphics.dispose();
    return image;
  }
}
