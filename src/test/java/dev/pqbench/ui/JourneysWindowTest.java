package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.formdev.flatlaf.FlatClientProperties;
import dev.pqbench.app.RecentRun;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Rows;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JProgressBar;
import javax.swing.JTable;
import javax.swing.JTextArea;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What users mostly do, by real keys and clicks. */
class JourneysWindowTest extends WindowTestBase {
  private Hands hands;

  @BeforeEach
  void sitDown() {
    CutOff.resize(user, 1366, 768);
    hands = new Hands(user);
  }

  @AfterEach
  void getUp() {
    hands.close();
  }

  @Test
  void oneAlgorithm_overPayloadsWithTheGcProfiler_endsInCurvesAndACsv() throws IOException {
    hands.click("One algorithm");
    user.sees("3 cases,");
    hands.control(KeyEvent.VK_F);
    hands.awaitsFocus("Search: Algorithm");
    hands.type("aes-256-gcm");
    hands.press(KeyEvent.VK_DOWN);
    hands.awaitsFocus("Algorithm");
    hands.press(KeyEvent.VK_SPACE);
    hands.click("decrypt");
    hands.fill("Payload sizes", "64, huge");
    user.sees("'huge' is not a size");
    assertThat(outline("Payload sizes")).isEqualTo("error");
    hands.fill("Payload sizes", "64, 4KiB");
    assertThat(outline("Payload sizes")).isNull();
    hands.click("Smoke");
    hands.click("gc");
    user.sees("2 cases,");
    hands.control(KeyEvent.VK_ENTER);

    user.seesFigure("Cost against payload: AES-256-GCM");
    List<String> csv = Files.readAllLines(onlyRun().resolve("results.csv"));
    assertThat(csv.get(0))
        .endsWith(",gc_alloc_rate_mb_per_s,gc_alloc_bytes_per_op,gc_count,gc_time_ms");
    assertThat(csv.get(2)).startsWith("AES-256-GCM,encrypt,4096,").matches(".*(,[\\d.]+){4}");
    assertThat(onlyRun().resolve("charts/time.png")).isNotEmptyFile();
    assertThat(names("Series", "Series"))
        .singleElement()
        .asString()
        .matches("AES-256-GCM · .*\\d\\d:\\d\\d");

    hands.tab("Profile");
    hands.click("Allocation");
    user.sees("No samples of this were taken");
    hands.tab("Details");
    assertThat(user.sees("JVM flags")).contains("--profiler gc");
    hands.tab("Run");
    hands.tab("Log");
    assertThat(user.sees("AES-256-GCM encrypt")).containsPattern("(?m)^\\d\\d:\\d\\d:\\d\\d  ");
    user.sees("2 of 2 cases finished");
    hands.tab("Home");
    user.seesColumn("Recent runs", "Cases", "2");
    assertThat(names("Recent runs", "Run")).singleElement().asString().startsWith("AES-256-GCM · ");
    assertThat(CutOff.onLaptops(user)).isEmpty();
  }

  @Test
  void twoAlgorithms_announceTheirEndOnAnotherScreen_andHaveAVerdict() {
    hands.click("Two algorithms");
    hands.click("keygen");
    hands.click("decapsulate");
    hands.click("Quick");
    user.sees("2 cases,");
    hands.click("Start");
    user.find(JButton.class, "Stop");
    hands.tab("Home");
    user.sees("A run is under way");

    JButton news =
        user.find(
            JButton.class,
            "the news",
            one -> one.getText().startsWith("Finished: X25519, ML-KEM-768 · "));
    hands.click(Driver.read(news::getText));
    assertThat(user.sees("Encapsulate on Bouncy Castle")).contains("ML-KEM-768", "X25519");
    user.seesFigure("Time per call");
    hands.tab("Compare");
    user.seesColumn("Comparisons", "Case", "ML-KEM-768");
    user.seesColumn("Comparisons", "Baseline", "X25519");
    hands.tab("Run");
    user.sees("2 of 2 cases finished");
    assertThat(CutOff.onLaptops(user)).isEmpty();
  }

  @Test
  void allAlgorithms_stopLeavesNoProcess_andResumeCarriesOn() throws IOException {
    hands.click("All algorithms");
    hands.click("Smoke");
    hands.click("Start");
    awaitChild();
    JProgressBar first = user.find(JProgressBar.class, "Progress");
    Driver.until("some progress", () -> first.getValue() > 0);
    CutOff.resize(user, 900, 600);
    assertThat(CutOff.now(user)).noneMatch(cut -> cut.contains("Button"));
    hands.click("Stop");

    user.sees("Stopped.");
    assertThat(children()).isEmpty();
    assertThat(RunFiles.read(onlyRun()).info().plan().request().subjects().all()).isTrue();
    assertThat(CutOff.onLaptops(user)).isEmpty();
    int reached = Driver.read(first::getValue);

    hands.click("Resume");
    awaitChild();
    JProgressBar second = user.find(JProgressBar.class, "Progress");
    assertThat(Driver.read(second::getValue)).isGreaterThanOrEqualTo(reached);
    hands.control(KeyEvent.VK_Q);
    hands.click("Keep running");
    user.find(JButton.class, "Stop");
    user.askToClose();
    hands.click("Stop and quit");
    user.awaitClosed();
    assertThat(children()).isEmpty();
    assertThat(RecentRun.under(results())).singleElement().matches(run -> !run.complete());
  }

  @Test
  void twoCsvFiles_standSideBySide_andCompareSavesItsRatiosWithTheTimes() throws IOException {
    hands.click("Graph results");
    for (Path run : List.of(signers("before", 1), signers("after", 2))) {
      hands.click("Add File…");
      hands.pick(run.resolve("results.csv"));
      user.find(
          JTable.class, "its series", one -> Driver.rowOf(one, run.getFileName().toString()) >= 0);
    }
    hands.click("Add File…");
    hands.pick(home.resolve("after"));

    user.sees("sign on Bouncy Castle: after takes 2.0 times as long as before");
    Driver.settle();
    user.seesColumn("Series", "Series", "before", "after");
    hands.tab("Compare");
    user.seesColumn("Comparisons", "Verdict", "slower", "slower");
    hands.click("Save Graph…");
    hands.click("SVG");
    hands.click("Save…");
    hands.pick(home.resolve("ratios"));
    user.sees("Saved ratios.svg");
    assertThat(home.resolve("ratios.svg")).content().contains("Time relative to the baseline");

    hands.click("Export Table…");
    hands.click("Save…");
    hands.pick(home.resolve("ratios"));
    user.sees("Saved ratios.csv");
    List<String> csv = Files.readAllLines(home.resolve("ratios.csv"));
    assertThat(csv.get(0)).contains("Ratio", "Time (µs)", "Against (µs)");
    assertThat(csv.get(1)).contains("slower").containsPattern(",1800,900,");
  }

  @Test
  void theReferenceRun_answersOnOneScreen_andItsExportsAreWhatIsShown() throws IOException {
    hands.click("Reference results");
    user.seesFigure("Time per call");
    hands.click("Save Graph…");
    user.sees("pages, and the PDF has them all");
    hands.click("Save…");
    hands.pick(home.resolve("all"));
    user.sees("Saved all.pdf");
    try (PDDocument all = Loader.loadPDF(home.resolve("all.pdf").toFile())) {
      assertThat(all.getPages())
          .hasSizeGreaterThan(1)
          .allSatisfy(
              page -> {
                assertThat(page.getMediaBox().getWidth() / 72 * 2.54).isCloseTo(12, within(0.01));
                assertThat(page.getMediaBox().getHeight() / 72 * 2.54).isLessThanOrEqualTo(19);
              });
    }

    hands.fill("Search the rows", "verify");
    user.sees("Falcon-512 verifies 1.76 times as fast as ECDSA-P256");
    hands.click("Kind of chart");
    Driver.settle();
    assertThat(
            Driver.read(
                () ->
                    Driver.showing()
                        .filter(one -> one instanceof JMenuItem && !one.isEnabled())
                        .map(Component::getName)
                        .toList()))
        .containsExactlyInAnyOrder("Cost against payload", "Time over runs");
    hands.click("Time against size");
    JComponent figure = user.seesFigure("Time against size");
    Driver.settle();
    int height = Driver.read(figure::getHeight);
    hands.control(KeyEvent.VK_EQUALS);
    Driver.until("a larger chart", () -> figure.getHeight() > height * 1.2);
    hands.click("Fit the pane");
    Driver.until("the chart as it was", () -> figure.getHeight() == height);

    hands.control(KeyEvent.VK_S);
    hands.fill("Title", "Small and fast");
    hands.fill("Width", "14cm");
    hands.click("Caption in the figure");
    user.sees("14.0 by");
    hands.click("Save…");
    hands.pick(home.resolve("front"));
    user.sees("Saved front.pdf");
    try (PDDocument front = Loader.loadPDF(home.resolve("front.pdf").toFile())) {
      assertThat(new PDFTextStripper().getText(front))
          .contains("Small and fast", "Post-quantum front: Falcon-512")
          .doesNotContain("Lower left");
    }

    hands.tab("Table");
    hands.header("Results", "Output");
    hands.click("Columns");
    hands.click("Alloc/op");
    hands.press(KeyEvent.VK_ESCAPE);
    hands.click("Export Table…");
    hands.click("LaTeX");
    hands.fill("Caption", "Verifying");
    hands.click("Save…");
    hands.pick(home.resolve("sizes"));
    user.sees("Saved sizes.tex");
    assertThat(home.resolve("sizes.tex"))
        .content()
        .contains("\\caption{Verifying.}", "Output")
        .containsSubsequence("Ed25519 &", "RSA-2048 &", "Falcon-512 &", "ML-DSA-44 &")
        .doesNotContain("Alloc/op", "ML-KEM");
  }

  @Test
  void aServicesJobIsAddedWithTheForm_andItsTextKeepsItsComments() {
    hands.click("Plan a migration");
    user.sees("Still to be measured: Connections");
    hands.choose("Rate", "100/s");
    hands.click("Add a job");
    hands.awaitsFocus("Name of the job");
    hands.type("Logins");
    hands.choose("Kind of job", "Tokens");
    hands.choose("Today", "jwt:RS256");
    hands.choose("Add a candidate", "jwt:ML-DSA-65");
    hands.choose("Side of the job", "signer");
    hands.fill("Rate, as text", "fast");

    user.sees("'fast' is not a rate");
    user.sees("Still to be measured: Connections");
    assertThat(outline("Rate")).isEqualTo("error");
    hands.fill("Rate, as text", "50/s");
    user.sees("Connections, Access tokens and Logins");
    JTextArea text = user.find(JTextArea.class, "Service");
    assertThat(Driver.<String>read(text::getText))
        .contains("# TLS 1.3 with two certificates.", "rate  = 100/s\n", "# bytes of claims")
        .endsWith(
            "[Logins]\ntoday = jwt:RS256\nrate = 50/s\ncandidates = jwt:ML-DSA-65\nside = signer\n");
  }

  private Path signers(String name, double factor) {
    return Rows.saved(
        home.resolve(name),
        Rows.of("ML-DSA-65").near(900_000 * factor),
        Rows.of("Ed25519").near(50_000 * factor));
  }

  private List<String> names(String table, String column) {
    JTable found = user.find(JTable.class, table);
    return Driver.read(() -> Driver.column(found, column));
  }

  private Object outline(String field) {
    JComponent found = user.find(JComponent.class, field, one -> field.equals(one.getName()));
    return Driver.read(() -> found.getClientProperty(FlatClientProperties.OUTLINE));
  }

  private void awaitChild() {
    user.find(JButton.class, "Stop");
    Driver.until("a child JVM", () -> !children().isEmpty());
  }

  private static List<String> children() {
    return ProcessHandle.current()
        .descendants()
        .flatMap(child -> child.info().command().stream())
        .filter(command -> command.contains("java"))
        .toList();
  }
}
