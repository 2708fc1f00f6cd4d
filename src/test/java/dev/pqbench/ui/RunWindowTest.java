package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.charts.Theme;
import dev.pqbench.common.Units;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.report.RatioText;
import dev.pqbench.results.Row;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.UserJars;
import dev.pqbench.ui.view.ChartView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javax.swing.JButton;
import javax.swing.JTable;
import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;

/** Real runs, started from the window. */
class RunWindowTest extends WindowTestBase {
  @Test
  void twoJmhJars_areListedRunAndCompared() throws Exception {
    Path before = UserJars.write(home.resolve("before.jar"), 1000);
    Path after = UserJars.write(home.resolve("after.jar"), 2000);
    user.click("Your JMH jars");
    user.sees("Add at least one jar.");
    user.click("Add jar…");
    user.pick(before, after);
    user.type("Patterns", "allocate");
    user.seesColumn("Benchmarks", "jar", "before", "after");
    user.seesColumn(
        "Benchmarks",
        "benchmark",
        "UserBenchmarks.Sized.allocate",
        "UserBenchmarks.Sized.allocate");
    user.type("Parameters", "factor=3");
    user.type("Label", "v2");
    user.click("Smoke");
    user.sees("2 cases,");
    user.click("Start");

    user.seesFigure("factor=3");
    user.tab("Compare");
    user.seesColumn("Comparisons", "Case", "after");
    assertThat(RunFiles.read(onlyRun()).info().command()).contains("--label v2", "--jmh after=");
  }

  @Test
  void stop_keepsWhatFinished_onDiskAndOnScreen() throws IOException {
    String sizes =
        IntStream.rangeClosed(1, 30).mapToObj(String::valueOf).collect(Collectors.joining(","));
    plan("SHA-256 --no-interleave --payload " + sizes);
    user.sees("30 cases,");
    user.click("Start");
    JTable cases = user.find(JTable.class, "Cases");
    Driver.until("a finished case", () -> !times(cases).isEmpty());
    user.click("Stop");
    user.sees("Stopped.");

    List<String> shown = Driver.read(() -> times(cases));
    assertThat(shown).hasSizeBetween(1, 29);
    assertThat(RunFiles.read(onlyRun()).rows())
        .map(row -> Units.time(Objects.requireNonNull(row.timing().meanNs())))
        .containsExactlyElementsOf(shown);
    assertThat(Files.readAllLines(onlyRun().resolve("results.csv"))).hasSize(1 + shown.size());
    user.sees(shown.size() + " of 30 cases finished");
    user.click("Show results");
    user.sees("cases have finished; if it has stopped, Resume run (on Home) does the rest");
    user.tab("Table");
    user.seesColumn("Results", "Time", shown.toArray(String[]::new));
  }

  @Test
  void afterTheFirstRound_theChartAndTheTableAreWholeAndRough() throws IOException {
    plan("SHA-256 --payload 1,2 --forks 500");
    user.sees("2 cases,");
    user.menu("Dark theme");
    user.click("Start");

    ChartView chart = user.find(ChartView.class, "Times so far");
    assertThat(Driver.read(chart::figure)).extracting("theme").isEqualTo(Theme.DARK);
    assertThat(Driver.read(() -> chart.getAccessibleContext().getAccessibleDescription()))
        .contains("2 cases measured with a warning: more rounds are due");
    user.find(JButton.class, "Show results");
    user.click("Stop");

    user.sees("0 of 2 cases finished, 2 rough");
    user.seesColumn("Cases", "State", "rough", "rough");
    Comparison saved = Comparer.family(RunFiles.read(onlyRun()).results("")).get(0);
    String forks = String.valueOf(saved.row().forks().size());
    user.seesColumn("Cases", "Forks", forks, forks);
    user.seesColumn("Cases", "Ratio", "", RatioText.ratio(saved.ratio()));
    user.menu("Home");
    user.seesColumn("Recent runs", "Cases", "0 of 2 finished, 2 rough");
  }

  @Test
  void trainingWaitsForARunToEnd() {
    Row[] rows =
        LongStream.rangeClosed(1, 4)
            .mapToObj(i -> Rows.of("SHA-256").operation("hash").payload(64 * i).means(1000.0 * i))
            .toArray(Row[]::new);
    add(Rows.saved(home.resolve("sweep"), rows));
    user.seesFigure("Cost against payload");
    user.menu("Set up");
    plan("SHA-256 --payload 1 --forks 500");
    user.sees("1 case,");
    user.click("Start");
    user.find(JButton.class, "Stop");

    user.menu("Results");
    user.tab("Forecast");
    user.choose("Part of the forecast", "Neural training loss");
    user.sees("This waits until the run has ended");
    user.menu("Stop the run");
    user.menu("Results");
    user.seesFigure("Loss of the neural forecast");
  }

  @Test
  void aRunThatIsOutOfTime_saysSo_andOffersToGoOn() {
    plan("SHA-256 --payload 1 --precision 0.001% --max-time 1s");
    user.sees("1 case,");
    user.click("Start");

    user.sees("Out of time.");
    user.sees("0 of 1 group reached ± 0.001%");
    user.find(JButton.class, "Resume");
    user.menu("Home");
    user.seesColumn("Recent runs", "Cases", "1, with rounds left");
  }

  private static List<String> times(JTable cases) {
    return Driver.column(cases, "Time per call").stream().filter(time -> !time.isEmpty()).toList();
  }

  private void plan(String options) {
    user.click("Presets");
    user.sees("54 cases,");
    JTextArea plan = user.find(JTextArea.class, "Plan");
    Driver.act(() -> plan.setText(options + " --provider jdk --effort smoke " + Plans.C1_ONLY));
  }
}
