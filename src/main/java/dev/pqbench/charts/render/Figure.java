package dev.pqbench.charts.render;

import dev.pqbench.charts.ImageFormat;
import dev.pqbench.charts.PrintWidth;
import dev.pqbench.common.BadInputException;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that the window shows and a file can hold. It is immutable and may be painted from any
 * thread. Sizes are in the units of the {@link Graphics2D} that it is painted on.
 */
public interface Figure {
  /** On a screen, a figure does not shrink below this width, and needs scrolling. */
  int MINIMUM_WIDTH = 420;

  String title();

  /** Sentences, printed at the bottom. */
  List<String> caption();

  /** The width at which it is saved. */
  int preferredWidth();

  int heightAt(int width);

  /** Paints from the origin down to {@link #heightAt}. */
  void paint(Graphics2D graphics, int width);

  /** What lies under a point. Its text may come from a file: Swing must not take it for HTML. */
  Optional<Panel.Tip> tipAt(int width, int x, int y);

  /** What a reader must know first, which it prints under its title; usually empty. */
  default String warning() {
    return "";
  }

  /** The drawing alone, for a page that sets the title, warning and caption itself. */
  Figure bare();

  /** The figure in parts that are each no higher than this, where it can be divided. */
  default List<Figure> pages(int width, int height) {
    return List.of(this);
  }

  /** Whether it is a list, whose rows are named at one edge and have their values at the other. */
  default boolean hasOnlyRows() {
    return false;
  }

  /** Whether any name of a row or column is cut short at this width. */
  default boolean cutsNamesAt(int width) {
    return false;
  }

  /** The same figure, stretched or shrunk towards this height as far as it can be read. */
  default Figure filling(int height) {
    return this;
  }

  /** Paints again, above this line, any axis that lies below it while its rows lie above. */
  default void paintAxesAbove(Graphics2D graphics, int width, int bottom) {}

  /** The figure that a click on this point leads to. */
  default Figure clickedAt(int width, int x, int y) {
    return this;
  }

  /**
   * The figure as a file that prints at this width; null for its preferred size.
   *
   * @throws BadInputException where this Java cannot draw at all
   */
  default byte[] encode(ImageFormat format, @Nullable PrintWidth width) {
    return ChartEncoder.encode(List.of(this), format, width);
  }
}
