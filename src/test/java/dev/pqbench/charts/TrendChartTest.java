package dev.pqbench.charts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.app.ChartFactory;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.compare.Trend;
import dev.pqbench.results.ReferenceSummary;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.testing.Rows;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A case over runs, on a machine whose speed is known. */
class TrendChartTest {
  private static final ChartOptions TREND = ChartOptions.of(ChartKind.TREND);

  @Test
  void theMachinesDriftIsNoStep_andMoreWorkIs() {
    List<ResultFile> runs =
        List.of(run("a", 1, 1), run("b", 1.1, 1), run("c", 1, 1.2), run("d", 1.1, 1.2));

    List<Trend.Point> points = Trend.of(runs).cases().get(0);
    Panel panel = ChartFactory.of(runs, TREND).panels().get(0);

    assertThat(points)
        .zipSatisfy(
            List.of(1.0, 1.0, 1.2, 1.2),
            (point, work) -> {
              assertThat(point.ns() / points.get(0).ns()).isCloseTo(work, within(0.003));
              assertThat(point.ns())
                  .isStrictlyBetween(point.interval().low(), point.interval().high());
            });
    assertThat(panel.labels())
        .singleElement()
        .extracting(Panel.Label::text)
        .asString()
        .matches("\\+(19\\.9|20\\.\\d)% at c");
  }

  @Test
  void aRunOnAnotherCpuIsNotCorrected_andTheCaptionSaysSo() {
    ReferenceSummary.Source other =
        new ReferenceSummary.Source(1, Rows.SOURCE.jvm(), "Another CPU");
    ResultFile elsewhere =
        Rows.set("c", Rows.of("Ed25519").reference(other, 40_000, 60_000).near(2e5));
    List<ResultFile> runs = List.of(run("a", 1, 1), run("b", 1.1, 1), elsewhere);

    assertThat(Trend.of(runs).cases().get(0))
        .extracting(Trend.Point::corrected)
        .containsExactly(true, true, false);
    assertThat(String.join(" ", ChartFactory.of(runs, TREND).caption()))
        .contains("except for 1 point", "not corrected: the CPUs differ");
  }

  @Test
  void aProviderThatChangesIsOneCase_unlessARunHasSeveral() {
    Row old = Rows.of("A").provider("v1").near(100);
    Row next = Rows.of("A").provider("v2").near(100);

    assertThat(Trend.of(List.of(Rows.set("a", old), Rows.set("b", next))).cases()).hasSize(1);
    assertThat(Trend.of(List.of(Rows.set("a", old, next), Rows.set("b", old, next))).cases())
        .hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 13, 200})
  void noTextIsClippedOrOverlaps(int count) throws Exception {
    List<ResultFile> runs =
        IntStream.range(0, count)
            .mapToObj(at -> run("%08x".formatted(at).repeat(5), 1, at < count / 2 ? 1 : 1.2))
            .toList();

    Svg svg = Svg.of(ChartFactory.of(runs, TREND));

    assertThat(svg.texts()).hasSizeGreaterThan(8);
    assertThat(svg.layoutFaults()).isEmpty();
  }

  private static ResultFile run(String name, double machine, double work) {
    return Rows.set(
        name,
        Rows.of("Ed25519")
            .reference(Math.round(20_000 * machine), Math.round(30_000 * machine))
            .near(1e5 * machine * work));
  }
}
