package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.app.Reports;
import dev.pqbench.common.BadInputException;
import dev.pqbench.compare.Baseline;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SampleRun;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportCommandTest {
  private static final String MARKUP = "<b id=\"x\">*a*|[l](u) {{title}}";

  @TempDir Path folder;

  @Test
  void htmlIsOneFile_withConclusionsFirstAndTheCommandLast() throws IOException {
    String html =
        report(
            "r.HTML",
            Rows.saved(
                folder.resolve("run"),
                Rows.of("ML-KEM-768").operation("keygen").means(100e3, 110e3, 93e3, 122e3, 100e3),
                Rows.of("X25519").operation("keygen").means(106e3, 117e3, 96.5e3, 131e3, 104e3),
                Rows.of("HQC-1").operation("keygen").failed()));
    assertThat(found(html, "<h2>(.*?)</h2>"))
        .containsExactly(
            "Conclusions",
            "Findings",
            "Environment",
            "Method",
            "Results",
            "Descriptive statistics",
            "Sizes",
            "Comparisons",
            "Checks",
            "Charts",
            "Repeat this run");
    assertThat(html)
        .contains(
            "<li>ML-KEM-768 makes keys 1.056 times as fast as X25519 on Bouncy Castle",
            "<h3>ML-KEM</h3>",
            "<td class=\"number\">1,184 B</td>",
            "<td class=\"number\">11.3 µs</td>", // The standard deviation of ML-KEM's five forks.
            "1 of 1 correctness check passed (100%). 2 of 3 cases gave a figure (66%).",
            "<td>boom</td>",
            "<pre><code>pqbench run ML-KEM-768</code></pre>");
    assertThat(found(html, "(?:src|href)=\"(.{1,22})"))
        .contains("data:image/svg+xml;bas")
        .allMatch(link -> link.startsWith("#") || link.startsWith("data:"));
  }

  @Test
  void markdownLinksToPicturesThatExist_andNamesStayText() throws IOException {
    String markdown = report("my (1).md", withMarkup());
    List<String> links = found(markdown, "(?m)^!\\[.*]\\((.*)\\)$");
    assertThat(links).contains("my%20%281%29-images/time.png");
    for (String link : links) {
      Path picture = folder.resolve(URI.create(link).getPath());
      assertThat(ImageIO.read(picture.toFile()).getWidth()).isPositive();
    }
    assertThat(markdown)
        .doesNotContain("<b", "*a*", "[l](")
        .contains("&lt;b id=\"x\"&gt;\\*a\\*\\|\\[l\\](u)", "\n- 1\\. op: ", "`--effort standard`");
  }

  @Test
  void namesStayTextInHtml() throws IOException {
    assertThat(report("r.html", withMarkup()))
        .doesNotContain("<b id")
        .contains(
            "&lt;b id=&quot;x&quot;&gt;*a*|[l](u) {{title}}", "<code>--effort standard</code>");
  }

  @Test
  void severalFilesAreComparedWithTheFirst() throws IOException {
    String html =
        report(
            "r.html",
            Rows.saved(folder.resolve("old"), Rows.of("A").near(100)),
            Rows.saved(folder.resolve("new"), Rows.of("A").jvm("Zulu 25").near(50)));
    assertThat(html)
        .contains("<h3>Against old</h3>", "A sign on Bouncy Castle: new is ", "The JVM differs");
  }

  @Test
  void aRunWithoutFiguresStillGetsItsReport() throws IOException {
    assertThat(report("r.html", Rows.saved(folder.resolve("run"), Rows.of("A").failed())))
        .contains(
            "No case has a figure.", "0 of 1 case gave a figure (0%)", "Charts that were not drawn")
        .doesNotContain("<img");
  }

  @ParameterizedTest
  @ValueSource(strings = {"r.pdf", "html"})
  void anotherKindOfFileIsRefused(String name) {
    Invocation report = Invocation.of("report", withMarkup(), "--out", folder.resolve(name));
    assertThat(report.status()).isEqualTo(2);
    assertThat(report.err()).contains("end the name with .html or .md");
    assertThat(folder.resolve(name)).doesNotExist();
  }

  @Test
  void tooManyCasesAreRefused() {
    ResultFile huge = ResultFile.of("huge", Collections.nCopies(10_001, Rows.of("A").means(1)));
    assertThatThrownBy(
            () -> Reports.write(List.of(huge), Baseline.CLASSICAL, folder.resolve("r.html")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("--algorithm");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theHomeFolderStaysOutOfTheCommandsForAForecast(boolean forecasts) throws IOException {
    List<Row> rows = new ArrayList<>();
    rows.add(SampleRun.row("ML-DSA-65", Operation.SIGN, 1024L, "average", Status.OK, "", 1e6));
    for (long size : forecasts ? List.of(64L, 256L, 1024L, 4096L) : List.<Long>of()) {
      rows.add(
          SampleRun.row("SHA-256", Operation.HASH, size, "average", Status.OK, "", 3.0 * size));
    }
    Rows.saved(folder.resolve("run"), rows.toArray(Row[]::new));

    assertThat(report("r.html", folder.resolve("run")))
        .contains("--jvm ~/jdks/17")
        .doesNotContain(System.getProperty("user.home") + "/jdks");
  }

  private Path withMarkup() {
    return Rows.saved(
        folder.resolve("run"),
        Rows.of(MARKUP).operation("1. op").means(100),
        Rows.of("B").operation("1. op").provider(MARKUP).jvm(MARKUP).means(200),
        Rows.of("C").operation(MARKUP).param(MARKUP, MARKUP).failed());
  }

  private String report(String name, Path... runs) throws IOException {
    List<Object> words = new ArrayList<>(List.of("report", "--out", folder.resolve(name)));
    words.addAll(List.of(runs));
    Invocation report = Invocation.of(words.toArray());
    assertThat(report.status()).as(report.err()).isZero();
    return Files.readString(folder.resolve(name));
  }

  private static List<String> found(String text, String regex) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
