package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.charts.ChartKind;
import dev.pqbench.common.Versions;
import dev.pqbench.results.Row;
import dev.pqbench.testing.Exchanges;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SameCodeRuns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import javax.swing.JComponent;
import javax.swing.JProgressBar;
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
    user.sees("ML-KEM-768 is faster; X25519 takes");
    user.tab("Compare");
    user.seesColumn("Comparisons", "Baseline", "X25519", "X25519", "ECDSA-P256");
    user.choose("Baseline", "The first one listed");
    user.seesColumn(
        "Comparisons", "Baseline", "ML-KEM-768", "ML-KEM-768", "ML-KEM-768", "ML-KEM-768");

    user.tab("Table");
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
    user.click("Save Graph…");
    user.pick(home.resolve("chart.svg"));
    user.sees("Saved chart.svg");
    assertThat(home.resolve("chart.svg"))
        .content()
        .contains("ML-KEM-768")
        .doesNotContain("ML-DSA-65");

    user.click("Export CSV…");
    user.pick(home.resolve("ratios.csv"));
    user.sees("Saved ratios.csv");
    assertThat(home.resolve("ratios.csv")).content().contains("ratio_low", "faster");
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
    user.sees("Ed25519, sign: a call takes");
    user.sees("Could not be opened again: " + gone);
  }

  @Test
  void slowWorkHidesTheOldAnswerBehindABusySign() {
    Row[] rows =
        LongStream.rangeClosed(1, 4)
            .mapToObj(i -> Rows.of("SHA-256").operation("hash").payload(64 * i).means(1000.0 * i))
            .toArray(Row[]::new);
    add(Rows.saved(home.resolve("sweep"), rows));
    JComponent old = user.seesFigure("Time per call");

    user.choose("Kind of chart", ChartKind.LOSS.title());
    user.find(JProgressBar.class, "Working");
    assertThat(Driver.read(old::isShowing)).isFalse();
    user.seesFigure("Loss of the neural forecast");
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
