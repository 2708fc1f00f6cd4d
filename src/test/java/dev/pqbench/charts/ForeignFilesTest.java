package dev.pqbench.charts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.ChartFactory;
import dev.pqbench.app.ResultFiles;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.results.ResultFile;
import dev.pqbench.testing.SharedData;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other tools' real files, through the readers and onto the page. */
class ForeignFilesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          jmh/gc-dot-prefix-crlf.csv       | RESOURCES    | 9.41 ms  [7.82, 11.0]
          jmh/gc-no-dot-prefix.csv         | RESOURCES    | 100 µs  [95.1, 105]
          jmh/mlkem-jdk25.csv              | TOTALS       | 23.7 µs  [23.5, 24.0]
          jmh/sample-histogram-1.21.json   | DISTRIBUTION | 99.9% confidence
          jmh/semicolon-comma-sample.scsv  | THROUGHPUT   | 34.2 ms  [33.5, 34.8]
          jmh/throughput-crlf-2016.csv     | THROUGHPUT   | 339 ns  [337, 340]
          native/liboqs-speed_kem.txt      | PARETO       | ML-KEM-768
          native/liboqs-speed_sig.txt      | SCATTER      | ML-DSA-65
          native/openssl-speed.txt         | CORRELATION  | No confidence intervals
          """)
  void file_plotsEveryRowLegibly(String file, ChartKind otherKind, String printed)
      throws Exception {
    ResultFile set =
        ResultFiles.open(
            SharedData.file(file), new ReadOptions(null, StandardCharsets.UTF_8, null));

    Chart times = ChartFactory.of(List.of(set), ChartOptions.DEFAULT);
    Svg svg = Svg.of(times);

    assertThat(times.panels().stream().flatMap(panel -> panel.tips().stream()))
        .hasSameSizeAs(set.rows().stream().filter(row -> row.timing().meanNs() != null).toList());
    assertThat(svg.texts()).anyMatch(text -> text.text().contains(printed));
    assertThat(svg.layoutFaults()).isEmpty();
    assertThat(Svg.of(ChartFactory.of(List.of(set), ChartOptions.of(otherKind))).layoutFaults())
        .isEmpty();
  }
}
