package dev.pqbench.pqc.crypto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.KeyGenSpec;
import dev.pqbench.pqc.crypto.acvp.VectorFile;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.crypto.check.CheckResult;
import dev.pqbench.testing.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.SecretKey;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A key size or parameter set that a provider does not offer is unsupported, not failed. */
public class RefusedSizesTest {
  @Test
  @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
  void conscryptHasNoAes192Gcm_aloneOrInAWorkload() {
    Invocation verify =
        Invocation.of(
            "verify",
            "AES-192-GCM",
            "hybrid:X25519+AES-192-GCM",
            "handshake:X25519+ECDSA-P256+AES-192-GCM",
            "--provider=conscrypt",
            "--format=csv");

    assertThat(verify.out().lines().skip(1))
        .hasSize(3)
        .allSatisfy(row -> assertThat(row).contains(",unsupported,", "refuses a 192-bit key"));
    assertThat(verify.status()).isZero();
  }

  @Test
  void aKeyThatIsRefusedForItsNonceStillFails() throws GeneralSecurityException {
    Backend chaCha = Backends.of("ChaCha20-Poly1305", "jdk");
    SymmetricCipher cipher = chaCha.cipher();
    SecretKey key = chaCha.secretKey(new byte[32]);
    cipher.encrypt(key, new byte[12], new byte[1]);

    assertThatThrownBy(() -> cipher.encrypt(key, new byte[12], new byte[1]))
        .isInstanceOf(InvalidKeyException.class);
  }

  @Test
  void aGeneratorMayRefuseASize() {
    assertThatThrownBy(() -> withKeyBits("RSA-2048", 256).keyPairs())
        .isInstanceOf(NoSuchAlgorithmException.class)
        .hasMessageContaining("KeyPairGenerator for RSA");
    assertThatThrownBy(() -> withKeyBits("AES-128-GCM", 160).secretKeys())
        .isInstanceOf(NoSuchAlgorithmException.class)
        .hasMessageContaining("128, 192 or 256");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aVectorOfAMissingSetIsSkipped_whicheverAnswerItExpects(boolean valid, @TempDir Path folder)
      throws IOException {
    String vectors =
        """
        {"algorithm": "ML-KEM", "mode": "encapDecap", "testGroups": [{"parameterSet": "ML-KEM-512",
         "function": "encapsulationKeyCheck", "tests": [{"ek": "00", "testPassed": VALID}]}]}
        """;
    Path file =
        Files.writeString(folder.resolve("vectors.json"), vectors.replace("VALID", "" + valid));
    List<CheckResult> results = new ArrayList<>();

    new VectorFile(file).run(WithoutMlKem512.class.getName(), results::add);

    assertThat(results).extracting(CheckResult::result).containsExactly(CheckStatus.UNSUPPORTED);
    assertThat(results.get(0).detail()).endsWith("has no KeyPairGenerator for ML-KEM-512");
  }

  /** Has the KEM service that all sets of ML-KEM share, but no keys of ML-KEM-512. */
  public static final class WithoutMlKem512 extends Provider {
    private static final long serialVersionUID = 1L;

    public WithoutMlKem512() {
      super("WithoutMlKem512", "1", "for tests");
      put("KEM.ML-KEM", new BouncyCastleProvider().getService("KEM", "ML-KEM").getClassName());
    }
  }

  /** A set of the catalog on the JDK, with another size of key. */
  private static Backend withKeyBits(String name, int bits) throws GeneralSecurityException {
    Algorithm set = Catalog.get(name);
    KeyGenSpec keys = KeyGenSpec.sized(set.keys().names().get(0), bits);
    return Backends.of(name, "jdk")
        .with(
            new Algorithm(
                name,
                set.family(),
                false,
                null,
                set.standing(),
                set.sizes(),
                keys,
                set.services(),
                set.cost(),
                set.benchmark(),
                set.link(),
                null,
                null,
                List.of(),
                0));
  }
}
