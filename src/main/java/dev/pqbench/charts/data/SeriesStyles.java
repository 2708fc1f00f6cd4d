package dev.pqbench.charts.data;

import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.Mark;
import java.awt.Color;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives each curve its family's colour, and a shade, dash and shape that tell it from others of
 * that colour.
 */
public final class SeriesStyles {
  private static final List<Mark.Form> LINES =
      List.of(Mark.Form.LINE, Mark.Form.DASHED, Mark.Form.DOTTED);

  private final Theme theme;
  private final Map<String, Mark> styles = new HashMap<>();
  private final Map<Color, Integer> uses = new HashMap<>();
  private final Map<Color, Integer> firstShape = new HashMap<>();

  public SeriesStyles(Theme theme) {
    this.theme = theme;
  }

  /** A mark without points, which is the same whenever the curve's name is. */
  public Mark of(String curve, String algorithm) {
    Mark style = styles.get(curve);
    if (style == null) {
      Color colour = theme.colourOf(algorithm);
      int use = uses.merge(colour, 1, Integer::sum) - 1;
      int shape = firstShape.computeIfAbsent(colour, unused -> styles.size()) + use;
      // The second position is too pale for a thin line.
      Color shade = use == 0 ? colour : theme.atPosition(colour, 2 + (use - 1) % 3);
      style = new Mark(LINES.get(use % LINES.size()), shade, Mark.Symbol.number(shape), List.of());
      styles.put(curve, style);
    }
    return style;
  }
}
