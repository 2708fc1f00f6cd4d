package dev.pqbench.pqc.crypto.nativelib;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.Digest;
import dev.pqbench.pqc.crypto.LoadedMessage;
import dev.pqbench.pqc.crypto.Signer;
import dev.pqbench.pqc.crypto.SymmetricCipher;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.crypto.nativelib.BindingTrace.Kind;
import dev.pqbench.pqc.crypto.nativelib.BindingTrace.Step;
import dev.pqbench.pqc.workload.hybrid.Hybrid;
import dev.pqbench.testing.NativeLibraries;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.List;
import java.util.Map;
import javax.crypto.SecretKey;
import org.junit.jupiter.api.Test;

/** The steps that the binding's cost is made of. */
class BindingTraceTest {
  private static final byte[] LONG = new byte[1 << 16];

  @Test
  void aCipherMakesFourCalls_andCopiesNothingLongerThanTheirArguments()
      throws GeneralSecurityException {
    Backend aes = openssl("AES-256-GCM");
    SymmetricCipher cipher = aes.cipher();
    SecretKey key = aes.secretKeys().get();
    LoadedMessage message = cipher.load(LONG);

    Map<Step, Integer> steps = BindingTrace.of(() -> cipher.encrypt(key, new byte[12], message));

    assertThat(calls(steps)).isEqualTo(4);
    assertThat(steps.keySet()).allMatch(step -> step.size() <= 5 * Long.BYTES);
  }

  @Test
  void aHashCopiesOnlyItsArguments() throws GeneralSecurityException {
    Digest digest = openssl("SHA-256").digest();
    LoadedMessage message = digest.load(LONG);

    assertThat(BindingTrace.of(() -> digest.hash(message)))
        .isEqualTo(Map.of(new Step(Kind.CALL, 3), 3, new Step(Kind.COPY, 3 * Long.BYTES), 3));
  }

  @Test
  void aSignerCopiesItsMessage() throws GeneralSecurityException {
    Backend ed25519 = openssl("Ed25519");
    Signer signer = ed25519.signer();
    PrivateKey key = ed25519.keyPairs().generate().getPrivate();

    assertThat(BindingTrace.of(() -> signer.sign(key, LONG)))
        .containsEntry(new Step(Kind.COPY, LONG.length), 1);
  }

  @Test
  void aHybridsSecondThreadCounts() throws GeneralSecurityException {
    Backend backend = openssl("hybrid:X25519+ECDH-P256+AES-128-GCM");
    Hybrid sequence = new Hybrid(backend, false, true);
    Hybrid parallel = new Hybrid(backend, true, false);
    List<PublicKey> keys = Hybrid.publicKeys(sequence.generateKeys());

    assertThat(BindingTrace.of(() -> parallel.encapsulate(keys)))
        .isNotEmpty()
        .isEqualTo(BindingTrace.of(() -> sequence.encapsulate(keys)));
  }

  private static int calls(Map<Step, Integer> steps) {
    return steps.entrySet().stream()
        .filter(entry -> entry.getKey().kind() == Kind.CALL)
        .mapToInt(Map.Entry::getValue)
        .sum();
  }

  private static Backend openssl(String algorithm) throws GeneralSecurityException {
    return Backends.of(algorithm, NativeLibraries.systemOpenssl());
  }
}
