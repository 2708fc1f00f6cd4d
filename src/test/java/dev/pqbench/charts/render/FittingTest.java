package dev.pqbench.charts.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.charts.ChartFixtures;
import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.ChartOptions;
import dev.pqbench.charts.ImageFormat;
import dev.pqbench.charts.PrintWidth;
import dev.pqbench.charts.Scale;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.Row;
import dev.pqbench.testing.Rows;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Charts in a pane and on paper. */
class FittingTest {
  private static final Row[] CATALOG = ChartFixtures.catalog().toArray(Row[]::new);

  @ParameterizedTest
  @CsvSource({"930, 420", "660, 330", "1500, 900"})
  void aParetoPlotAndItsAxisFitThePane(int width, int height) {
    Row[] verifying =
        Stream.of(CATALOG)
            .filter(row -> row.what().operation().equals("verify"))
            .toArray(Row[]::new);
    for (Row[] rows : List.of(verifying, CATALOG)) {
      PanelView first =
          ChartLayout.of(ChartFixtures.draw(ChartKind.PARETO, rows).filling(height), width)
              .views()
              .get(0);

      assertThat(first.bounds().getMaxY()).isBetween(0.45 * height, (double) height);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"TIME", "RESOURCES", "PAYLOAD", "PARETO", "DISTRIBUTION"})
  void everyPageFits_andTogetherTheyHaveEveryRowAndMark(ChartKind kind) {
    Chart chart = ChartFixtures.draw(kind, CATALOG);

    Printout printout =
        Printout.of(
            chart, PrintWidth.parse("12cm"), chart.title(), String.join(" ", chart.caption()));

    List<Panel> printed =
        printout.pages().stream().flatMap(page -> ((Chart) page.bare()).panels().stream()).toList();
    assertThat(IntStream.range(0, printout.pages().size())).allMatch(printout::fits);
    assertThat(names(printed)).isEqualTo(names(chart.panels()));
    assertThat(printed.stream().mapToInt(panel -> panel.marks().size()).sum())
        .isEqualTo(chart.panels().stream().mapToInt(panel -> panel.marks().size()).sum());
  }

  @Test
  void aRowKeepsItsOwnMark_onTheSecondPage() {
    Row[] rows =
        IntStream.range(0, 60)
            .mapToObj(
                at -> ChartFixtures.foreign("c" + at, 100 * (at + 1), Double.NaN, Double.NaN, 0.95))
            .toArray(Row[]::new);

    Panel second =
        ((Chart)
                Printout.of(
                        ChartFixtures.draw(ChartKind.TIME, rows), PrintWidth.parse("12cm"), "", "")
                    .pages()
                    .get(1)
                    .bare())
            .panels()
            .get(0);

    Axis.Categories names = (Axis.Categories) second.y();
    int last = names.names().size() - 1;
    assertThat(names.names().get(last)).isEqualTo("c59");
    assertThat(second.marks().get(last).points())
        .containsExactly(new Mark.Point(6000, names.row(last)));
  }

  @Test
  void aWarningIsNotBakedIntoAPage() throws Exception {
    Chart chart = ChartFixtures.draw(ChartKind.TIME, Rows.of("Ed25519").effort("smoke").means(100));

    Printout printout = Printout.of(chart, PrintWidth.parse("12cm"), "Mine", "My words.");

    assertThat(chart.warning()).contains("not for quoting");
    assertThat(new String(printout.encode(ImageFormat.SVG, 0), StandardCharsets.UTF_8))
        .contains("Mine", "My words.")
        .doesNotContain("not for quoting");
  }

  @ParameterizedTest
  @EnumSource(names = {"TIME", "PARETO", "SCATTER"})
  void familiesThatShareAColourDifferInShape(ChartKind kind) {
    List<Mark> samples =
        ChartFixtures.draw(kind, CATALOG).legend().stream().map(Panel.Key::sample).toList();

    assertThat(samples.stream().map(Mark::colour).distinct().count()).isLessThan(samples.size());
    assertThat(samples)
        .extracting(mark -> List.of(mark.colour(), mark.symbol()))
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @EnumSource(names = {"TIME", "TOTALS"})
  void aBarThatCannotBeSeenGetsADot(ChartKind kind) {
    Panel panel =
        ChartFixtures.draw(
                ChartOptions.of(kind).withScale(Scale.LINEAR),
                ChartFixtures.of("ML-KEM-768", Operation.KEYGEN, 4e4),
                ChartFixtures.of("X25519", Operation.KEYGEN, 4e8))
            .panels()
            .get(0);

    assertThat(panel.marks())
        .filteredOn(mark -> mark.form() == Mark.Form.APART)
        .extracting(mark -> mark.points().get(0).x())
        .containsExactly(4e4);
  }

  @Test
  void theOperationsOfOneAlgorithmAllLieOnTheirPanelsAxis_howeverFarApart() {
    Panel panel =
        ChartFixtures.draw(
                ChartKind.TIME,
                ChartFixtures.of("RSA-2048", Operation.KEYGEN, 4e8),
                ChartFixtures.of("RSA-2048", Operation.VERIFY, 5e4))
            .panels()
            .get(0);

    assertThat(panel.tips())
        .hasSize(2)
        .allMatch(tip -> tip.at().x() > panel.x().min() && tip.at().x() < panel.x().max());
  }

  @Test
  void aSweepOfOneAlgorithmFitsOnePage_withTimeAndRateSideBySide() {
    Chart chart =
        ChartFixtures.draw(
            ChartKind.PAYLOAD,
            Stream.of(CATALOG)
                .filter(row -> row.what().algorithm().equals("AES-256-GCM"))
                .toArray(Row[]::new));
    PrintWidth width = PrintWidth.parse("12cm");

    List<PanelView> views = ChartLayout.of(chart.bare(), width.units()).views();

    assertThat(Printout.of(chart, width, chart.title(), "").pages()).hasSize(1);
    assertThat(views.get(1).bounds().y).isEqualTo(views.get(0).bounds().y);
    assertThat(chart.panels().get(1).tips()).anyMatch(tip -> tip.lines().get(1).endsWith(" MB/s"));
  }

  @Test
  void twoProvidersOfACaseDifferInLightness() {
    Chart chart =
        ChartFixtures.draw(
            ChartKind.TIME,
            Rows.of("Ed25519").near(100),
            Rows.of("Ed25519").provider("jdk").near(200));

    assertThat(chart.legend())
        .hasSize(2)
        .extracting(key -> key.sample().colour())
        .doesNotHaveDuplicates();
  }

  private static List<String> names(List<Panel> panels) {
    return panels.stream()
        .flatMap(
            panel ->
                panel.y() instanceof Axis.Categories rows
                    ? rows.names().stream()
                    : Stream.of(panel.title()))
        .toList();
  }
}
