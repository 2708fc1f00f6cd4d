package dev.pqbench.formats.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.formats.Reading;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Params;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.SecondaryMetric;
import dev.pqbench.results.Timing;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.SampleRun;
import dev.pqbench.testing.SharedData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JmhFilesTest {
  @TempDir Path folder;

  private static List<Row> shared(String name) {
    return Reading.file(SharedData.file("jmh/" + name)).rows();
  }

  @Test
  void csv_keepsClassParametersAndItsOwnLevel() {
    List<Row> rows = shared("mlkem-jdk25.csv");
    assertThat(rows).hasSize(12);
    assertThat(rows.get(4).what())
        .isEqualTo(
            new CaseKey(
                "MlKemBenchmark",
                "encapsulate",
                null,
                1,
                "average",
                Params.parse("parameterSpec=ML-KEM-768")));
    assertThat(rows.get(4).timing())
        .isEqualTo(
            Timing.of(26_176.322, 1e9 / 26_176.322, Timing.SingleCalls.NONE)
                .withInterval(25_914.259, 26_438.385, 0.999));
  }

  @Test
  void throughput_isTurnedIntoTime() {
    Timing first = shared("throughput-crlf-2016.csv").get(0).timing();
    assertThat(first.opsPerSecond()).isEqualTo(2_953_256.471106);
    assertThat(first.meanNs()).isCloseTo(338.609, within(0.001));
    assertThat(first.ciLowNs()).isCloseTo(1e9 / (2_953_256.471106 + 11_117.792593), within(1e-9));
    assertThat(first.ciHighNs()).isCloseTo(1e9 / (2_953_256.471106 - 11_117.792593), within(1e-9));
  }

  @Test
  void oldGcRows_attachAndThreadsCountInTheRate() {
    List<Row> rows = shared("gc-dot-prefix-crlf.csv");
    assertThat(rows).hasSize(3);
    assertThat(rows.get(0).timing().meanNs()).isEqualTo(9_405_590);
    assertThat(rows.get(0).timing().opsPerSecond()).isCloseTo(531.6, within(0.01));
    assertThat(rows.get(0).resources().allocBytesPerOp()).isEqualTo(64_553.152135);
    assertThat(rows.get(0).secondary()).containsEntry("gc.count", new SecondaryMetric(6, "counts"));
  }

  @Test
  void newGcRows_attachByParameter() {
    assertThat(shared("gc-no-dot-prefix.csv"))
        .extracting(row -> row.secondary().get("gc.count").score())
        .containsExactly(140.0, 134.0, 452.0, 131.0);
  }

  @Test
  void semicolonsAndDecimalCommas_giveMeanAndPercentiles() {
    List<Row> rows = shared("semicolon-comma-sample.scsv");
    assertThat(rows)
        .allMatch(
            row ->
                row.what().operation().equals("benchmarkGet")
                    && row.what().mode().equals("sample"));
    assertThat(rows.get(0).timing().meanNs()).isEqualTo(34_158_821);
    assertThat(rows.get(0).timing().calls())
        .isEqualTo(
            new Timing.SingleCalls(34_078_720.0, 68_681_728.0, 920_576.0, 1_535_115_264.0, null));
  }

  @Test
  void jsonHistogram_givesForks() {
    Row row = shared("sample-histogram-1.21.json").get(0);
    assertThat(row.timing().meanNs()).isCloseTo(3.7283168256e9, within(1.0));
    assertThat(row.timing().calls().medianNs()).isEqualTo(3_762_290_688.0);
    assertThat(row.forks()).hasSize(2);
    assertThat(row.forks().get(0).meanNs()).isCloseTo(3.9015415808e9, within(1.0));
    assertThat(row.where().jvm()).endsWith("1.8.0_181");
  }

  @Test
  void consoleLog_agreesWithTheJsonOfTheSameRun() {
    List<Row> console = Reading.file(Reading.fixture("jmh-gc.txt")).rows();
    List<Row> json = Reading.file(Reading.fixture("jmh-gc.json")).rows();
    assertThat(console)
        .extracting(Row::what)
        .doesNotHaveDuplicates()
        .isEqualTo(json.stream().map(Row::what).toList());
    assertThat(console).extracting(Row::where).isEqualTo(json.stream().map(Row::where).toList());
    assertThat(console.get(0).what().params())
        .isEqualTo(Params.parse("jmh_mode=thrpt;label=short text;size=64"));
    assertThat(console.get(0).timing().opsPerSecond()).isEqualTo(12_833_000);
    assertThat(console.get(0).timing().ciHighNs()).as("a throughput that may be 0").isNull();
    assertThat(console.get(2).resources().allocBytesPerOp()).isEqualTo(80.383);
    assertThat(console.get(3).outcome().note()).contains("one significant digit");
    assertThat(json.get(0).forks().get(0).meanNs()).isCloseTo(77.92, within(0.01));
  }

  @Test
  void germanConsole_flagsScoresTooSmallToPrint() {
    List<Row> rows = Reading.file(Reading.fixture("jmh-german.txt")).rows();
    assertThat(rows)
        .extracting(row -> row.what().mode())
        .containsExactly("average", "sample", "cold");
    assertThat(rows.get(0).timing()).isEqualTo(Timing.NONE);
    assertThat(rows.get(0).outcome().note()).contains("rounded to 0");
    assertThat(rows.get(2).timing().meanNs()).isEqualTo(7000);
    assertThat(rows.get(2).what().threads()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Benchmark Mode Samples Score Score error Units\no.s.A.run avgt 10 2.500 0.250 us/op\n",
        "Benchmark Mode Thr Cnt Sec Mean Mean error Units\no.s.A.run avgt 1 10 1 2.500 0.250 usec/op\n",
        "[info] Benchmark  Mode  Cnt  Score   Error  Units\n[info] A.run  avgt  10  2,500 ? 0,250  us/op\n",
        "\"Benchmark\",\"Mode\",\"Mean\",\"Mean Error (99.9%)\",\"Unit\"\n\"o.s.A.run\",\"avgt\",2.5,0.25,\"us/op\"\n",
        "\"Benchmark\",\"Score\",\"Score Error (99,9%)\",\"Unit\"\n\"o.s.A.run\",\"2,500000\",\"0,250000\",\"us/op\"\n"
      })
  void olderAndLocalForms_readAlike(String content) throws IOException {
    assertThat(Reading.row(Reading.text(folder, content), "A", "run").timing())
        .isEqualTo(
            Timing.of(2500.0, 400_000.0, Timing.SingleCalls.NONE)
                .withInterval(2250.0, 2750.0, 0.999));
  }

  @Test
  void nanError_isNoInterval_andSortedSecondaryRowsStillAttach() throws IOException {
    ResultFile set =
        Reading.text(
            folder,
            "Benchmark,Score,Score Error (95%),Unit\nA.b:gc.count,4,NaN,counts\nA.c:gc.count,9,NaN,counts\nA.b,2,NaN,ms/op\nA.d,2,1,ms/op\n");
    assertThat(set.rows()).extracting(row -> row.timing().ciLevel()).containsExactly(null, 0.95);
    assertThat(set.rows().get(0).secondary()).containsOnlyKeys("gc.count");
    assertThat(set.warnings()).singleElement().asString().contains("'A.c'");
  }

  @Test
  void classesOfOneNameInTwoPackages_stayApart() throws IOException {
    assertThat(
            Reading.text(folder, "Benchmark,Score,Unit\nold.A.b,1,s/op\nfresh.A.b,2,s/op\n").rows())
        .extracting(row -> row.what().params().get("benchmark"))
        .containsExactly("old.A.b", "fresh.A.b");
  }

  @Test
  void ourJmhJson_comesBackUnderTheCatalogsNames() {
    RunFiles.write(folder, SampleRun.create());
    List<Row> read = Reading.file(folder.resolve("jmh.json")).rows();
    List<Row> written = SampleRun.create().rows();
    Function<Row, List<Object>> facts =
        row ->
            Arrays.asList(
                row.what(),
                row.outcome(),
                row.sizes(),
                row.timing().meanNs(),
                row.where().provider(),
                row.where().jvm(),
                row.forks().size());
    assertThat(read.stream().map(facts)).isEqualTo(written.stream().map(facts).toList());
  }
}
