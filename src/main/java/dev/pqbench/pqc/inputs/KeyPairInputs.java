package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.inputs.EncodedKeyPair.Purpose;
import java.security.GeneralSecurityException;
import java.util.List;

/** A pool of samples, each a key pair, a message, and a valid ciphertext or signature. */
public abstract class KeyPairInputs extends KeyedInputs {
  @SuppressWarnings("NullAway.Init") // each subclass sets it in prepare
  public InputPool<KeyedSample> samples;

  /** Makes the ciphertext or signature of one sample. */
  abstract KeyedSample make(Pair pair, byte[] message) throws GeneralSecurityException;

  /** Throws unless the sample's ciphertext opens, or its signature verifies. */
  abstract void check(KeyedSample sample) throws GeneralSecurityException;

  /** Rotates through keys and messages together. {@code kind} names the outputs in the cache. */
  InputPool<KeyedSample> pool(
      TrialContext trial, Purpose purpose, String kind, PayloadSource payload)
      throws GeneralSecurityException {
    InputPool<Pair> pairs = keyPairs(trial, purpose);
    return new InputPool<>(
        trial.sampleCount(payload.bytes()),
        index -> {
          Pair pair = pairs.get(index);
          byte[] message = payload.message(index);
          List<byte[]> stored =
              trial.cached(
                  kind + " " + payload.id() + " " + index + " " + pair.checksum(),
                  () -> {
                    KeyedSample made = make(pair, message);
                    check(made);
                    return List.of(made.output(), made.secret());
                  });
          return new KeyedSample(pair, message, stored.get(0), stored.get(1));
        });
  }

  @Override
  void validate(TrialContext trial) throws GeneralSecurityException {
    samples.validate(trial, this::check);
  }
}
