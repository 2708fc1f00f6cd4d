package dev.pqbench.pqc.crypto.nativelib;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.NativeLibraries;
import java.security.GeneralSecurityException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LiboqsBackendTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "ML-KEM-768",
        "ML-DSA-44",
        "Falcon-512",
        "NTRU-HPS-2048-509",
        "hybrid:X25519+ML-KEM-512+AES-256-GCM",
        "handshake:ML-KEM-768+ML-DSA-44+AES-128-GCM"
      })
  void itRunsEveryOperation(String name) throws GeneralSecurityException {
    for (String provider : NativeLibraries.liboqs()) {
      NativeBackendChecks.works(name, provider);
    }
  }

  /** One set for each way in which keys are framed. Some need the large stack of a checker. */
  @Test
  void eachFamilyThatABuildHasAgreesWithBouncyCastle() {
    String sets =
        "Classic-McEliece-348864f Classic-McEliece-460896f BIKE-L1 eFrodoKEM-976-AES FrodoKEM-976-AES sntrup761 Kyber-512-r3 SLH-DSA-SHA2-128f SPHINCS+-SHAKE-128f-r3 Dilithium-2-r3 MAYO-1 SNOVA-24-5-4-esk UOV-Ip-pkc MQOM2-cat1-gf16-fast-r5";
    Invocation verify =
        Invocation.of(
            (Object[])
                ("verify "
                        + sets
                        + " --format csv --provider "
                        + String.join(",", NativeLibraries.liboqs()))
                    .split(" "));

    assertThat(verify.out())
        .containsPattern("eFrodoKEM-976-AES,liboqs.*bc accepts liboqs.*,passed")
        .doesNotContain(",failed,");
    assertThat(verify.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "ML-DSA-keyGen-FIPS204, 6",
    "ML-DSA-sigVer-FIPS204, 6",
    "ML-KEM-encapDecap-FIPS203, 24",
    "ML-KEM-keyGen-FIPS203, 6"
  })
  void nistsVectorsPass(String sample, int passed) {
    NativeLibraries.liboqs()
        .forEach(provider -> NativeBackendChecks.passesVectors(sample, provider, passed));
  }

  @Test
  void prescribedRandomnessAndAContextReachTheSigner() throws GeneralSecurityException {
    for (String provider : NativeLibraries.liboqs()) {
      NativeBackendChecks.signsAsBouncyCastle("ML-DSA-65", provider);
    }
  }

  @Test
  void keysAreFreedAndGuarded() throws GeneralSecurityException {
    for (String provider : NativeLibraries.liboqs()) {
      NativeBackendChecks.guardsItsKeys(provider);
    }
  }

  @Test
  void anotherRevisionIsRefusedByItsSizes_orNamedByTheCrossCheck() throws GeneralSecurityException {
    for (String provider : NativeLibraries.liboqs()) {
      String version = Backends.of("HQC-1", provider).libraryVersion();
      if (version.matches("0\\.1[2-5]\\..*")) {
        assertThatThrownBy(Backends.of("FrodoKEM-976-AES", provider)::kem)
            .hasMessageContaining("another revision");
      } else {
        assumeTrue(version.equals("0.16.0"), "no other revision is known in " + version);
        assertThat(Invocation.of("verify", "HQC-1", "--provider", provider).out())
            .contains("different revisions of HQC")
            .doesNotContain("FAILED");
      }
    }
  }

  @Test
  void aWorkloadWithoutAPostQuantumPartIsNotTimedUnderItsName() {
    String provider = NativeLibraries.liboqs().get(0);

    assertThatThrownBy(() -> Backends.of("hybrid:X25519+AES-128-GCM", provider).parts())
        .hasMessageContaining("has no part of");
  }
}
