package dev.pqbench.charts.render;

import de.erichseifert.vectorgraphics2d.VectorGraphics2D;
import de.erichseifert.vectorgraphics2d.svg.SVGProcessor;
import de.erichseifert.vectorgraphics2d.util.PageSize;
import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import dev.pqbench.charts.ImageFormat;
import dev.pqbench.charts.PrintWidth;
import dev.pqbench.common.BadInputException;
import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.util.Matrix;
import org.jspecify.annotations.Nullable;

/** Turns a figure into the bytes of a file. */
final class ChartEncoder {
  private static final double PNG_SCALE = 2;
  private static final double PRINT_DPI = 600;
  private static final double MAX_PIXELS = 30e6;

  /** PDF readers refuse a longer page. */
  private static final float MAX_PDF_POINTS = 14_400;

  private static final float POINTS_PER_PIXEL = 0.75f;

  private static final Pattern TAG = Pattern.compile("<[^>]*>");
  private static final Pattern DIGITS = Pattern.compile("(\\.\\d{3})\\d++(?![eE])");

  private ChartEncoder() {}

  /** Only a PDF holds more than the first page. */
  static byte[] encode(List<Figure> pages, ImageFormat format, @Nullable PrintWidth print) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Figure first = pages.get(0);
    try {
      switch (format) {
        case PNG -> png(first, size(first, print), print, out);
        case SVG -> svg(first, size(first, print), print, out);
        case PDF -> pdf(pages, print, out);
      }
      return out.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (AWTError e) {
      throw new BadInputException(
          "cannot draw, because the display cannot be reached. Unset DISPLAY: charts need none.",
          e);
    } catch (LinkageError | InternalError e) {
      throw new BadInputException(
          "cannot draw with this Java (" + e + "). Install fontconfig, FreeType and a font.", e);
    }
  }

  private static Dimension size(Figure figure, @Nullable PrintWidth print) {
    int width = print == null ? figure.preferredWidth() : print.units();
    return new Dimension(width, figure.heightAt(width));
  }

  private static void png(
      Figure figure, Dimension size, @Nullable PrintWidth print, OutputStream out)
      throws IOException {
    double wanted = print == null ? PNG_SCALE : PRINT_DPI * print.points() / 72 / size.width;
    double scale = Math.min(wanted, Math.sqrt(MAX_PIXELS / size.width / size.height));
    BufferedImage image =
        new BufferedImage(
            (int) (size.width * scale), (int) (size.height * scale), BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D graphics = image.createGraphics();
    graphics.scale(scale, scale);
    figure.paint(graphics, size.width);
    graphics.dispose();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    IIOMetadata facts = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
    if (print != null) {
      String perMetre =
          String.valueOf((long) Math.ceil(image.getWidth() / (print.points() / 72 * 0.0254)));
      IIOMetadataNode density = new IIOMetadataNode("pHYs");
      Map.of(
              "pixelsPerUnitXAxis",
              perMetre,
              "pixelsPerUnitYAxis",
              perMetre,
              "unitSpecifier",
              "meter")
          .forEach(density::setAttribute);
      IIOMetadataNode root = new IIOMetadataNode(facts.getNativeMetadataFormatName());
      root.appendChild(density);
      facts.mergeTree(root.getNodeName(), root);
    }
    try (var stream = new MemoryCacheImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.write(new IIOImage(image, null, facts));
    }
  }

  private static void svg(
      Figure figure, Dimension size, @Nullable PrintWidth print, OutputStream out)
      throws IOException {
    VectorGraphics2D graphics = new VectorGraphics2D();
    figure.paint(graphics, size.width);
    ByteArrayOutputStream raw = new ByteArrayOutputStream();
    new SVGProcessor()
        .getDocument(graphics.getCommands(), new PageSize(0, 0, size.width, size.height))
        .writeTo(raw);
    // The library leaves out a font size of 12, though browsers assume 16, and names a font that
    // another computer may lack. None of these patterns can occur in escaped text.
    String svg =
        raw.toString(StandardCharsets.UTF_8)
            .replaceFirst("<!DOCTYPE[^>]*>\\s*", "")
            .replaceFirst("<svg ", "<svg font-size=\"12\" ")
            .replace("<text ", "<text xml:space=\"preserve\" ")
            .replace("&quot;;", "&quot;,Arial,sans-serif;");
    // The library writes coordinates with sixteen digits. A thousandth of a pixel is enough.
    svg =
        TAG.matcher(svg)
            .replaceAll(
                tag -> Matcher.quoteReplacement(DIGITS.matcher(tag.group()).replaceAll("$1")));
    if (print != null) {
      svg =
          svg.replaceFirst(
                  " width=\"[^\"]*\"",
                  String.format(Locale.ROOT, " width=\"%.2fpt\"", print.points()))
              .replaceFirst(
                  " height=\"[^\"]*\"",
                  String.format(
                      Locale.ROOT,
                      " height=\"%.2fpt\"",
                      print.points() * size.height / size.width));
    }
    out.write(svg.getBytes(StandardCharsets.UTF_8));
  }

  private static void pdf(List<Figure> pages, @Nullable PrintWidth print, OutputStream out)
      throws IOException {
    try (PDDocument document = new PDDocument()) {
      document.getDocumentInformation().setTitle(pages.get(0).title());
      PdfText text = new PdfText(document);
      for (Figure figure : pages) {
        Dimension size = size(figure, print);
        float scale =
            Math.min(
                print == null ? POINTS_PER_PIXEL : (float) print.points() / size.width,
                MAX_PDF_POINTS / size.height);
        PDPage page = new PDPage(new PDRectangle(size.width * scale, size.height * scale));
        document.addPage(page);
        PdfBoxGraphics2D graphics = new PdfBoxGraphics2D(document, size.width, size.height);
        graphics.setFontTextDrawer(text);
        figure.paint(graphics, size.width);
        graphics.dispose();
        try (PDPageContentStream content = new PDPageContentStream(document, page)) {
          content.transform(Matrix.getScaleInstance(scale, scale));
          content.drawForm(graphics.getXFormObject());
        }
      }
      // Compressed object streams would make it PDF 1.6, of which pdfTeX warns.
      document.save(out, CompressParameters.NO_COMPRESSION);
    }
  }
}
