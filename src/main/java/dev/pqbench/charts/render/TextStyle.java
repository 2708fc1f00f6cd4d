package dev.pqbench.charts.render;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * The sizes of text. We draw all text ourselves because XChart turns it into outlines, which cannot
 * be searched or edited, and reads a name between dollar signs as TeX.
 */
enum TextStyle {
  TITLE(Font.BOLD, 17),
  HEADING(Font.BOLD, 13),
  BODY(Font.PLAIN, 12),
  SMALL(Font.PLAIN, 11);

  /**
   * Liberation Sans, which comes with PDFBox. It has Arial's widths, so text fits alike on every
   * machine and in an SVG file, and a PDF can embed it.
   */
  private static final Font FACE = face();

  private static final Map<TextStyle, Font> FONTS =
      Stream.of(values())
          .collect(
              Collectors.toMap(one -> one, one -> FACE.deriveFont(one.style, (float) one.size)));

  private static final FontRenderContext METRICS = new FontRenderContext(null, true, true);

  /** Characters that XML forbids or that would break a line. */
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

  private static final int LONGEST_LINE = 400;

  private static final int MOST_REMEMBERED = 10_000;

  @SuppressWarnings("ImmutableEnumChecker") // It only remembers.
  private final Map<String, Double> widths = new ConcurrentHashMap<>();

  private final int style;
  private final int size;

  TextStyle(int style, int size) {
    this.style = style;
    this.size = size;
  }

  int lineHeight() {
    return size + 5;
  }

  /** A chart is laid out several times, and measures the same names each time. */
  double width(String text) {
    if (widths.size() > MOST_REMEMBERED) {
      widths.clear();
    }
    return widths.computeIfAbsent(ends(text, LONGEST_LINE), this::measure);
  }

  private double measure(String text) {
    String shown = printable(text);
    return font(shown).getStringBounds(shown, METRICS).getWidth();
  }

  int widest(Collection<String> texts) {
    return (int) Math.ceil(texts.stream().mapToDouble(this::width).max().orElse(0));
  }

  /** Draws from {@code left}, with the middle of the letters at {@code middle}. */
  void draw(Graphics2D graphics, Color colour, String text, double left, double middle) {
    if (!text.isEmpty()) {
      graphics.setFont(font(printable(text)));
      graphics.setColor(colour);
      graphics.drawString(printable(text), (float) left, (float) (middle + size * 0.36));
    }
  }

  /** Draws lines downwards from {@code top}. */
  void drawLines(Graphics2D graphics, Color colour, List<String> lines, int left, int top) {
    for (int i = 0; i < lines.size(); i++) {
      draw(graphics, colour, lines.get(i), left, top + (i + 0.5) * lineHeight());
    }
  }

  void drawCentred(Graphics2D graphics, Color colour, String text, double x, double middle) {
    draw(graphics, colour, text, x - width(text) / 2, middle);
  }

  /** Shortens a text in its middle, since names mostly differ at their ends. */
  String fit(String text, double room) {
    int keep = Math.min(text.length(), LONGEST_LINE);
    String shown = ends(text, keep);
    for (double width = width(shown); width > room && keep > 0; width = width(shown)) {
      keep = Math.max(0, Math.min(keep - 1, (int) (keep * room / width) + 1));
      shown = ends(text, keep);
    }
    return shown;
  }

  private static String ends(String text, int keep) {
    return keep >= text.length()
        ? text
        : text.substring(0, keep / 2) + "…" + text.substring(text.length() - (keep + 1) / 2);
  }

  List<String> wrap(String text, double room) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : text.split(" ", -1)) {
      String longer = line.isEmpty() ? word : line + " " + word;
      if (line.isEmpty() || width(longer) <= room) {
        line = longer;
      } else {
        lines.add(fit(line, room));
        line = word;
      }
    }
    if (!line.isEmpty()) {
      lines.add(fit(line, room));
    }
    return lines;
  }

  /** A copy of the graphics that draws text and lines smoothly, and exactly in their places. */
  static Graphics2D smooth(Graphics2D target) {
    Graphics2D graphics = (Graphics2D) target.create();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    return graphics;
  }

  static InputStream faceFile() {
    return Objects.requireNonNull(
        PDDocument.class.getResourceAsStream(
            "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf"));
  }

  static boolean isOwnFace(Font font) {
    return font.getFamily().equals(FACE.getFamily());
  }

  private static Font face() {
    try (InputStream file = faceFile()) {
      return Font.createFont(Font.TRUETYPE_FONT, file);
    } catch (IOException | FontFormatException e) {
      throw new IllegalStateException("cannot load a font: " + e.getMessage(), e);
    }
  }

  /** A name in a script that the face lacks is set in the system's font. */
  private Font font(String text) {
    return FACE.canDisplayUpTo(text) < 0
        ? Objects.requireNonNull(FONTS.get(this))
        : new Font(Font.SANS_SERIF, style, size);
  }

  private static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll(" ");
  }
}
