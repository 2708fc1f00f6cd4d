package dev.pqbench.pqc.workload.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.workloads.WorkloadSlot;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.Kdf;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.crypto.check.CheckResult;
import dev.pqbench.pqc.workload.Conversation;
import dev.pqbench.pqc.workload.handshake.HandshakeSuite;
import dev.pqbench.testing.FaultyProvider;
import dev.pqbench.testing.Invocation;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class WorkloadChecksTest {
  static Stream<String> workloads() {
    return Stream.of(
            "hybrid:ML-KEM-768/RSA-2048+AES-256-GCM/AES-192-CBC/AES-256-CTR",
            "hybrid:X25519/Kyber-512-r3+ML-KEM-768+Ascon-128a",
            "handshake:ML-KEM-512/X25519+Falcon-512/ECDSA-P256+ChaCha20-Poly1305",
            "tls:" + String.join("/", WorkloadSlot.GROUP.choices()) + "+ECDSA-P256",
            "tls:X25519MLKEM768+ECDSA-P384/Ed25519/RSA-2048/ML-DSA")
        .flatMap(names -> Catalog.select(List.of(names), false).algorithms().stream())
        .map(Algorithm::name);
  }

  @ParameterizedTest
  @MethodSource("workloads")
  void itWorks_andNoTamperedMessageGetsThrough(String name) throws GeneralSecurityException {
    Backend backend = Backends.of(name, "bc");
    List<CheckResult> results = WorkloadChecks.run(backend, result -> {}).results();
    assertThat(results).allMatch(result -> result.result() == CheckStatus.PASSED);
    // TLS has one more message than these for each ChangeCipherSpec.
    int messages =
        name.startsWith("tls") ? 7 : name.startsWith("handshake") ? 4 : backend.parts().size();
    assertThat(results)
        .filteredOn(result -> result.check().startsWith("a tampered"))
        .hasSizeGreaterThanOrEqualTo(messages);
  }

  @Test
  void aSuiteSendsItsKeyAndMessage_andGetsACiphertextAndASignature()
      throws GeneralSecurityException {
    Backend backend = Backends.of("handshake:ML-KEM-768+ML-DSA-65+AES-256-GCM", "bc");
    KeyPair identity = backend.parts().get(1).keyPairs().generate();
    int x509Framing = 22;
    assertThat(new HandshakeSuite(backend, () -> identity).open().complete().traffic())
        .isEqualTo(new Conversation.Traffic(1184 + x509Framing + 64 + 16, 1088 + 3309));
  }

  @Test
  void theKeyComesFromHkdf_asInRfc5869TestCase3() throws GeneralSecurityException {
    Kdf kdf = Backends.of("SHA-256", "jdk").kdf();
    assertThat(
            HexFormat.of()
                .formatHex(kdf.derive(HexFormat.of().parseHex("0b".repeat(22)), new byte[0], 16)))
        .isEqualTo("8da4e775a563c18f715f802a063c5a31");
  }

  @ParameterizedTest
  @CsvSource({
    "accepts-anything, handshake:X25519+Ed25519+AES-256-GCM, a tampered server reply (message 2 of 2) is rejected",
    "wrong-secret, handshake:X25519+Ed25519+AES-256-GCM, both ends connect",
    "wrong-secret, hybrid:X25519+AES-256-GCM, the round trip"
  })
  void aFaultyProviderFailsTheCheck(String fault, String workload, String check) {
    Invocation verify =
        Invocation.of(
            Stream.concat(Stream.of("verify", workload), FaultyProvider.options(fault).stream())
                .toArray());
    assertThat(verify.status()).as(verify.out()).isEqualTo(1);
    assertThat(verify.out()).contains("FAILED", check);
  }
}
