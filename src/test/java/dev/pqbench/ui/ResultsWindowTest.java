package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.Versions;
import dev.pqbench.testing.Exchanges;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SameCodeRuns;
import dev.pqbench.ui.view.ChartView;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.HierarchyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.swing.JComponent;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;

/** The answer above the chart, finding rows, and what leaves the window. */
class ResultsWindowTest extends WindowTestBase {
  private Path mixed() {
    return Rows.saved(
        home.resolve("mixed"),
        Rows.of("ML-KEM-768").operation("keygen").near(50_000),
        Rows.of("ML-KEM-1024").operation("keygen").near(80_000),
        Rows.of("ML-DSA-65").operation("keygen").near(300_000),
        Rows.of("X25519").operation("keygen").near(100_000),
        Rows.of("ECDSA-P256").operation("keygen").near(150_000));
  }

  @Test
  void twoRunsOfTheSameCode_startWithAWarningOfTheMachine() {
    add(SameCodeRuns.FOLDER.toAbsolutePath());

    user.seesColumn("Series", "Series", "first", "second");
    JTextArea warning = user.find(JTextArea.class, "Warning on the answer");
    JTextArea answer = user.find(JTextArea.class, "Answer");
    assertThat(user.sees("machine, and not the code")).startsWith("This is probably the machine");
    assertThat(Driver.read(warning::getY)).isLessThan(Driver.read(answer::getY));
  }

  @Test
  void eachSchemeMeetsTheClassicalOneOfItsJob_andFamiliesFilter() {
    add(mixed());
    user.sees("ML-KEM-768 makes keys 2.0 times as fast as X25519");
    user.tab("Compare");
    user.seesColumn("Comparisons", "Baseline", "X25519", "X25519", "ECDSA-P256");
    user.choose("Baseline", "The first one listed");
    user.seesColumn(
        "Comparisons", "Baseline", "ML-KEM-768", "ML-KEM-768", "ML-KEM-768", "ML-KEM-768");

    user.tab("Table");
    user.type("Search the rows", "signatures");
    user.seesColumn("Results", "Algorithm", "ML-DSA-65", "ECDSA-P256");
    user.type("Search the rows", "kyber x25519, dilithium");
    user.seesColumn("Results", "Algorithm", "ML-KEM-768", "ML-KEM-1024", "ML-DSA-65", "X25519");
    user.press("Filters", "Classical");
    user.press("Filters", "ML-KEM");
    user.seesColumn("Results", "Algorithm", "ML-DSA-65");
  }

  @Test
  void aMarkLeadsToItsRow() {
    add(mixed());

    assertThat(user.clickMark("ML-DSA-65")).containsPattern("Mean: (299|300)\\.?\\d* µs");
    JTable table = user.find(JTable.class, "Results");
    Driver.until("its row is selected", () -> table.getSelectedRow() == 2);
  }

  @Test
  void aChartTakesItsPlaceAtOnce_andDoesNotJumpAsTheAnswerWraps() {
    Set<Integer> heights = ConcurrentHashMap.newKeySet();
    AWTEventListener resized =
        event -> {
          if (event.getID() == HierarchyEvent.ANCESTOR_RESIZED
              && event.getSource() instanceof ChartView view
              && view.isShowing()
              && ((HierarchyEvent) event).getChanged() instanceof JScrollPane pane
              && pane.getViewport().getView() == view) {
            heights.add(pane.getHeight());
          }
        };
    Toolkit toolkit = Toolkit.getDefaultToolkit();
    toolkit.addAWTEventListener(resized, AWTEvent.HIERARCHY_BOUNDS_EVENT_MASK);
    try {
      add(mixed());
      user.seesFigure("Time per call");
      Driver.settle();
    } finally {
      toolkit.removeAWTEventListener(resized);
    }

    assertThat(heights).hasSize(1);
  }

  @Test
  void aForeignParameterIsAFilterAndABaseline() throws IOException {
    add(
        Files.writeString(
            home.resolve("jmh.csv"),
            "Benchmark,Score,Unit,Param: size\na.B.sort,1,us/op,10\na.B.sort,4,us/op,20\na.B.sort,8,us/op,30\n"));
    user.tab("Compare");
    user.choose("Baseline", "size: 20");
    user.seesColumn("Comparisons", "Ratio", "0.250", "2.00");
    user.press("Filters", "30");
    user.seesColumn("Comparisons", "Ratio", "0.250");
  }

  @Test
  void savingAndCopyingFollowTheFiltersAndTheTabInFront() {
    add(mixed());
    user.seesFigure("Time per call");
    user.tab("Compare");
    user.type("Search the rows", "ML-KEM-768 X25519");
    user.export("Save Graph…", home.resolve("chart.svg"));
    user.sees("Saved chart.svg");
    assertThat(home.resolve("chart.svg"))
        .content()
        .contains("ML-KEM-768")
        .doesNotContain("ML-DSA-65");

    user.click("Export Table…");
    user.click("CSV of all data");
    user.click("Save…");
    user.pick(home.resolve("ratios.csv"));
    user.sees("Saved ratios.csv");
    assertThat(home.resolve("ratios.csv"))
        .content()
        .contains("ratio_low", "faster", "baseline_value");
    user.menu("Copy what is shown");
    user.sees("Copied the comparisons");
    assertThat(Driver.clipboard()).contains("| Verdict");
  }

  @Test
  void openFilesComeBack_withTheirNamesAndTicks_unlessTheyAreGone() throws IOException {
    Path gone = Files.copy(mixed().resolve("results.csv"), home.resolve("gone.csv"));
    add(
        gone,
        home.resolve("mixed/results.csv"),
        Rows.saved(home.resolve("other"), Rows.of("Ed25519").near(1000)));
    user.seesColumn("Series", "Series", "gone.csv", "mixed", "other");
    user.click("More for the series");
    user.click("Copy path");
    assertThat(Driver.clipboard()).isEqualTo(home.resolve("other").toString());
    user.press("Series", "mixed");
    user.sees("6 rows");
    user.quit();
    Files.delete(gone);

    reopen();
    user.menu("Results");
    user.seesColumn("Series", "Series", "mixed", "other");
    user.sees("Ed25519 signs in 1.00 µs");
    user.sees("Could not be opened again: " + gone);
  }

  @Test
  void trainingEndsWhenNobodyWaitsForIt_andHoldsNoChartUp() {
    user.click("Reference results");
    user.seesFigure("Time per call");
    user.tab("Forecast");
    JTable old = user.find(JTable.class, "Modelled costs");

    user.choose("Part of the forecast", "Neural training loss");
    user.find(JProgressBar.class, "Working");
    assertThat(Driver.read(old::isShowing)).isFalse();
    user.click("Cancel");
    user.sees("Cancelled.");
    user.tab("Chart");
    user.tab("Forecast");
    user.find(JProgressBar.class, "Working");
    user.tab("Chart");
    Driver.settle();

    // Had the training gone on to its end, its chart would be there at once.
    user.tab("Forecast");
    user.find(JProgressBar.class, "Working");
    user.tab("Chart");
  }

  @Test
  void aWideOrDisturbedRowIsNotOk_andShowsWhyWhenSelected() {
    add(
        Rows.saved(
            home.resolve("run"),
            Rows.of("Ed25519").near(1000),
            Rows.of("ML-DSA-65").means(1000, 3000, 1500)));
    user.tab("Table");

    user.seesColumn("Results", "Status", "ok", "imprecise");
    user.press("Results", "ML-DSA-65");
    user.sees("This row: its interval is so wide");
  }

  @Test
  void aListKeepsItsNamesInViewWhenZoomed_andAnotherKindStartsAtTheTop() {
    user.click("Reference results");
    JComponent figure = user.seesFigure("Time per call");
    Driver.settle();
    int height = Driver.read(figure::getHeight);

    user.click("Zoom in");
    user.click("Zoom in");
    Driver.act(() -> figure.scrollRectToVisible(new Rectangle(0, 2000, 1, 1)));
    assertThat(Driver.<Integer>read(figure::getHeight)).isGreaterThan(height);
    assertThat(Driver.<Boolean>read(() -> figure.getVisibleRect().width == figure.getWidth()))
        .isTrue();

    user.click("Kind of chart");
    user.click("Throughput");
    user.seesFigure("Throughput");
    assertThat(Driver.<Integer>read(() -> figure.getVisibleRect().y)).isZero();
  }

  @Test
  void adviceTellsAFilterFromAMissingMeasurement() {
    add(Path.of("Benchmark Results", "reference").toAbsolutePath());
    user.tab("Advise");
    user.choose("Side", "Both");
    user.type("Search the rows", "verify");

    user.sees("Signing: the filter hides what was measured");
    assertThat(Driver.read(() -> Driver.showing().map(Component::getName).toList()))
        .doesNotContain("Command");
  }

  @Test
  void noTabCutsOffANumber_inANarrowWindow() {
    Driver.act(() -> user.window().setSize(960, 600));
    add(Exchanges.migration().saved(home.resolve("migration")));
    user.tab("Advise");
    JTable table = user.find(JTable.class, "Key exchange");

    for (String title : List.of("Time", "Bytes", "Latency*")) {
      int needed =
          Driver.read(
              () ->
                  Driver.column(table, title).stream()
                      .mapToInt(table.getFontMetrics(table.getFont())::stringWidth)
                      .max()
                      .orElseThrow());
      assertThat(Driver.read(() -> table.getColumn(title).getWidth()))
          .as(title)
          .isGreaterThanOrEqualTo(needed + 16);
    }
  }

  @Test
  void helpNamesTheVersions() {
    user.menu("About pqbench");
    user.sees(Versions.BUILD.inWords());
    user.click("OK");
  }
}
