package dev.pqbench.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files in the shape of published ones, with made-up names and numbers. */
class AwkwardFilesTest {
  private static ResultFile read(String name) {
    return Reading.file(Reading.fixture("awkward/" + name));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      liboqs-ns-column.txt          | Walnut-7 keygen 2000000, Walnut-7 sign 5000000, Walnut-7 verify 250000
      liboqs-old-frodo.txt          | eFrodoKEM-976-AES encapsulate 1000000
      liboqs-common.txt             | OQS_Walnut_block 250
      openssl-multi-mixed.txt       | SHA-256 hash 400, SHA-256 hash 800, SHA-256 hash 2000, RSA-2048-PKCS1 sign 2000000, RSA-2048-PKCS1 verify 50000
      openssl-multi-then-single.txt | RSA-2048-PKCS1 sign 1000000, RSA-2048-PKCS1 verify 40000, RSA-3072-PKCS1 sign 4000000, RSA-3072-PKCS1 verify 100000
      openssl-slow-keygen.txt       | RSA-4096 keygen 7000000000, RSA-4096 encapsulate 100000, RSA-4096 decapsulate 10000000, RSA-15360 keygen 50000000000, RSA-15360 encapsulate 1000000, RSA-15360 decapsulate 200000000
      openssl-then-other-text.txt   | RSA-2048-PKCS1 sign 1000000, RSA-2048-PKCS1 verify 25000
      jmh-markdown.md               | WalnutBench seal 4000500
      thousands.csv                 | Bench seal 12000
      total-row.tsv                 | walnutSign 900000, walnutVerify 100000
      wide-sheet.csv                | Walnut-7 keygen 2000000, Walnut-7 sign 5000000, Walnut-7 verify 250000
      """)
  void everyRow_hasItsTime(String name, String times) {
    ResultFile set = read(name);
    assertThat(String.join(", ", Reading.times(set))).isEqualTo(times);
    assertThat(set.rows()).allMatch(row -> row.outcome().status() == Status.OK);
  }

  @Test
  void threadsAndPayloads_areThoseOfTheRowsOwnRun() {
    assertThat(read("openssl-multi-mixed.txt").rows())
        .allMatch(row -> row.what().threads() == 2)
        .extracting(row -> row.what().payloadBytes())
        .containsExactly(16L, 64L, 256L, null, null);
    assertThat(read("openssl-multi-then-single.txt").rows())
        .extracting(row -> row.what().threads())
        .containsExactly(4, 4, 1, 1);
  }

  @Test
  void figuresBesideTheTime_areRight() {
    assertThat(read("liboqs-ns-column.txt").rows().get(0).timing().calls().sdNs())
        .isEqualTo(40_000);
    assertThat(read("liboqs-old-frodo.txt").rows().get(0).sizes().outputBytes()).isEqualTo(15_744);
    assertThat(read("thousands.csv").rows().get(0).resources().allocBytesPerOp())
        .isEqualTo(2_500_000);
    Timing timing = read("jmh-markdown.md").rows().get(0).timing();
    assertThat(timing.ciHighNs()).isEqualTo(4_020_750);
    assertThat(timing.ciLevel()).isEqualTo(0.999);
    assertThat(read("total-row.tsv").warnings())
        .singleElement()
        .asString()
        .contains("left out a total");
  }

  @Test
  void refusals_nameTheCause() {
    assertThatThrownBy(() -> read("sheet.xlsx"))
        .hasMessageContaining("save it as CSV")
        .hasMessageNotContaining("--encoding");
    assertThatThrownBy(() -> read("google-benchmark.json"))
        .hasMessageContainingAll("JMH", "liboqs", "openssl speed")
        .hasMessageNotContaining("run.json");
  }
}
