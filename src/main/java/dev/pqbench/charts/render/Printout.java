package dev.pqbench.charts.render;

import dev.pqbench.charts.ImageFormat;
import dev.pqbench.charts.PrintWidth;
import dev.pqbench.charts.Theme;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A figure set for paper: at one width, under the user's title and caption, on pages that fit. */
public record Printout(List<Figure> pages, PrintWidth width) {
  /**
   * LaTeX's standard classes have about 21 cm of text on A4, and a document adds its own caption.
   */
  private static final double PAGE_CM = 19;

  private static final int MARGIN = 4;

  /** An empty title or caption takes no room. Each page has both, so that it can stand alone. */
  public static Printout of(Figure figure, PrintWidth width, String title, String caption) {
    int units = width.units();
    Figure bare = figure.bare();
    int pageHeight = (int) (PAGE_CM / width.centimetres(1));
    int words =
        new Page(title.isEmpty() ? "" : title + " (99 of 99)", bare, List.of(caption))
                .heightAt(units)
            - bare.heightAt(units);
    List<Figure> parts = bare.pages(units, Math.max(pageHeight / 2, pageHeight - words));
    List<Figure> pages = new ArrayList<>();
    for (Figure part : parts) {
      String position =
          parts.size() == 1 || title.isEmpty()
              ? ""
              : " (%d of %d)".formatted(pages.size() + 1, parts.size());
      pages.add(new Page(title + position, part, List.of(caption)));
    }
    return new Printout(pages, width);
  }

  public double heightInCentimetres(int page) {
    return width.centimetres(pages.get(page).heightAt(width.units()));
  }

  /** False only for a drawing that cannot be divided, or a very long caption. */
  public boolean fits(int page) {
    return heightInCentimetres(page) <= PAGE_CM;
  }

  /** A PDF gets every page, and any other file this one. */
  public byte[] encode(ImageFormat format, int page) {
    return ChartEncoder.encode(
        format == ImageFormat.PDF ? pages : List.of(pages.get(page)), format, width);
  }

  private record Page(String title, Figure drawing, List<String> caption) implements Figure {
    @Override
    public int preferredWidth() {
      return drawing.preferredWidth();
    }

    @Override
    public int heightAt(int width) {
      int lines = captionLines(width).size();
      return top(width)
          + drawing.heightAt(width)
          + (lines == 0 ? 0 : lines * TextStyle.SMALL.lineHeight() + MARGIN);
    }

    @Override
    public void paint(Graphics2D target, int width) {
      Theme paper = Theme.LIGHT;
      Graphics2D graphics = TextStyle.smooth(target);
      graphics.setColor(paper.background());
      graphics.fill(new Rectangle(width, heightAt(width)));
      TextStyle.TITLE.drawLines(graphics, paper.ink(), titleLines(width), MARGIN, MARGIN);
      TextStyle.SMALL.drawLines(
          graphics,
          paper.muted(),
          captionLines(width),
          MARGIN,
          top(width) + drawing.heightAt(width));
      graphics.translate(0, top(width));
      drawing.paint(graphics, width);
      graphics.dispose();
    }

    @Override
    public Optional<Panel.Tip> tipAt(int width, int x, int y) {
      return Optional.empty();
    }

    @Override
    public Figure bare() {
      return drawing;
    }

    @Override
    public boolean cutsNamesAt(int width) {
      return drawing.cutsNamesAt(width);
    }

    private int top(int width) {
      return title.isEmpty() ? 0 : MARGIN + titleLines(width).size() * TextStyle.TITLE.lineHeight();
    }

    private List<String> titleLines(int width) {
      return TextStyle.TITLE.wrap(title, width - 2.0 * MARGIN);
    }

    private List<String> captionLines(int width) {
      return String.join(" ", caption)
          .lines()
          .flatMap(line -> TextStyle.SMALL.wrap(line, width - 2.0 * MARGIN).stream())
          .toList();
    }
  }
}
