package dev.pqbench.pqc.crypto.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.common.Versions;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Family;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.RawKeys;
import dev.pqbench.pqc.crypto.SeededMessages;
import dev.pqbench.pqc.crypto.backends.Backends;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.PublicKey;
import java.security.Security;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlgorithmChecksTest {
  /** Every set that is quick, and one set of each slower family. `pqbench verify` does the rest. */
  static Stream<String> affordable() {
    Set<String> slow =
        Set.of(
            "Classic-McEliece-460896pc",
            "Rainbow-III-Classic",
            "XMSS-SHA2-10-256",
            "SQIsign-I",
            "UOV-Ip-pkc-skc",
            "QR-UOV-31-246-87-3",
            "sntrup761",
            "MLDSA44-RSA2048-PSS-SHA256");
    return Catalog.algorithms().stream()
        .filter(
            set ->
                slow.contains(set.name())
                    || set.cost().keygen() + 2 * set.cost().forward()
                        < (set.family().inclusion() == Family.Inclusion.ON_REQUEST ? 40 : 500))
        .map(Algorithm::name);
  }

  @ParameterizedTest
  @MethodSource("affordable")
  void bouncyCastlePasses(String name) throws GeneralSecurityException {
    List<CheckResult> results =
        AlgorithmChecks.run(Backends.of(name, "bc"), result -> {}).results();
    assertThat(results)
        .hasSizeGreaterThanOrEqualTo(3)
        .allMatch(f -> f.result() == CheckStatus.PASSED || f.result() == CheckStatus.NOTED);
  }

  @ParameterizedTest
  @CsvSource({"ML-DSA-44, yes", "Ed25519, no"})
  void whetherSigningIsRandomisedIsRecorded(String name, String answer)
      throws GeneralSecurityException {
    assertThat(AlgorithmChecks.run(Backends.of(name, "bc"), result -> {}).results())
        .filteredOn(result -> result.check().equals("randomised signing"))
        .singleElement()
        .matches(result -> result.detail().startsWith(answer));
  }

  @Test
  void versionsOfOneLibraryLiveSideBySideAndApartFromTheApplication()
      throws GeneralSecurityException {
    Backend current = Backends.of("ML-DSA-44", "bc");
    Backend older = Backends.of("ML-DSA-44", "bc@1.85.2");
    assertThat(List.of(current.libraryVersion(), older.libraryVersion()))
        .containsExactly(Versions.BUILD.bouncyCastle(), "1.85.2");
    assertThat(
            List.of(
                current.keyPairs().generate().getPublic().getClass().getClassLoader(),
                older.keyPairs().generate().getPublic().getClass().getClassLoader(),
                getClass().getClassLoader()))
        .doesNotHaveDuplicates();
    assertThat(Security.getProvider("BC")).isNull();
  }

  @Test
  void whatAProviderLacksIsNotTakenFromAnother() throws GeneralSecurityException {
    assertThat(AlgorithmChecks.run(Backends.of("Twofish-256-CBC", "jdk"), result -> {}).results())
        .containsExactly(
            new CheckResult(
                "encryption",
                CheckStatus.UNSUPPORTED,
                "jdk has no Cipher for Twofish/CBC/PKCS5Padding"));
    assertThatThrownBy(() -> Backends.of("Ascon-128a", "jdk").cipher())
        .isInstanceOf(NoSuchAlgorithmException.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "X25519",
        "ECDH-P384",
        "RSA-2048",
        "Ed25519",
        "ECDSA-P256-SHA3",
        "AES-256-GCM",
        "ChaCha20-Poly1305"
      })
  void bouncyCastleAndTheJdkAcceptEachOther(String name) throws GeneralSecurityException {
    List<CheckResult> results = new ArrayList<>();
    CrossChecks.run(Backends.of(name, "bc"), Backends.of(name, "jdk"), results::add);
    assertThat(results)
        .filteredOn(f -> f.result() != CheckStatus.NOTED)
        .hasSizeGreaterThanOrEqualTo(2)
        .allMatch(f -> f.result() == CheckStatus.PASSED);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 126, 127, 254, 255, 65_534, 65_535, 1 << 20})
  void aRawKeyOfAnyLengthSurvivesItsFraming(int length) throws GeneralSecurityException {
    PublicKey model = Backends.of("X25519", "jdk").keyPairs().generate().getPublic();
    byte[] raw = SeededMessages.of(length, 1);
    assertThat(
            SubjectPublicKeyInfo.getInstance(RawKeys.x509(RawKeys.algorithm(model), raw))
                .getPublicKeyData()
                .getOctets())
        .isEqualTo(raw);
  }
}
