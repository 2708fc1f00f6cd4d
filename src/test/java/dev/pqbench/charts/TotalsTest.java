package dev.pqbench.charts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.ChartFactory;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.common.Units;
import dev.pqbench.formats.Reading;
import dev.pqbench.pqc.totals.TotalResults;
import dev.pqbench.results.ResultFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The chart and the table have the same totals. Times are powers of two, so a sum names its parts.
 */
class TotalsTest {
  private static final String ONE_KEM = "hybrid:X25519+AES-256-GCM";
  private static final String TWO_KEMS = "hybrid:X25519+ML-KEM-768+AES-256-GCM";

  @TempDir Path folder;

  @Test
  void freshKeys_includeKeyGeneration() throws IOException {
    assertTotals(
        read("X25519", "keygen,,,1", "encapsulate,,keys=fresh,2", "decapsulate,,keys=fresh,4"), 7);
  }

  @Test
  void freshAndReusedKeys_shareKeyGenerationAlone() throws IOException {
    assertTotals(
        read("X25519", "keygen,,,1", "encapsulate,,keys=fresh,2", "encapsulate,,,4"), 3, 5);
  }

  @Test
  void aWorkloadsStages_joinWhicheverParametersEachHas() throws IOException {
    assertTotals(
        read(
            ONE_KEM,
            "keygen,,,1",
            "encapsulate,,keys=fresh,2",
            "derive,,,4",
            "dem-encrypt,10,file=a,8",
            "dem-encrypt,10,file=b,16"),
        15,
        23);
  }

  @Test
  void kemsInParallel_haveTheirOwnKeyGeneration() throws IOException {
    ResultFile set =
        read(
            TWO_KEMS,
            "keygen,,,1",
            "keygen,,kems=parallel,2",
            "encapsulate,,,4",
            "encapsulate,,kems=parallel,8",
            "dem-encrypt,10,,16");

    assertTotals(set, 21, 26);
    assertThat(ChartFixtures.rowsOf(chart(set).panels().get(0)).names())
        .containsExactly(TWO_KEMS, TWO_KEMS + " · kems=parallel");
  }

  @Test
  void keyWrap_isNotAddedToTheEncapsulationThatItIncludes() throws IOException {
    assertTotals(
        read("X25519", "keygen,,,1", "encapsulate,,,2", "wrap,,,4", "decode-public,,,8"), 3, 5, 9);
  }

  @Test
  void aCaseThatIsListedTwice_isNeitherDroppedNorAddedToItself() throws IOException {
    assertTotals(
        read("X25519", "keygen,,,1", "encapsulate,,,2", "keygen,,,4", "encapsulate,,,8"), 3, 12);
  }

  @Test
  void aTotalWithAPartThatHasNoTime_hasNoBar() throws IOException {
    ResultFile set = read("RSA-2048", "keygen,,,1", "encapsulate,,,2", "sign,10,,4", "verify,10,,");

    assertTotals(set, 3);
    assertThat(ChartFixtures.caption(chart(set))).contains("Another part of its total has no time");
  }

  private static void assertTotals(ResultFile set, Integer... expected) {
    List<String> times = Stream.of(expected).map(ns -> Units.time(ns)).toList();
    assertThat(
            new TotalResults(List.of(set))
                .files().get(0).rows().stream()
                    .map(row -> row.timing().meanNs())
                    .filter(Objects::nonNull)
                    .map(Units::time))
        .as("table")
        .containsExactlyInAnyOrderElementsOf(times);
    assertThat(
            chart(set).panels().stream().flatMap(p -> ChartFixtures.rowsOf(p).printed().stream()))
        .as("chart")
        .containsExactlyInAnyOrderElementsOf(times);
  }

  private static Chart chart(ResultFile set) {
    return ChartFactory.of(List.of(set), ChartOptions.of(ChartKind.TOTALS));
  }

  private ResultFile read(String algorithm, String... rows) throws IOException {
    StringBuilder csv =
        new StringBuilder("algorithm,operation,payload_bytes,params,mean_ns,status\n");
    for (String row : rows) {
      csv.append(algorithm + "," + row + (row.endsWith(",") ? ",failed\n" : ",ok\n"));
    }
    return Reading.file(Files.writeString(folder.resolve("r.csv"), csv));
  }
}
