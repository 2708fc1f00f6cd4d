package dev.pqbench.formats.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.pqbench.formats.Reading;
import dev.pqbench.results.ResultFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpenSslTest {
  private static final String RSA =
      "sign verify sign/s verify/s\nrsa 2048 bits 0.001000s 0.000025s 1000.0 40000.0\n";
  private static final String HASH = "type 16 bytes\nsha256 16000.00k\n";
  private static final String FORKS = "Forked child 0\nForked child 1\n";

  @TempDir Path folder;

  private ResultFile read(String text) throws IOException {
    return Reading.text(folder, text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "$ openssl speed rsa2048\n" + RSA,
        "Doing 2048 bits private rsa's for 10s: 10000 2048 bits private RSA's in 10.00s\n" + RSA,
        "built on: today\n" + RSA,
        RSA,
        HASH
      })
  void nextRun_hasNeitherTheProcessesNorTheVersion(String next) throws IOException {
    ResultFile set = read(FORKS + "version: 3.0.2\nbuilt on: today\n" + RSA + next);
    assertThat(set.rows().subList(0, 2))
        .extracting(row -> row.what().threads(), row -> row.where().providerVersion())
        .containsOnly(tuple(2, "3.0.2"));
    assertThat(set.rows().subList(2, set.rows().size()))
        .extracting(row -> row.what().threads(), row -> row.where().providerVersion())
        .containsOnly(tuple(1, ""));
  }

  @Test
  void tablesOfOneRun_shareItsSettings() throws IOException {
    String ecdsa =
        "sign verify sign/s verify/s\n256 bits ecdsa (nistp256) 0.0000s 0.0001s 40000.0 10000.0\n";
    assertThat(Reading.times(read(FORKS + RSA + "\n" + ecdsa)))
        .endsWith("ECDSA-P256 sign 50000", "ECDSA-P256 verify 200000");
  }

  @Test
  void library_isTheOneAboveTheTable() throws IOException {
    String text =
        "OpenSSL 1.1.1k  25 Mar 2021\nOpenSSL 3.0 is slower here\n"
            + HASH
            + "LibreSSL 3.3.6\n"
            + HASH;
    assertThat(read(text).rows())
        .extracting(row -> row.where().provider(), row -> row.where().providerVersion())
        .containsExactly(tuple("openssl", "1.1.1k"), tuple("libressl", "3.3.6"));
  }

  @Test
  void multi_takesSizesAndNamesFromTheChildren() throws IOException {
    String multi =
        "Got: +H:64 from 3\nGot: +F:22:aes-128-gcm:16000000.00 from 3\nOpenSSL 1.1.1b  26 Feb 2019\nevp 64000.00k\n";
    assertThat(Reading.times(read(HASH + multi)))
        .containsExactly("SHA-256 hash 1000", "AES-128-GCM encrypt 4000");
  }

  @Test
  void pastedCommand_givesWhatTheTableLeavesOut() throws IOException {
    ResultFile set = read("$ openssl speed -multi 4 rsa2048\n...\n" + RSA);
    assertThat(Reading.times(set)).contains("RSA-2048-PKCS1 sign 4000000");
    assertThat(set.warnings()).singleElement().asString().contains("-multi");
    String cipher =
        "$ openssl speed -decrypt -evp aes-128-gcm\n" + HASH.replace("sha256", "AES-128-GCM");
    assertThat(Reading.times(read(cipher))).containsExactly("AES-128-GCM decrypt 1000");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "real 20.04\nuser 19.98",
        "\nLoad 0.52\n",
        "That is 1.5 times the 2.4 GHz board.\n",
        "\nIt took 0.000943s to sign.\n"
      })
  void textAfterATable_isNoRow(String text) throws IOException {
    assertThat(Reading.times(read(HASH + text))).containsExactly("SHA-256 hash 1000");
    assertThat(read(RSA + text).rows()).hasSize(2);
  }

  @Test
  void remarkAfterARow_keepsTheRow() throws IOException {
    assertThat(read(RSA.strip() + "  <- note: with the engine\n").rows()).hasSize(2);
    assertThat(read(HASH.strip() + "  <- note: with the engine\n").rows()).hasSize(1);
  }

  @Test
  void rowsThatCannotBeRead_areNamed() throws IOException {
    assertThat(read(HASH + FORKS + "version: 3.0.2\nsha512 9000.00k\n" + RSA).warnings())
        .singleElement()
        .asString()
        .contains("block sizes", "'sha512'");
    assertThat(read(HASH + FORKS).warnings()).singleElement().asString().contains("ends before");
    assertThatThrownBy(() -> read("+H:16\n+F:6:sha256:16000000.00\n"))
        .hasMessageContaining("without -mr");
  }

  /** The bound is half a step of whichever column has the finer steps at that time. */
  @Test
  void anyTime_isReadFromTheMoreExactColumn() throws IOException {
    Random random = new Random(12);
    for (int i = 0; i < 200; i++) {
      double seconds = Math.pow(10, 8 * random.nextDouble() - 6);
      String row = String.format(Locale.ROOT, "op op/s\nwalnut %.4fs %.1f\n", seconds, 1 / seconds);
      double bound = 1.01 * Math.min(0.00005 / seconds, 0.05 * seconds);
      assertThat(read(row).rows().get(0).timing().meanNs())
          .as(row)
          .isBetween(seconds * 1e9 * (1 - bound), seconds * 1e9 * (1 + bound));
    }
  }
}
