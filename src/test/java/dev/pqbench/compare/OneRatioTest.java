package dev.pqbench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.app.ChartFactory;
import dev.pqbench.app.PrintedWidths;
import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.ChartOptions;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.plan.Plan;
import dev.pqbench.pqc.totals.TotalResults;
import dev.pqbench.report.RatioText;
import dev.pqbench.report.document.MarkdownReport;
import dev.pqbench.report.document.Report;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.run.GroupStanding;
import dev.pqbench.run.RoundSchedule;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A pair has one ratio in every place. With 18 cases, the baseline takes turns in two groups. */
class OneRatioTest {
  private static final String OTHERS = "ML-DSA Falcon SLH-DSA --every-set --op verify";
  private static final Plan PLAN = Plans.of("ECDSA-P256 " + OTHERS);
  private static final ResultFile RUN = results(PLAN);
  private static final List<Comparison> COMPARED = compare(RUN, null);

  @TempDir Path folder;

  @Test
  void theBaselineIsInSeveralGroups_soNoRatioIsThatOfTheTwoTimes() {
    assertThat(PLAN.cases()).hasSize(18);
    assertThat(PLAN.groups()).hasSize(2).allMatch(group -> group.cases().contains(0));
    assertThat(COMPARED).hasSize(17).allMatch(one -> one.differsFromMeasured(Metric.MEAN));
  }

  @Test
  void aTotalOfOneOperation() {
    TotalResults totals = new TotalResults(List.of(RUN));

    assertThat(totals.files().get(0).rows().stream().flatMap(row -> totals.ratioOf(row).stream()))
        .containsExactlyElementsOf(
            COMPARED.stream()
                .map(one -> new TotalResults.Ratio(ratio(one), "ECDSA-P256"))
                .toList());
  }

  @Test
  void theCharts() {
    for (Comparison one : COMPARED) {
      assertThat(tip(ChartKind.RATIO, one))
          .contains(
              AxisUnit.RATIO.exact(ratio(one)),
              AxisUnit.RATIO.exact(Objects.requireNonNull(one.low())),
              one.verdict().id());
      assertThat(tip(ChartKind.TOTALS, one))
          .contains(
              "corrected " + AxisUnit.RATIO.format(ratio(one)) + " to " + one.baselineLabel());
    }
  }

  @Test
  void theAdvice() {
    Invocation advice = Invocation.of("advise", saved(), "--side", "verifier", "--format", "csv");

    for (Comparison one : COMPARED) {
      assertThat(advice.out().lines().filter(line -> line.contains("," + one.label() + ",")))
          .singleElement()
          .asString()
          .contains("," + ratio(one) + ",");
    }
  }

  @Test
  void thePrecision() {
    double[] widest = new double[PLAN.groups().size()];
    for (Comparison one : COMPARED) {
      int group = Objects.requireNonNull(one.row().forks().get(0).group());
      widest[group] = Math.max(widest[group], Objects.requireNonNull(one.high()) / ratio(one) - 1);
    }
    SavedRun run =
        MadeUpRun.of(Plans.of("ECDSA-P256 " + OTHERS + " --precision 1%"), index -> false);

    assertThat(
            RoundSchedule.standings(run, new PrintedWidths()).stream()
                .mapToDouble(GroupStanding::reach)
                .toArray())
        .containsExactly(widest, within(1e-12));
  }

  @Test
  void theReport() {
    String report = report(RUN);

    for (Comparison one : COMPARED) {
      assertThat(
              report
                  .lines()
                  .filter(
                      line ->
                          line.contains("| " + one.label() + " ") && line.contains("ECDSA-P256")))
          .singleElement()
          .asString()
          .contains(
              RatioText.ratio(ratio(one)),
              RatioText.range(
                  Objects.requireNonNull(one.low()), Objects.requireNonNull(one.high())),
              one.verdict().id());
    }
  }

  @Test
  void aReportCountsItsComparisonsOneWay_whereTheClassicalSchemeIsNotTheFirst() {
    String report = report(results(Plans.of(OTHERS + " ECDSA-P256")));

    assertThat(
            Pattern.compile("\\d+ comparisons with[^:]*:[^.]*")
                .matcher(report)
                .results()
                .map(MatchResult::group))
        .containsExactly("17 comparisons with their baselines on Bouncy Castle 1.87: 17 faster");
    assertThat(report.split("The other 16 are faster than ECDSA-P256", -1)).hasSize(3);
  }

  @Test
  void anotherBaselineLeavesAPairItsInterval() {
    ResultFile run = results(Plans.of("ML-DSA-65 ECDSA-P256 ML-KEM-768 X25519 Falcon-512"));
    Comparison usual = compare(run, null).get(0);

    for (String baseline : List.of("classical", "ECDSA-P256")) {
      Comparison inverse = compare(run, Baseline.parse(baseline)).get(0);
      assertThat(inverse.row()).isEqualTo(usual.baseline());
      assertThat(inverse.low()).isCloseTo(1 / Objects.requireNonNull(usual.high()), within(1e-12));
    }
  }

  private Path saved() {
    RunFiles.write(folder, MadeUpRun.of(PLAN, index -> false));
    return folder;
  }

  private static ResultFile results(Plan plan) {
    return MadeUpRun.of(plan, index -> false).resultsIn(Path.of("run"));
  }

  private static List<Comparison> compare(ResultFile run, @Nullable Baseline baseline) {
    return Comparer.compare(List.of(run), CompareOptions.DEFAULT.against(baseline));
  }

  private static String report(ResultFile run) {
    return MarkdownReport.of(
        Report.of(List.of(run), Baseline.CLASSICAL, List.of(), List.of()),
        picture -> Path.of("none"));
  }

  private static String tip(ChartKind kind, Comparison one) {
    return ChartFactory.of(List.of(RUN), ChartOptions.of(kind)).panels().get(0).tips().stream()
        .filter(tip -> one.row().equals(tip.row()))
        .flatMap(tip -> tip.lines().stream())
        .collect(Collectors.joining("\n"));
  }

  private static double ratio(Comparison one) {
    return Objects.requireNonNull(one.ratio());
  }
}
