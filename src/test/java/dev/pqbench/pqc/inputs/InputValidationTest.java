package dev.pqbench.pqc.inputs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.backends.Backends;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What a pool holds, and the proof that it is valid. */
class InputValidationTest {
  static Stream<Arguments> inputs() {
    String hybrid = "hybrid:X25519+ML-KEM-512+AES-128-CTR";
    return Stream.of(
        spoiling("ML-KEM-512", new KemInputs(), in -> in.samples.get(0).output()),
        spoiling("X25519", new KemInputs(), in -> in.samples.get(0).output()),
        spoiling("ML-KEM-512", new WrapInputs(), in -> in.samples.get(0).output()),
        spoiling("ML-DSA-44", new SignatureInputs(), in -> in.samples.get(0).output()),
        spoiling("RSA-2048", new PublicKeyCipherInputs(), in -> in.samples.get(0).output()),
        spoiling("AES-256-CTR", new CipherInputs(), in -> in.samples.get(0).ciphertext().bytes()),
        spoiling(hybrid, new HybridKeys(), in -> in.samples.get(0).envelope().ciphertexts().get(1)),
        spoiling(hybrid, new HybridKeys(), in -> in.samples.get(0).key().nonce()),
        spoiling(hybrid, new HybridInputs(), in -> in.samples.get(0).envelope().body().bytes()));
  }

  private static <T extends Inputs> Arguments spoiling(
      String algorithm, T inputs, Function<T, byte[]> part) {
    return Arguments.of(algorithm, inputs, part);
  }

  @ParameterizedTest
  @MethodSource("inputs")
  <T extends Inputs> void oneChangedBitFailsTheValidation(
      String algorithm, T inputs, Function<T, byte[]> part) throws GeneralSecurityException {
    TrialContext trial = PreparedInputs.trial(algorithm);
    PreparedInputs.of(inputs, trial, Map.of()).validate(trial);
    byte[] bytes = part.apply(inputs);
    bytes[1] ^= 1;
    try {
      assertThatThrownBy(() -> inputs.validate(trial)).isInstanceOf(GeneralSecurityException.class);
    } finally {
      // The array is the cache's own, which other tests share.
      bytes[1] ^= 1;
    }
  }

  @Test
  void validationStopsAfterItsTime_andAtOnceWhereNoOutputIsTimed() throws GeneralSecurityException {
    Backend backend = Backends.of("X25519", "bc");
    TrialContext consuming = new TrialContext(backend, Operation.DECAPSULATE, 3, false);
    InputPool<Integer> pool = new InputPool<>(3, index -> index);
    List<Integer> seen = new ArrayList<>();
    pool.validate(
        consuming,
        item -> {
          seen.add(item);
          long start = System.nanoTime();
          while (item == 1 && System.nanoTime() - start < 150_000_000) {
            Thread.onSpinWait();
          }
        });
    pool.validate(new TrialContext(backend, Operation.ENCAPSULATE, 3, false), seen::add);
    assertThat(seen).containsExactly(0, 1, 0);
  }

  @Test
  void noRsaKeyBothEncryptsAndSigns() throws GeneralSecurityException {
    TrialContext rsa = PreparedInputs.trial("RSA-2048");
    List<PublicKey> signing = keys(PreparedInputs.of(new SignatureInputs(), rsa, Map.of()).samples);
    for (InputPool<KeyedSample> encrypting :
        List.of(
            PreparedInputs.of(new KemInputs(), rsa, Map.of()).samples,
            PreparedInputs.of(new WrapInputs(), rsa, Map.of()).samples,
            PreparedInputs.of(new PublicKeyCipherInputs(), rsa, Map.of()).samples)) {
      assertThat(keys(encrypting)).doesNotContainAnyElementsOf(signing);
    }
  }

  @Test
  void noTwoCallsInARowHaveOneKey() throws GeneralSecurityException {
    TrialContext trial = TrialContext.checked("AES-128-GCM", "bc", Operation.ENCRYPT);
    // 33 messages of this size fit in a pool, which has 32 keys.
    CipherInputs in = PreparedInputs.of(new CipherInputs(), trial, Map.of("payload", "7900"));
    for (int call = 0; call < 100; call++) {
      assertThat(in.samples.get(call).key().get())
          .isNotEqualTo(in.samples.get(call + 1).key().get());
    }
  }

  private static List<PublicKey> keys(InputPool<KeyedSample> samples)
      throws GeneralSecurityException {
    List<PublicKey> keys = new ArrayList<>();
    for (int index = 0; index < PreparedInputs.POOL; index++) {
      keys.add(samples.get(index).publicKey());
    }
    return keys;
  }
}
