package dev.pqbench.studies.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pqbench.charts.ChartFixtures;
import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.Svg;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Mark;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.testing.SampleRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HeldOutChartTest {
  private static Row sized(String algorithm, Operation operation, long size, double ns) {
    return SampleRun.row(algorithm, operation, size, "average", Status.OK, "", ns);
  }

  private static Row hash(long size, double ns) {
    return sized("SHA-256", Operation.HASH, size, ns);
  }

  /** On a line, but for 1 KiB, which took twice as long. */
  private static final Row[] ROWS = {
    hash(64, 1640),
    hash(256, 3560),
    hash(1024, 22_480),
    hash(4096, 41_960),
    ChartFixtures.of("Ed25519", Operation.SIGN, 5e4)
  };

  private static Mark.Point at1KiB(Chart chart) {
    return chart.panels().get(0).tips().get(2).at();
  }

  @Test
  void predicted_showsThePredictionThatDidNotSeeItsSize() {
    Chart chart = ChartFixtures.draw(ChartKind.PREDICTED, ROWS);

    assertThat(at1KiB(chart).x()).isCloseTo(11_240, withinPercentage(2));
    assertThat(at1KiB(chart).y()).isCloseTo(22_480, withinPercentage(2));
    assertThat(String.join(" ", chart.caption())).contains("Not modelled: 1 case of Ed25519.");
  }

  @Test
  void residuals_arePercentOfTheMeasurement() {
    Chart chart = ChartFixtures.draw(ChartKind.RESIDUALS, ROWS);

    assertThat(at1KiB(chart).x()).isEqualTo(1024);
    assertThat(at1KiB(chart).y()).isCloseTo(50, within(1.0));
  }

  @ParameterizedTest
  @EnumSource(names = {"PREDICTED", "RESIDUALS"})
  void everyCipherAndHash_noTextIsClippedOrOverlaps(ChartKind kind) throws Exception {
    List<Row> rows = new ArrayList<>();
    Random random = new Random(1);
    for (Algorithm algorithm : Catalog.algorithms()) {
      for (Operation operation : algorithm.defaultOperations()) {
        if (algorithm.isDefault() && !algorithm.hasKeyPair()) {
          for (long size : new long[] {0, 64, 1024, 1 << 20}) {
            double ns = (900 + 9.0 * size) * (1 + random.nextDouble() / 5);
            rows.add(sized(algorithm.name(), operation, size, ns));
          }
        }
      }
    }

    Svg svg = Svg.of(ChartFixtures.draw(kind, rows.toArray(Row[]::new)));

    assertThat(svg.texts()).hasSizeGreaterThan(30);
    assertThat(svg.layoutFaults()).isEmpty();
  }
}
