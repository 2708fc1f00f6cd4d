package dev.pqbench.charts;

import static dev.pqbench.pqc.catalog.Operation.ENCAPSULATE;
import static dev.pqbench.pqc.catalog.Operation.ENCRYPT;
import static dev.pqbench.pqc.catalog.Operation.KEYGEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.app.ChartFactory;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.common.BadInputException;
import dev.pqbench.results.Environment;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SampleRun;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The default chart: its panels, labels and caption, which the other kinds share. */
class SpeedChartTest {
  @Test
  void cases_areRankedInAPanelPerOperation() {
    Chart chart =
        ChartFixtures.draw(
            ChartKind.TIME,
            ChartFixtures.of("X25519", ENCAPSULATE, 200_000),
            ChartFixtures.of("X25519", KEYGEN, 40_000),
            ChartFixtures.of("ML-KEM-768", ENCAPSULATE, 80_000),
            ChartFixtures.of("ML-KEM-768", KEYGEN, 60_000));

    assertThat(chart.panels()).extracting(Panel::title).containsExactly("keygen", "encapsulate");
    Panel encapsulate = chart.panels().get(1);
    assertThat(ChartFixtures.rowsOf(encapsulate).names()).containsExactly("ML-KEM-768", "X25519");
    assertThat(ChartFixtures.rowsOf(encapsulate).printed())
        .first()
        .isEqualTo("80.0 µs  [77.6, 82.4]");
    assertThat(((Axis.Values) encapsulate.x()).title()).isEqualTo("Time per call (µs)");
    assertThat(encapsulate.x().min()).isZero();
    assertThat(chart.warning()).isEmpty();
    assertThat(ChartFixtures.caption(chart))
        .contains(
            "95% confidence", "machine Test CPU", "JVM Temurin 17.0.15+6", "provider bc 1.87");
  }

  @Test
  void oneAlgorithm_getsOnePanelLabelledByOperation() {
    Chart chart =
        ChartFixtures.draw(
            ChartKind.TIME,
            ChartFixtures.of("X25519", KEYGEN, 4e4),
            ChartFixtures.of("X25519", ENCAPSULATE, 9e4));

    assertThat(chart.title()).isEqualTo("Time per call: X25519 on Bouncy Castle 1.87");
    assertThat(chart.panels()).hasSize(1);
    assertThat(ChartFixtures.rowsOf(chart.panels().get(0)).names())
        .containsExactly("keygen", "encapsulate");
  }

  @ParameterizedTest
  @CsvSource({"AUTO,15,false", "AUTO,25,true", "LOG,2,true", "LINEAR,1000,false"})
  void axis_goesLogarithmicWhenTheRangeAsks(Scale scale, double spread, boolean log) {
    Chart chart =
        ChartFixtures.draw(
            ChartOptions.DEFAULT.withScale(scale),
            ChartFixtures.of("X25519", KEYGEN, 1000),
            ChartFixtures.of("HQC-1", KEYGEN, 1000 * spread));

    assertThat(chart.panels().get(0).x().log()).isEqualTo(log);
  }

  @Test
  void axis_staysLinearUnderTheWideIntervalsOfTwoForks() {
    Row wide = Rows.of("Ed25519").means(932, 1068);
    assertThat(wide.timing().ciHighNs() / wide.timing().ciLowNs()).isGreaterThan(10);

    Chart chart =
        ChartFixtures.draw(ChartOptions.DEFAULT, wide, Rows.of("ML-DSA-65").means(5000, 5010));

    assertThat(chart.panels().get(0).x().log()).isFalse();
  }

  @Test
  void severalFiles_goSideBySideWithTheirOwnLevels() {
    ResultFile laptop =
        Rows.set(
            "laptop",
            ChartFixtures.foreign("a", 10, 9, 11, 0.95),
            ChartFixtures.foreign("b", 20, 19, 21, 0.95));
    ResultFile pi =
        Rows.set(
            "pi",
            ChartFixtures.foreign("b", 80, 79, 81, 0.999),
            ChartFixtures.foreign("a", 90, 89, 91, 0.999));

    Chart chart = ChartFactory.of(List.of(laptop, pi), ChartOptions.DEFAULT);

    assertThat(ChartFixtures.rowsOf(chart.panels().get(0)).names())
        .containsExactly("a · laptop", "a · pi", "b · laptop", "b · pi");
    assertThat(ChartFixtures.caption(chart))
        .contains("95% (laptop) and 99.9% (pi)", "From pi: machine, JVM, provider not recorded.");
  }

  @Test
  void providers_areNamedWhereTheyDiffer() {
    Row bc = ChartFixtures.of("X25519", KEYGEN, 4e4);
    Environment jdk =
        new Environment("jdk", "17", bc.where().jvm(), bc.where().machine(), null, null);

    Chart chart =
        ChartFixtures.draw(
            ChartKind.TIME, bc, ChartFixtures.with(bc, jdk, bc.outcome(), bc.forks()));

    assertThat(ChartFixtures.rowsOf(chart.panels().get(0)).names())
        .containsExactly("bc 1.87", "jdk 17");
  }

  @Test
  void smokeUnsteadyAndMissingRows_areSaidSo() {
    Row row = ChartFixtures.of("X25519", KEYGEN, 4e4);
    Outcome smoke =
        new Outcome(
            "smoke",
            1,
            Status.UNSTEADY,
            "still speeding up",
            List.of(),
            null,
            null,
            null,
            null,
            null);

    Chart chart =
        ChartFixtures.draw(
            ChartKind.TIME,
            ChartFixtures.with(row, row.where(), smoke, List.of()),
            ChartFixtures.of("HQC-1", KEYGEN, 9e4),
            SampleRun.row("HQC-1", ENCAPSULATE, null, "average", Status.FAILED, "threw", 0),
            SampleRun.row("BIKE-L1", KEYGEN, null, "average", Status.UNSUPPORTED, "", 0));

    assertThat(chart.warning()).contains("not for quoting");
    assertThat(ChartFixtures.rowsOf(chart.panels().get(0)).names())
        .containsExactly("X25519 †", "HQC-1");
    assertThat(ChartFixtures.caption(chart))
        .contains(
            "† 1 case measured with a warning: still speeding up.",
            "No figure (failed): HQC-1 · encapsulate.",
            "No figure (unsupported): BIKE-L1.");
  }

  @Test
  void throughput_turnsTheIntervalOver() {
    Chart chart =
        ChartFixtures.draw(
            ChartKind.THROUGHPUT,
            ChartFixtures.foreign("slow", 1e6, 5e5, 4e6, 0.95),
            ChartFixtures.foreign("fast", 1e5, 1e5, 1e5, 0.95));

    assertThat(ChartFixtures.rowsOf(chart.panels().get(0)).printed())
        .containsExactly("10.0 k ops/s", "1.00 k ops/s  [0.250, 2.00]");
  }

  @Test
  void throughput_givesBytesPerSecondOfAPayload() {
    Chart chart =
        ChartFixtures.draw(
            ChartKind.THROUGHPUT, ChartFixtures.sized("AES-256-GCM", ENCRYPT, 1L << 20, 1e7));

    assertThat(ChartFixtures.rowsOf(chart.panels().get(0)).printed().get(0)).endsWith("105 MB/s");
  }

  @Test
  void colours_followTheFamilyAndSetBaselinesApart() {
    Theme theme = Theme.LIGHT;

    assertThat(theme.colourOf("ml_kem_512")).isEqualTo(theme.colourOf("ML-KEM-1024"));
    assertThat(
            Stream.of("ML-KEM-768", "HQC-1", "BIKE-L1", "X-Wing", "X25519", "RSA-2048")
                .map(theme::colourOf))
        .doesNotHaveDuplicates();
    assertThat(
            Stream.of(
                    "ML-DSA-65",
                    "Falcon-512",
                    "SLH-DSA-SHA2-128s",
                    "RSA-2048",
                    "ECDSA-P256",
                    "Ed25519")
                .map(theme::colourOf))
        .doesNotHaveDuplicates();
  }

  @Test
  void tooManyRows_areRefusedWithTheFilters() {
    Row[] rows =
        Collections.nCopies(100_000, ChartFixtures.of("X25519", KEYGEN, 4e4)).toArray(Row[]::new);

    assertThatThrownBy(() -> ChartFixtures.draw(ChartKind.TIME, rows))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("100,000", "--algorithm", "--op", "--provider");
  }
}
