package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.crypto.KeyDecoder;
import dev.pqbench.pqc.crypto.SeededMessages;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import javax.crypto.SecretKey;
import org.openjdk.jmh.annotations.Param;

/** Inputs that include keys. */
public abstract class KeyedInputs extends Inputs {
  /** {@code reused} key objects, or {@code fresh} ones that each call decodes, as a server does. */
  @Param("reused")
  public String keys;

  /** Gives a call its key: the same object each time, or a newly decoded one. */
  public interface KeySource<K> {
    K get() throws GeneralSecurityException;
  }

  /**
   * The two halves of one key pair.
   *
   * @param checksum goes into the name of every cached output that was made with this pair
   */
  record Pair(KeySource<PublicKey> publicKey, KeySource<PrivateKey> privateKey, int checksum) {}

  /**
   * Only the half that the timed call takes is decoded in advance, as the other can cost a key
   * generation.
   */
  InputPool<Pair> keyPairs(TrialContext trial, EncodedKeyPair.Purpose purpose)
      throws GeneralSecurityException {
    boolean reused = isReused();
    KeyDecoder decoder = reused ? trial.backend().keyDecoder() : trial.freshKeyDecoder();
    return new InputPool<>(
        trial.keyCount(),
        index -> {
          EncodedKeyPair encoded = EncodedKeyPair.cached(trial, purpose, index);
          return new Pair(
              source(
                  () -> decoder.decodePublic(encoded.publicKey()),
                  reused && trial.times(Operation::usesPublicKey)),
              source(
                  () -> decoder.decodePrivate(encoded.privateKey()),
                  reused && trial.times(Operation::usesPrivateKey)),
              encoded.checksum());
        });
  }

  InputPool<KeySource<SecretKey>> secretKeys(TrialContext trial) throws GeneralSecurityException {
    return new InputPool<>(
        trial.keyCount(),
        index -> {
          byte[] bytes = SeededMessages.of(trial.algorithm().sizes().privateKey(), -1 - index);
          return source(() -> trial.backend().secretKey(bytes), isReused());
        });
  }

  private boolean isReused() {
    if (!keys.equals("reused") && !keys.equals("fresh")) {
      throw new IllegalArgumentException("keys is reused or fresh, not " + keys);
    }
    return keys.equals("reused");
  }

  private static <K> KeySource<K> source(KeySource<K> decoding, boolean inAdvance)
      throws GeneralSecurityException {
    if (!inAdvance) {
      return decoding;
    }
    K decoded = decoding.get();
    return () -> decoded;
  }
}
