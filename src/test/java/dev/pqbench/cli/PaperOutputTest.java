package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SameCodeRuns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PaperOutputTest {
  @TempDir Path folder;

  private Path run() {
    return Rows.saved(
        folder.resolve("run"),
        Rows.of("ML-KEM-768").operation("keygen").means(49_000, 51_000),
        Rows.of("ML-KEM-768").operation("encapsulate").means(8_500),
        Rows.of("HQC-1").operation("keygen").means(1_200_000, 1_200_000),
        Rows.of("HQC-1").operation("encapsulate").failed());
  }

  @Test
  void columnsAreChosenInOrder_andTimesShareAUnit() {
    assertThat(
            Invocation.of(
                    "show", run(), "--columns", "time,Algorithm,public-key", "--time-unit", "µs")
                .out())
        .containsPattern("^Time .µs. +Algorithm +Public key +Note\n")
        .containsPattern("\n +8.50 +ML-KEM-768 +1,184 B\n")
        .contains("1,200.00", "failed", "[1] failed: boom");
    assertThat(
            Invocation.of("show", run(), "--columns", "mean_ns,algorithm", "--format", "csv").out())
        .startsWith("mean_ns,algorithm\n50000");
    assertThat(Invocation.of("show", run(), "--columns", "speed").err())
        .contains("'speed' names no column. This table has: Algorithm, Operation");
    assertThat(Invocation.of("show", run(), "--columns", "key").err())
        .contains("names several columns");
    assertThat(
            Invocation.of("compare", run(), "--columns", "case,time,ratio", "--time-unit", "ms")
                .out())
        .containsPattern("HQC-1 +1.20 +24.0");
  }

  @Test
  void aPivotHasAColumnForEachOperation() {
    assertThat(Invocation.of("show", run(), "--pivot").out())
        .containsPattern("^Algorithm +keygen +encapsulate +Note\n")
        .containsPattern("ML-KEM-768 +50.0 µs +8.50 µs\n")
        .containsPattern("HQC-1 +1.20 ms +failed +.1.\n")
        .contains("[1] failed: boom");
    assertThat(Invocation.of("show", run(), "--pivot", "--format", "csv").out())
        .contains("keygen (ns)", "HQC-1,1200000,failed");
  }

  @Test
  void latexIsAFloatWithAlignedNumbers_andNoAdvice() {
    assertThat(Invocation.of("show", run(), "--pivot", "--format", "latex").out())
        .containsSubsequence(
            "\\begin{table}",
            "\\caption{The mean time of one call of ML-KEM-768 and HQC-1.}\\label{tab:",
            "\\toprule",
            "\\midrule",
            "& 50.0 & 8.50",
            "& 1,200\\phantom{.0} & failed",
            "\\bottomrule")
        .doesNotContain("effort standard", "`");
    assertThat(Invocation.of("show", run(), "--format", "latex").out())
        .contains("\\begin{table*}")
        .doesNotContain("Left out for width");
    assertThat(Invocation.of("compare", run(), "--format", "latex").out())
        .doesNotContain("Forks needed", "would help");
  }

  @Test
  void inAColumnEveryRatioKeepsItsInterval() throws IOException {
    Path figure = folder.resolve("ratios.svg");

    Invocation.of(
        "plot",
        "Benchmark Results/reference",
        "--algorithm=ML-KEM,X25519",
        "--chart=ratio",
        "--baseline=X25519",
        "--width=8cm",
        "--out=" + figure);

    assertThat(Pattern.compile("×\\s+\\[").matcher(Files.readString(figure)).results()).hasSize(9);
  }

  @Test
  void whatDoesNotFitAPageIsSplit_orWarnedOf() {
    Path reference = Path.of("Benchmark Results/reference");
    Invocation pivot = Invocation.of("show", reference, "--pivot", "--format", "latex");
    Invocation plot =
        Invocation.of("plot", reference, "--width", "6cm", "--out", folder.resolve("all.pdf"));

    assertThat(pivot.err()).contains("wider than a page. Choose fewer --columns");
    assertThat(pivot.out().lines().filter(line -> line.startsWith("\\caption")))
        .hasSizeGreaterThan(1)
        .doesNotHaveDuplicates();
    assertThat(plot.err()).contains("names are cut short", "cm tall");
  }

  @Test
  void aComparisonInLatexCarriesItsWarnings() {
    assertThat(
            Invocation.of("compare", SameCodeRuns.FIRST, SameCodeRuns.SECOND, "--format", "latex")
                .out())
        .contains("of second to that of first", "This is probably the machine");
  }

  @Test
  void aFigureHasItsWidthInEachFormat_andAPdfHasItsTextAtSevenPointsOrMore() throws IOException {
    Invocation plot =
        Invocation.of(
            "plot", run(), "--width", "8,5 cm", "--no-caption", "--out", folder.resolve("a.pdf"));
    Invocation.of("plot", run(), "--width", "85mm", "--out", folder.resolve("a.svg"));
    Invocation.of("plot", run(), "--width", "3in", "--out", folder.resolve("a.png"));

    assertThat(plot.out()).startsWith("Time per call on Bouncy Castle 1.87. Mean time of one call");
    try (PDDocument pdf = Loader.loadPDF(folder.resolve("a.pdf").toFile())) {
      List<Float> sizes = new ArrayList<>();
      PDFTextStripper reader =
          new PDFTextStripper() {
            @Override
            protected void processTextPosition(TextPosition letter) {
              sizes.add(letter.getYScale());
              super.processTextPosition(letter);
            }
          };
      assertThat(pdf.getPage(0).getMediaBox().getWidth()).isCloseTo(240.9f, within(0.1f));
      assertThat(reader.getText(pdf)).contains("ML-KEM-768", "8.50 µs").doesNotContain("Mean time");
      assertThat(Collections.min(sizes)).isBetween(7f, 7.5f);
    }
    assertThat(folder.resolve("a.svg")).content().contains("width=\"240.94pt\"");
    assertThat(ImageIO.read(folder.resolve("a.png").toFile()).getWidth()).isBetween(1799, 1800);
    assertThat(Invocation.of("plot", run(), "--width", "8.5", "--out", "x.pdf").err())
        .contains("Write it with its unit");
  }

  @Test
  void theMethodsParagraphComesFromTheRun() {
    Path run = SameCodeRuns.FIRST;

    assertThat(Invocation.of("show", run, "--methods", "--format", "latex").out())
        .contains(
            "ML-KEM-768 and X25519",
            "AMD EPYC with 2 cores",
            "17.0.15",
            "bc 1.87",
            "(7 a case)",
            "95\\% interval");
    assertThat(Invocation.of("show", run.resolve("results.csv"), "--methods").err())
        .contains("Name the run's folder");
  }

  @Test
  void aReportOpensWithConclusions_andLeavesOutChartsThatSayNothing() throws IOException {
    Invocation.of(
        "report", SameCodeRuns.FIRST, SameCodeRuns.SECOND, "--out", folder.resolve("r.md"));
    String report = Files.readString(folder.resolve("r.md"));

    assertThat(report.substring(report.indexOf("## ")))
        .startsWith("## Conclusions\n\n- This is probably the machine");
    assertThat(folder.resolve("r-images").toFile().list())
        .contains("time.png", "ratio.png")
        .doesNotContain("correlation.png", "scatter.png", "throughput.png", "totals.png");
  }
}
