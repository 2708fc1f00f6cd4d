package dev.pqbench.pqc.crypto.nativelib;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.KeyDecoder;
import dev.pqbench.pqc.crypto.KeyPairs;
import dev.pqbench.pqc.crypto.acvp.VectorFile;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.crypto.check.CheckResult;
import dev.pqbench.pqc.crypto.check.CrossChecks;
import dev.pqbench.pqc.inputs.DryRun;
import dev.pqbench.pqc.workload.check.WorkloadChecks;
import dev.pqbench.testing.SharedData;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** What the tests ask of any native back end. */
final class NativeBackendChecks {
  private NativeBackendChecks() {}

  /**
   * Its own checks and the cross-checks with Bouncy Castle pass, and each operation runs with fresh
   * keys.
   */
  static void works(String name, String provider) throws GeneralSecurityException {
    Backend backend = Backends.of(name, provider);
    List<CheckResult> results =
        new ArrayList<>(WorkloadChecks.run(backend, result -> {}).results());
    CrossChecks.run(backend, Backends.of(name, "bc"), results::add);

    assertThat(results)
        .as(provider)
        .hasSizeGreaterThanOrEqualTo(2)
        .allMatch(one -> one.result() == CheckStatus.PASSED || one.result() == CheckStatus.NOTED);
    for (Operation operation : backend.algorithm().operations()) {
      assertThatCode(() -> DryRun.run(backend, operation, Map.of("keys", "fresh", "payload", "0")))
          .as(operation.id())
          .doesNotThrowAnyException();
    }
  }

  static void passesVectors(String sample, String provider, int passed) {
    List<CheckResult> results = new ArrayList<>();
    new VectorFile(SharedData.file("acvp/" + sample + "/internalProjection.json"))
        .run(provider, results::add);

    assertThat(results)
        .as(provider)
        .noneMatch(one -> one.result() == CheckStatus.FAILED)
        .filteredOn(one -> one.result() == CheckStatus.PASSED)
        .hasSize(passed);
  }

  /** The samples have no signing vectors, so Bouncy Castle gives the answer. */
  static void signsAsBouncyCastle(String name, String provider) throws GeneralSecurityException {
    Backend bc = Backends.of(name, "bc");
    Backend backend = Backends.of(name, provider);
    PrivateKey key = bc.keyPairs().generate().getPrivate();
    byte[] context = {1, 2, 3};
    byte[] message = {7};

    assertThat(
            backend
                .signer(seeded(), context)
                .sign(backend.keyDecoder().decodePrivate(key.getEncoded()), message))
        .isEqualTo(bc.signer(seeded(), context).sign(key, message));
  }

  /**
   * Timed calls free their earlier keys. A freed or foreign key is refused before it reaches the
   * library.
   */
  static void guardsItsKeys(String provider) throws GeneralSecurityException {
    Backend backend = Backends.of("ML-KEM-768", provider);
    Kem kem = backend.kem();
    KeyPairs generator = backend.keyPairs();
    KeyPair first = generator.generate();
    KeyDecoder lasting = backend.keyDecoder();
    byte[] encoded = first.getPublic().getEncoded();
    PublicKey kept = lasting.decodePublic(encoded);
    for (int more = 0; more < 3; more++) {
      generator.generate();
    }
    assertThat(first.getPublic().getEncoded()).isEqualTo(encoded);
    assertThatThrownBy(() -> kem.decapsulate(first.getPrivate(), new byte[5]))
        .hasMessageMatching(".*(5 bytes|EVP_PKEY_decapsulate failed).*");

    for (int more = 0; more < 8; more++) {
      lasting.decodePublic(generator.generate().getPublic().getEncoded());
    }

    assertThat(kem.encapsulate(kept).ciphertext()).hasSize(1088);
    assertThatThrownBy(() -> kem.encapsulate(first.getPublic())).hasMessageContaining("freed");
    for (Backend other :
        List.of(Backends.of("ML-KEM-512", provider), Backends.of("ML-KEM-768", "bc"))) {
      PublicKey foreign = other.keyPairs().generate().getPublic();
      assertThatThrownBy(() -> kem.encapsulate(foreign)).isInstanceOf(InvalidKeyException.class);
    }
    for (int length : List.of(0, 1, 30, encoded.length - 1)) {
      byte[] cut = Arrays.copyOf(encoded, length);
      assertThatThrownBy(() -> lasting.decodePublic(cut))
          .isInstanceOf(InvalidKeySpecException.class);
      assertThatThrownBy(() -> lasting.decodePrivate(cut))
          .isInstanceOf(InvalidKeySpecException.class);
    }
  }

  private static SecureRandom seeded() throws GeneralSecurityException {
    SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
    random.setSeed(1);
    return random;
  }
}
