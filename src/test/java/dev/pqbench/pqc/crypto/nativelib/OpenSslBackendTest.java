package dev.pqbench.pqc.crypto.nativelib;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.Nonces;
import dev.pqbench.pqc.crypto.SeededMessages;
import dev.pqbench.pqc.crypto.SymmetricCipher;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.testing.NativeLibraries;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpenSslBackendTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "X25519",
        "ECDH-P384",
        "ECDSA-P256",
        "ECDSA-P256-SHA3",
        "Ed25519",
        "AES-256-GCM",
        "AES-128-CTR",
        "AES-192-CBC",
        "ChaCha20-Poly1305",
        "SHA-512",
        "SHA3-256",
        "SHAKE256",
        "handshake:X25519+Ed25519+AES-128-GCM"
      })
  void theSystemsLibraryRunsClassicalSchemes(String name) throws GeneralSecurityException {
    NativeBackendChecks.works(name, NativeLibraries.systemOpenssl());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ML-KEM-768",
        "ML-DSA-44",
        "RSA-2048",
        "ECDH-P256",
        "AES-256-GCM",
        "SHAKE128",
        "hybrid:X25519+ML-KEM-512+AES-256-GCM"
      })
  void aCurrentLibraryRunsTheStandards(String name) throws GeneralSecurityException {
    for (String provider : NativeLibraries.openssl()) {
      NativeBackendChecks.works(name, provider);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ACVP-AES-GCM-1.0, 6",
    "ML-DSA-keyGen-FIPS204, 6",
    "ML-DSA-sigVer-FIPS204, 6",
    "ML-KEM-encapDecap-FIPS203, 24",
    "ML-KEM-keyGen-FIPS203, 6",
    "SHA3-256-2.0, 5",
    "SLH-DSA-keyGen-FIPS205, 12"
  })
  void nistsVectorsPass(String sample, int passed) {
    NativeLibraries.openssl()
        .forEach(provider -> NativeBackendChecks.passesVectors(sample, provider, passed));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ML-DSA-65", "SLH-DSA-SHA2-128f"})
  void prescribedRandomnessAndAContextReachTheSigner(String name) throws GeneralSecurityException {
    for (String provider : NativeLibraries.openssl()) {
      NativeBackendChecks.signsAsBouncyCastle(name, provider);
    }
  }

  @Test
  void keysAreFreedAndGuarded() throws GeneralSecurityException {
    for (String provider : NativeLibraries.openssl()) {
      NativeBackendChecks.guardsItsKeys(provider);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 15, 16, 17, 127, 128, 129, 100_000})
  void aMessageOfAnyLengthGivesTheJdksBytes(int length) throws GeneralSecurityException {
    String provider = NativeLibraries.systemOpenssl();
    byte[] message = SeededMessages.of(length, 1);
    for (String name : List.of("AES-256-GCM", "AES-256-CBC", "AES-256-CTR", "ChaCha20-Poly1305")) {
      Backend backend = Backends.of(name, provider);
      SymmetricCipher cipher = backend.cipher();
      SecretKey key = backend.secretKeys().get();
      byte[] nonce = new Nonces(backend.algorithm()).next();
      byte[] sealed = Backends.of(name, "jdk").cipher().encrypt(key, nonce, message);

      assertThat(cipher.encrypt(key, nonce, message)).as(name).isEqualTo(sealed);
      assertThat(cipher.decrypt(key, nonce, sealed)).as(name).isEqualTo(message);
    }
    assertThat(Backends.of("SHA-256", provider).digest().hash(message))
        .isEqualTo(Backends.of("SHA-256", "jdk").digest().hash(message));
  }

  @Test
  void bouncyCastleUnwrapsWhatOpenSslWraps() throws GeneralSecurityException {
    Backend openssl = Backends.of("X25519", NativeLibraries.systemOpenssl());
    Backend bc = Backends.of("X25519", "bc");
    KeyPair pair = bc.keyPairs().generate();
    SecretKey key = new SecretKeySpec(SeededMessages.of(32, 1), "AES");

    byte[] wrapped =
        openssl
            .keyWrap()
            .wrap(openssl.keyDecoder().decodePublic(pair.getPublic().getEncoded()), key);

    assertThat(bc.keyWrap().unwrap(pair.getPrivate(), wrapped).getEncoded())
        .isEqualTo(key.getEncoded());
  }

  @Test
  void aLibraryBefore35SaysHowToGetMlKem() throws GeneralSecurityException {
    Backend old = Backends.of("ML-KEM-768", NativeLibraries.systemOpenssl());
    assumeTrue(old.libraryVersion().matches("3\\.[0-4]\\..*"), "the system's OpenSSL is current");

    assertThatThrownBy(old::kem)
        .isInstanceOf(NoSuchAlgorithmException.class)
        .hasMessageContainingAll(old.libraryVersion(), "came with 3.5", "openssl@PATH");
  }
}
