package dev.pqbench.pqc.catalog.workloads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.common.BadInputException;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Standing;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkloadParserTest {
  @ParameterizedTest
  @CsvSource({
    "HYBRID:mlkem768 + aes_256_gcm, hybrid:ML-KEM-768+AES-256-GCM",
    "hybrid:X25519+Kyber-768+AES-256-GCM, hybrid:X25519+ML-KEM-768+AES-256-GCM",
    "handshake:HQC-1+SPHINCS+-SHA2-128s-r3+Ascon-128a, handshake:HQC-1+SPHINCS+-SHA2-128s-r3+Ascon-128a",
    "tls:secp256r1+RSA-2048, tls:ECDH-P256+RSA-2048",
    "tls:x25519mlkem768+Dilithium-3, tls:X25519MLKEM768+ML-DSA-65",
    "TLS:x25519+ecdsa-p256+mTLS+3 certificates, tls:X25519+ECDSA-P256+3certs+mutual",
    "tls:X25519+ECDSA-P256+1cert, tls:X25519+ECDSA-P256",
    "tls:X25519+Ed25519+Ed25519+Ed25519, tls:X25519+Ed25519+2certs",
    "tls:X25519+Ed25519+RSA-2048, tls:X25519+Ed25519+RSA-2048",
    "chain:ML-DSA-44+ML-DSA-65+ML-DSA-87, chain:ML-DSA-44+ML-DSA-65+ML-DSA-87+2certs",
    "jwt:Ed25519, jwt:EdDSA",
    "es256, jwt:ES256"
  })
  void aNameIsReadAsPeopleTypeIt(String typed, String name) {
    assertThat(names(typed)).containsExactly(name);
  }

  @Test
  void familiesAndAlternativesMultiply() {
    assertThat(names("hybrid:ML-KEM/RSA-2048+AES-192-CBC"))
        .containsExactly(
            "hybrid:ML-KEM-512+AES-192-CBC",
            "hybrid:ML-KEM-768+AES-192-CBC",
            "hybrid:ML-KEM-1024+AES-192-CBC",
            "hybrid:RSA-2048+AES-192-CBC");
    // Of AES's default sets only the two GCM ones are authenticated.
    assertThat(names("handshake:X25519+SPHINCS++AES")).hasSize(4 * 2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tls | is not of the form tls:GROUP+SIGNATURE. One is tls:X25519MLKEM768+ECDSA-P256",
        "hybrid:ML-KEM-768 | hybrid:KEM+CIPHER or hybrid:KEM+KEM+CIPHER",
        "hybrid:ML-KEM-768+ | is not of the form",
        "hybird:X25519+AES | Did you mean hybrid?",
        "hybrid:ML-KEM-769+AES | Did you mean ML-KEM-768",
        "hybrid:AES+ML-KEM-768 | is not a KEM",
        "hybrid:X25519+X25519+AES | has one KEM twice",
        "handshake:X25519+Ed25519+AES-256-CTR | is not an authenticated cipher",
        "handshake:X25519+LMS+AES-256-GCM | is not a signature scheme without state",
        "tls:HQC-1+ECDSA-P256 | Choose from X25519,",
        "tls:X25519+Falcon-512 | is not a TLS signature scheme",
        "tls:X25519+Ed25519+5certs | 1 to 4 certificates",
        "tls:X25519+Ed25519+RSA-2048+ECDSA-P256+1cert | too many",
        "tls:X25519+Ed25519+mutal | mutual or resumed",
        "chain:Ed25519+mutual | for tls: workloads",
        "jwt:ES256+mutual | jwt:ALG",
        "jwt:HS256 | Choose from RS256",
        "X25519MLKEM768 | is a TLS group"
      })
  void aMistakeIsNamed(String typed, String message) {
    assertThatThrownBy(() -> names(typed))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
    assertThat(Catalog.find(typed)).isEmpty();
  }

  @Test
  void factsFollowFromTheParts() {
    Algorithm combined = Catalog.get("hybrid:ML-KEM-768+X25519+AES-128-CBC");
    assertThat(combined.nistCategory()).isEqualTo(1);
    assertThat(Catalog.get("hybrid:ML-KEM-768+X25519+AES-256-CBC").nistCategory()).isEqualTo(3);
    assertThat(combined.outputBytes(Operation.ENCRYPT, 5000)).isEqualTo(1088 + 32 + 5008);
    assertThat(combined.outputBytes(Operation.DEM_ENCRYPT, 5000)).isEqualTo(5008);
    assertThat(WorkloadParser.singleKemBaseline(combined).orElseThrow().name())
        .isEqualTo("hybrid:X25519+AES-128-CBC");
    assertThat(Catalog.get("handshake:ML-KEM-1024+ML-DSA-44+AES-256-GCM").nistCategory())
        .isEqualTo(2);
    assertThat(Catalog.get("tls:X25519MLKEM768+ECDSA-P256").family().postQuantum()).isFalse();
    assertThat(Catalog.get("handshake:ML-KEM-768+Rainbow-III-Classic+AES-256-GCM").standing())
        .isEqualTo(Standing.BROKEN);
  }

  @Property(tries = 300, seed = "7")
  void everyFillingIsFoundByItsOwnName(@ForAll WorkloadKind kind, @ForAll Random random) {
    List<String> filling =
        kind.slots().stream()
            .map(slot -> slot.choices().get(random.nextInt(slot.choices().size())))
            .toList();
    if (kind != WorkloadKind.COMBINED || !filling.get(0).equals(filling.get(1))) {
      String name = kind.name(filling);
      assertThat(Catalog.get(name.toLowerCase(Locale.ROOT)).name()).isEqualTo(name);
    }
  }

  private static List<String> names(String typed) {
    return Catalog.select(List.of(typed), false).algorithms().stream()
        .map(Algorithm::name)
        .toList();
  }
}
