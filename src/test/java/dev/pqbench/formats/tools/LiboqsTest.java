package dev.pqbench.formats.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.formats.Reading;
import dev.pqbench.plan.Sizes;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiboqsTest {
  private static final String HEADER =
      """
      Operation | Iterations | Total time (s) | Time (us): mean | pop. stdev | CPU cycles: mean | pop. stdev
      --------- | ----------:| --------------:| ---------------:| ----------:| ----------------:| ----------:
      """;

  @TempDir Path folder;

  private static String algorithm(String name) {
    return name + " | | | | | |\nencaps | 1000 | 3.000 | 20.000 | 1.000 | 60000 | 300\n";
  }

  private static String run(String version, String rows) {
    return (version.isEmpty() ? "" : "OQS version:      " + version + "\n")
        + "Started at 2030-01-01 00:00:00\n"
        + HEADER
        + rows
        + "Ended at 2030-01-01 00:00:09\n";
  }

  private ResultFile read(String text) throws IOException {
    return Reading.text(folder, text);
  }

  @Test
  void versionAndAlgorithm_endWithTheirTable() throws IOException {
    assertThat(read(run("0.9.0", algorithm("A")) + run("", algorithm("B"))).rows())
        .extracting(row -> row.where().providerVersion())
        .containsExactly("0.9.0", "");
    String nameless = run("", "decaps | 1 | 1.0 | 5.000 | 1.0 | 9 | 1\n");
    assertThatThrownBy(() -> read(run("", algorithm("A")) + nameless))
        .hasMessageContaining("no row above 'decaps' names its algorithm");
    assertThatThrownBy(
            () -> read(run("", algorithm("A") + algorithm("B").replace(" | | | | | |", ""))))
        .hasMessageContaining("'encaps' is there twice under 'A'");
  }

  @Test
  void textAndOtherTablesAround_makeNoDifference() throws IOException {
    String after =
        """
        $ ./speed_kem | tee log

        | Board | Cores | RAM | GHz | Year | Watts | Price |
        |---|---|---|---|---|---|---|
        | Pi | 4 | 8 | 2.4 | 2023 | 12 | 80 |
        Started at noon, we were done by one.
        """;
    assertThat(Reading.times(read(run("", algorithm("A")) + after + run("", algorithm("B")))))
        .containsExactly("A encapsulate 20000", "B encapsulate 20000");
    assertThat(Reading.times(read(run("", algorithm("A")) + after))).hasSize(1);
  }

  @Test
  void columns_areFoundByTheirTitles() throws IOException {
    String trimmed =
        "| Operation | CPU cycles: mean | Time (µs): mean |\n|--|--|--|\n| **A** | | |\n| sign | 900 | 3.5 |\n";
    Row row = Reading.row(read(trimmed), "A", "sign");
    assertThat(row.timing().meanNs()).isEqualTo(3500);
    assertThat(row.timing().calls().sdNs()).isNull();
    assertThat(row.secondary().get("cycles").score()).isEqualTo(900);
  }

  @Test
  void printedSizes_areKeptWhereTheCatalogHasNoneOrOthers() throws IOException {
    String kem =
        "public key bytes: 11, ciphertext bytes: 22, secret key bytes: 33, shared secret key bytes: 44, NIST level: 5, IND-CCA: Y\n";
    String signature = "public key bytes: 1, secret key bytes: 2, signature bytes: 3\n";
    String rows =
        algorithm("A")
            + kem
            + algorithm("B")
            + algorithm("C")
            + signature
            + algorithm("BIKE-L1")
            + kem;
    Sizes printed = new Sizes(5, 11L, 33L, 22L, 44L, null, null);
    assertThat(read(run("", rows)).rows())
        .extracting(Row::sizes)
        .containsExactly(
            printed, Sizes.NONE, new Sizes(null, 1L, 2L, 3L, null, null, null), printed);
  }

  @ParameterizedTest
  @CsvSource({
    "0.7.2, 0, false, eFrodoKEM-976-AES",
    "0.15.0-rc1, 0, false, eFrodoKEM-976-AES",
    "0.15.0, 0, true, FrodoKEM-976-AES",
    "0.15.0, 15792, false, FrodoKEM-976-AES",
    "0.16.0, 0, false, FrodoKEM-976-AES",
    "'', 15744, false, eFrodoKEM-976-AES"
  })
  void frodo_isTheSchemeThatTheBuildMeant(String version, int ciphertext, boolean both, String name)
      throws IOException {
    String rows =
        algorithm("FrodoKEM-976-AES")
            + (ciphertext == 0
                ? ""
                : "public key bytes: 15632, ciphertext bytes: " + ciphertext + "\n")
            + (both ? algorithm("eFrodoKEM-976-AES") : "");
    assertThat(read(run(version, rows)).rows().get(0).what().algorithm()).isEqualTo(name);
  }

  @Test
  void whatCannotBeKnown_getsAWarning() throws IOException {
    assertThat(read(run("", algorithm("FrodoKEM-976-AES"))).warnings())
        .singleElement()
        .asString()
        .contains("eFrodoKEM");
    String stopped = run("", algorithm("A")).replaceAll("Ended.*", "^C");
    assertThat(read(stopped + run("", algorithm("B"))).warnings())
        .singleElement()
        .asString()
        .contains("may lack rows");
  }
}
