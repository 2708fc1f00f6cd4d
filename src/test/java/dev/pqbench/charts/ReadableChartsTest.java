package dev.pqbench.charts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import de.erichseifert.vectorgraphics2d.VectorGraphics2D;
import dev.pqbench.app.ChartFactory;
import dev.pqbench.app.ResultFiles;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Mark;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SameCodeRuns;
import dev.pqbench.testing.SharedData;
import java.awt.Color;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReadableChartsTest {
  private static final Row KEM = ChartFixtures.of("ML-KEM-768", Operation.ENCAPSULATE, 50_000);
  private static final Row CURVE = ChartFixtures.of("X25519", Operation.ENCAPSULATE, 100_000);

  @Test
  void everyWarningOfARowIsMarkedAndNamed() {
    Row busy =
        ChartFixtures.with(
            KEM,
            KEM.where(),
            new Outcome(
                "quick",
                1,
                Status.OK,
                "only 1 of 3 planned forks; the machine was busy, so the time reads high",
                List.of(),
                null,
                null,
                null,
                null,
                null),
            List.of());
    Chart chart = ChartFixtures.draw(ChartKind.TIME, busy, CURVE);

    assertThat(ChartFixtures.rowsOf(chart.panels().get(0)).names())
        .containsExactly("ML-KEM-768 †", "X25519");
    assertThat(ChartFixtures.caption(chart))
        .contains("only 1 of 3 planned forks", "the machine was busy");
    assertThat(chart.legend()).extracting(Panel.Key::name).containsExactly("ML-KEM", "ECDH");
  }

  @Test
  void twoFilesAreGrouped_andNamedByTheirFolders_inColoursThatDifferInGrey() {
    List<Path> files =
        Stream.of(SameCodeRuns.FIRST, SameCodeRuns.SECOND)
            .map(run -> run.resolve("results.csv"))
            .toList();
    Chart chart =
        ChartFactory.of(ResultFiles.open(files, ReadOptions.DEFAULT), ChartOptions.DEFAULT);

    assertThat(chart.legend())
        .extracting(Panel.Key::name)
        .containsExactly("first", "second", "ML-KEM", "ECDH");
    assertThat(ChartFixtures.rowsOf(chart.panels().get(0)).groups()).containsExactly(0, 0, 1, 1);
    assertThat(grey(chart.legend().get(1)) - grey(chart.legend().get(0))).isGreaterThan(60);
  }

  @Test
  void liboqsSignsInThePanelOfOurSmallestPayload() {
    ResultFile theirs =
        ResultFiles.open(SharedData.file("native/liboqs-speed_sig.txt"), ReadOptions.DEFAULT)
            .keeping(
                row ->
                    row.what().algorithm().equals("ML-DSA-65")
                        && row.what().operation().equals("sign"));
    ResultFile ours =
        Rows.set(
            "ours",
            ChartFixtures.sized("ML-DSA-65", Operation.SIGN, 4096L, 9e5),
            ChartFixtures.sized("ML-DSA-65", Operation.SIGN, 64L, 8e5));

    assertThat(ChartFactory.of(List.of(ours, theirs), ChartOptions.DEFAULT).panels())
        .extracting(Panel::title, panel -> ChartFixtures.rowsOf(panel).groups())
        .containsExactly(tuple("sign · 4 KiB", List.of(0)), tuple("sign · 64 B", List.of(0, 0)));
  }

  @Test
  void aSmallChartFillsItsSpace_andALongOneKeepsItsAxisInView() {
    Chart small = ChartFixtures.draw(ChartKind.TIME, KEM, CURVE);
    Chart tall = ChartFixtures.draw(ChartKind.TIME, ChartFixtures.catalog().toArray(Row[]::new));
    VectorGraphics2D cutOff = new VectorGraphics2D();
    tall.paintAxesAbove(cutOff, 700, 400);

    assertThat(small.heightAt(700)).isLessThan(260);
    assertThat(small.filling(300).heightAt(700)).isBetween(290, 300);
    assertThat(tall.filling(400).heightAt(700)).isEqualTo(tall.heightAt(700));
    assertThat(cutOff.getCommands())
        .anyMatch(command -> "Time per call (log scale)".equals(command.getValue()));
  }

  @Test
  void totalsAreStackedOnALinearAxis_howeverFarApart() {
    Row[] rows = {
      KEM,
      ChartFixtures.of("ML-KEM-768", Operation.KEYGEN, 4e4),
      ChartFixtures.of("RSA-2048", Operation.ENCAPSULATE, 5e4),
      ChartFixtures.of("RSA-2048", Operation.KEYGEN, 4e8)
    };
    Panel stacked = ChartFixtures.draw(ChartKind.TOTALS, rows).panels().get(0);
    Panel logarithmic =
        ChartFixtures.draw(ChartOptions.of(ChartKind.TOTALS).withScale(Scale.LOG), rows)
            .panels()
            .get(0);

    assertThat(stacked.x().log()).isFalse();
    assertThat(grey(stacked.legend().get(1)) - grey(stacked.legend().get(0))).isGreaterThan(60);
    assertThat(logarithmic.marks()).extracting(Mark::form).containsOnly(Mark.Form.APART);
  }

  private static double grey(Panel.Key key) {
    Color colour = key.sample().colour();
    return 0.299 * colour.getRed() + 0.587 * colour.getGreen() + 0.114 * colour.getBlue();
  }
}
