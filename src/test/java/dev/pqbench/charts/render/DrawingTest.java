package dev.pqbench.charts.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.charts.ChartFixtures;
import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.ChartOptions;
import dev.pqbench.charts.ImageFormat;
import dev.pqbench.charts.Scale;
import dev.pqbench.charts.Svg;
import dev.pqbench.charts.Theme;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.Row;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What ends up on the page. */
class DrawingTest {
  /** The interval is lopsided, so that a symmetric error bar could not pass. */
  private static final Chart WIDE =
      ChartFixtures.draw(
          ChartOptions.DEFAULT.withScale(Scale.LOG),
          ChartFixtures.foreign("fast", 500, 490, 510, 0.95),
          ChartFixtures.foreign("slow", 30_000, 2_000, 80_000, 0.95),
          ChartFixtures.foreign("slowest", 3e6, 2.9e6, 3.1e6, 0.95));

  @ParameterizedTest
  @EnumSource(names = {"PNG", "PDF"})
  void intervalEnds_onLogAxis_lieAtTheirValues(ImageFormat format) throws Exception {
    Map<String, Double> ticks = new HashMap<>();
    Svg.of(WIDE).texts().forEach(text -> ticks.put(text.text(), text.box().getCenterX()));
    double at1us = Objects.requireNonNull(ticks.get("1 µs"));
    double perDecade = (Objects.requireNonNull(ticks.get("1 ms")) - at1us) / 3;
    Rectangle plot = ChartLayout.of(WIDE, WIDE.preferredWidth()).views().get(0).plot();

    BufferedImage image = rendered(format);
    double scale = image.getWidth() / (double) WIDE.preferredWidth();
    int y = (int) (plot.getCenterY() * scale);
    var inked =
        IntStream.range((int) (plot.x * scale), (int) (plot.getMaxX() * scale))
            .filter(x -> (image.getRGB(x, y) & 0xFF) < 100)
            .summaryStatistics();

    assertThat(perDecade).isGreaterThan(50);
    assertThat(inked.getMin() / scale).isCloseTo(at1us + Math.log10(2) * perDecade, within(2.0));
    assertThat(inked.getMax() / scale).isCloseTo(at1us + Math.log10(80) * perDecade, within(2.0));
  }

  private static BufferedImage rendered(ImageFormat format) throws IOException {
    if (format == ImageFormat.PNG) {
      return ImageIO.read(new ByteArrayInputStream(WIDE.encode(format, null)));
    }
    try (PDDocument document = Loader.loadPDF(WIDE.encode(format, null))) {
      return new PDFRenderer(document).renderImage(0, 3);
    }
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"PREDICTED", "RESIDUALS", "LOSS", "TREND"})
  void hundredCases_noTextIsClippedOrOverlaps(ChartKind kind) throws Exception {
    Row[] rows = ChartFixtures.catalog().toArray(Row[]::new);
    Svg svg = Svg.of(ChartFixtures.draw(kind, rows));

    assertThat(rows).hasSizeGreaterThan(100);
    assertThat(svg.texts()).hasSizeGreaterThan(30);
    assertThat(svg.layoutFaults()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<script>alert(1)</script>",
        "a & b &amp; \"c\";",
        "$\\frac{1}{2}$",
        "]]><text x=\"0\">",
        "&quot;;",
        "密钥 é"
      })
  void names_stayTextInSvg(String name) throws Exception {
    Svg svg =
        Svg.of(
            ChartFixtures.draw(
                ChartKind.TIME,
                ChartFixtures.foreign(name, 5, 4, 6, 0.95),
                ChartFixtures.foreign("b", 7, 6, 8, 0.95)));

    assertThat(svg.texts()).extracting(Svg.Text::text).contains(name);
    assertThat(svg.elements("script")).isEmpty();
  }

  @Test
  void hugeOrUnprintableName_isShortenedAndKeepsItsEnds() throws Exception {
    String name = "start\u0000\n" + "😀x".repeat(50_000) + "end";
    Chart chart =
        ChartFixtures.draw(
            ChartKind.TIME,
            ChartFixtures.foreign(name, 5, 4, 6, 0.95),
            ChartFixtures.foreign("b", 7, 6, 8, 0.95));

    assertThat(chart.preferredWidth()).isLessThan(1300);
    assertThat(Svg.of(chart).texts())
        .anySatisfy(
            text -> assertThat(text.text()).startsWith("start").contains("…").endsWith("end"));
  }

  @ParameterizedTest
  @CsvSource({
    "1e-300,0,1",
    "5,-40,50",
    "5,5,5",
    "5,1e-300,1e300",
    "5,4,Infinity",
    "5,NaN,NaN",
    "1e300,1,2"
  })
  void oddFigures_drawOnEveryScale(double ns, double low, double high) throws Exception {
    for (Scale scale : Scale.values()) {
      for (ChartKind kind : List.of(ChartKind.TIME, ChartKind.THROUGHPUT)) {
        Chart chart =
            ChartFixtures.draw(
                ChartOptions.of(kind).withScale(scale),
                ChartFixtures.foreign("odd", ns, low, high, 0.999),
                ChartFixtures.foreign("usual", 7, 6, 8, 0.999));

        assertThat(Svg.of(chart).texts()).anyMatch(text -> text.text().contains("odd"));
        assertThat(chart.preferredWidth()).isLessThan(1000);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {480, 760, 1900})
  void pointOverARow_givesItsExactValues(int width) {
    Rectangle plot = ChartLayout.of(WIDE, width).views().get(0).plot();

    assertThat(
            WIDE.tipAt(width, (int) plot.getCenterX(), (int) plot.getCenterY())
                .orElseThrow()
                .lines())
        .containsExactly("slow · run", "Mean: 30 µs", "95% interval: 2 µs to 80 µs");
    assertThat(WIDE.tipAt(width, 5, 5)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void painting_fillsItsSizeAndLeavesTheGraphicsAlone(Theme theme) {
    Chart chart =
        ChartFixtures.draw(
            ChartOptions.DEFAULT.withTheme(theme),
            ChartFixtures.of("X25519", Operation.KEYGEN, 5e4));
    int height = chart.heightAt(600);
    BufferedImage image = new BufferedImage(601, height + 1, BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = image.createGraphics();

    chart.paint(graphics, 600);

    assertThat(image.getRGB(599, height - 1)).isEqualTo(theme.background().getRGB());
    assertThat(image.getRGB(600, height)).isZero();
    assertThat(graphics.getTransform().isIdentity()).isTrue();
    assertThat(graphics.getClip()).isNull();
  }

  @Test
  void svg_isTheSameInEveryLocale() {
    Row[] rows = {ChartFixtures.of("X25519", Operation.KEYGEN, 1234.5)};
    byte[] usual = ChartFixtures.draw(ChartKind.TIME, rows).encode(ImageFormat.SVG, null);
    Locale before = Locale.getDefault();
    try {
      for (String tag : List.of("de-DE", "tr-TR", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(ChartFixtures.draw(ChartKind.TIME, rows).encode(ImageFormat.SVG, null))
            .isEqualTo(usual);
      }
    } finally {
      Locale.setDefault(before);
    }
  }
}
