package dev.pqbench.formats.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.common.BadInputException;
import dev.pqbench.formats.Reading;
import dev.pqbench.formats.foreign.ForeignNames;
import dev.pqbench.plan.Sizes;
import dev.pqbench.results.Environment;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Timing;
import dev.pqbench.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NativeFilesTest {
  @TempDir Path folder;

  @Test
  void liboqsKems_haveTheCatalogsNamesAndSizes() {
    ResultFile set = Reading.file(SharedData.file("native/liboqs-speed_kem.txt"));
    assertThat(set.rows()).hasSize(27).allMatch(row -> row.sizes().publicKeyBytes() != null);
    Row row = Reading.row(set, "ML-KEM-768", "encapsulate");
    assertThat(row.timing().meanNs()).isEqualTo(17_403);
    assertThat(row.timing().calls().sdNs()).isEqualTo(3255);
    assertThat(row.where()).isEqualTo(new Environment("liboqs", "0.16.0", "", "", null, null));
    assertThat(Reading.row(set, "HQC-1", "decapsulate").timing().meanNs()).isEqualTo(5_242_864);
  }

  @Test
  void liboqsSignatures_flagWorkThatWasNotDone() {
    ResultFile set = Reading.file(SharedData.file("native/liboqs-speed_sig.txt"));
    assertThat(Reading.row(set, "SLH-DSA-SHA2-128s", "keygen").timing().meanNs())
        .isEqualTo(127_680_000);
    assertThat(set.rows())
        .hasSize(18)
        .filteredOn(row -> row.timing().meanNs() == null)
        .hasSize(4)
        .allMatch(
            row ->
                row.what().algorithm().endsWith("extmu")
                    && row.outcome().note().contains("too fast"));
  }

  @Test
  void hqc128_isNotTodaysHqc() throws IOException {
    String text =
        Files.readString(SharedData.file("native/liboqs-speed_kem.txt"))
            .replace("HQC-1  ", "HQC-128");
    Row row = Reading.row(Reading.text(folder, text), "HQC-128", "keygen");
    assertThat(row.sizes()).isEqualTo(Sizes.NONE);
    assertThat(row.outcome().note()).contains("round-4");
    assertThat(ForeignNames.algorithm("HQC-128-2025")).isEqualTo("HQC-1");
    assertThat(ForeignNames.algorithm("Kyber768")).doesNotContain("ML-KEM");
  }

  @Test
  void openSslPublicKeyTables_useTheRates() {
    ResultFile set = Reading.file(SharedData.file("native/openssl-speed.txt"));
    assertThat(set.rows()).hasSize(16).extracting(Row::what).doesNotHaveDuplicates();
    assertThat(Reading.row(set, "ML-KEM-768", "encapsulate").timing().meanNs())
        .isEqualTo(1e9 / 34_511.2);
    assertThat(Reading.row(set, "ML-DSA-65", "sign").timing().opsPerSecond()).isEqualTo(561);
    assertThat(Reading.row(set, "RSA-2048-PKCS1", "decrypt").timing().opsPerSecond())
        .isEqualTo(939);
    assertThat(Reading.row(set, "RSA-2048", "keygen").outcome().note()).contains("without OAEP");
  }

  @Test
  void openSslCiphersAndCurves_areRead() {
    ResultFile set = Reading.file(Reading.fixture("openssl-3.0.txt"));
    Row aes = Reading.row(set, "AES-256-GCM", "encrypt");
    assertThat(aes.what().payloadBytes()).isEqualTo(1024);
    // The tool's own progress line says 717734 calls in 1.00 s.
    assertThat(aes.timing().opsPerSecond()).isCloseTo(717_734, within(0.1));
    assertThat(Reading.row(set, "SHA-256", "hash").timing().opsPerSecond())
        .isEqualTo(55_568_790.0 / 16);
    assertThat(Reading.row(set, "ECDSA-P256", "sign").timing().opsPerSecond()).isEqualTo(28_689.9);
    assertThat(Reading.row(set, "X25519", "decapsulate").timing().opsPerSecond()).isEqualTo(20_018);
    assertThat(set.rows()).hasSize(14);
  }

  /** Whatever is left of a file must be refused, or hold only figures that the whole file holds. */
  @ParameterizedTest
  @ValueSource(strings = {"openssl-3.0.txt", "jmh-german.txt"})
  void cutAnywhere_neverGivesAnotherFigure(String name) throws IOException {
    String whole = Files.readString(Reading.fixture(name));
    List<Timing> right = Reading.text(folder, whole).rows().stream().map(Row::timing).toList();
    int refused = 0;
    for (int end = Math.max(0, whole.length() - 1200); end < whole.length(); end++) {
      try {
        assertThat(Reading.text(folder, whole.substring(0, end)).rows())
            .extracting(Row::timing)
            .isSubsetOf(right);
      } catch (BadInputException e) {
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }
}
