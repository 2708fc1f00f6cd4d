package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.common.Hashes;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.pqc.catalog.ProviderList;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.crypto.provider.ProviderJars;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.NativeLibraries;
import dev.pqbench.testing.Plans;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** OpenSSL and liboqs, through the commands and in real forks. */
class NativeProvidersTest {
  @TempDir Path folder;

  @Test
  void rowsRecordTheLibrary_andLeaveTheHeapOut() {
    String openssl = NativeLibraries.openssl().get(0);

    Invocation run = smoke("ML-KEM-768", "bc," + openssl);

    assertThat(run.status()).as(run.err()).isZero();
    List<Row> rows =
        ResultFiles.open(folder.resolve("run/results.csv"), ReadOptions.DEFAULT).rows();
    assertThat(rows).extracting(row -> row.where().provider()).containsExactly("bc", "openssl");
    Row row = rows.get(1);
    assertThat(row.where().providerVersion()).matches("[3-9]\\.\\d+\\.\\d+.*");
    assertThat(row.where().librarySha256())
        .isEqualTo(
            Hashes.of(ProviderJars.of(ProviderName.parse(openssl)).jars())
                .values()
                .iterator()
                .next());
    assertThat(row.where().cpuFeatures()).contains("cap");
    assertThat(row.resources().allocBytesPerOp()).isNull();
    assertThat(row.resources().retainedBytes()).isNull();
    assertThat(row.outcome().note()).contains("native memory is not counted");
    assertThat(row.timing().disturbance()).as("it has no helper thread").isNotNull();
    assertThat(rows.get(0).where().librarySha256()).isNull();
    assertThat(ResultFiles.open(folder.resolve("run"), ReadOptions.DEFAULT).rows().get(1).where())
        .isEqualTo(row.where());
  }

  @Test
  void aNativeLibraryMeetsBouncyCastleEvenWhenItRunsAlone() {
    assertThat(
            Invocation.of(
                    "verify",
                    Plans.C1_ONLY,
                    "X25519",
                    "--provider",
                    NativeLibraries.systemOpenssl(),
                    "--format",
                    "csv")
                .out())
        .containsPattern("bc accepts openssl's ciphertext,passed")
        .containsPattern("openssl accepts bc's ciphertext,passed");
  }

  @Test
  void soDoThePartsOfAWorkload() {
    assertThat(
            Invocation.of(
                    "verify",
                    Plans.C1_ONLY,
                    "jwt:ES256",
                    "--provider",
                    NativeLibraries.systemOpenssl(),
                    "--format",
                    "csv")
                .out())
        .contains("ECDSA-P256: bc accepts openssl's signature,passed");
  }

  @Test
  void twoVersionsAreNamedByWhatSetsTheirPathsApart() {
    List<String> typed =
        ProviderList.resolved(
            List.of(
                "native",
                "OpenSSL@/opt/new/lib/libcrypto.so.3",
                "openssl@/opt/old/lib/libcrypto.so.3",
                "all"));

    assertThat(ProviderList.names(typed))
        .containsExactly(
            "openssl", "liboqs", "openssl@new", "openssl@old", "bc", "jdk", "conscrypt", "accp");
    assertThat(ProviderList.narrowed(typed, List.of("openssl@old")))
        .singleElement()
        .asString()
        .endsWith(Path.of("/opt/old/lib/libcrypto.so.3").toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "openssl@gone | there is no such file or folder. Install OpenSSL",
        "liboqs@docs | that folder holds no such library. Build liboqs",
        "openssl@ | has no path",
        "liboks | Did you mean liboqs?",
        "native=pom.xml | Choose another name"
      })
  void aWrongPathIsRefusedWithTheRemedy(String provider, String remedy) {
    Invocation run = smoke("X25519", provider);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(remedy);
  }

  @Test
  void aFileThatIsNotTheLibraryCostsOnlyItsRows() {
    Path another =
        ProviderJars.of(ProviderName.parse(NativeLibraries.systemOpenssl())).jars().get(0);

    smoke("X25519", "openssl@pom.xml,liboqs@" + another + ",jdk");

    List<Row> rows = ResultFiles.open(folder.resolve("run"), ReadOptions.DEFAULT).rows();
    assertThat(rows)
        .extracting(row -> row.outcome().status())
        .containsExactly(Status.UNSUPPORTED, Status.UNSUPPORTED, Status.OK);
    assertThat(rows.get(0).outcome().note()).contains("pom.xml cannot be used", "openssl@PATH");
    assertThat(rows.get(1).outcome().note())
        .contains("it has no function OQS_version", "liboqs@PATH");
  }

  /** McEliece overflows a small stack inside the library. */
  @Test
  void aCrashCostsOnlyItsRows() {
    Invocation.of(
        "run",
        "Classic-McEliece-8192128f",
        "ML-KEM-512",
        "--op",
        "encapsulate",
        "--effort",
        "smoke",
        "--provider",
        NativeLibraries.liboqs().get(0),
        "--jvm-arg=-Xss512k",
        "--out",
        folder.resolve("run"));

    assertThat(ResultFiles.open(folder.resolve("run"), ReadOptions.DEFAULT).rows())
        .extracting(row -> row.outcome().status())
        .containsExactly(Status.FAILED, Status.OK);
  }

  private Invocation smoke(String algorithm, String providers) {
    return Invocation.of(
        "run",
        Plans.C1_ONLY,
        algorithm,
        "--op",
        "keygen",
        "--effort",
        "smoke",
        "--provider",
        providers,
        "--out",
        folder.resolve("run"));
  }
}
