package dev.pqbench.benchmarks;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.List;

/**
 * One key pair with a message, and the ciphertext or signature that was made of them and checked.
 */
@SuppressWarnings("ArrayRecordComponent") // copies would be timed
record Sample(KeyedInputs.Pair keys, byte[] message, byte[] output) {
  /** Makes an output from a key pair and a message, and checks it. */
  interface Maker {
    byte[] make(PublicKey publicKey, PrivateKey privateKey, byte[] message)
        throws GeneralSecurityException;
  }

  /** A pool that rotates through keys and messages together. */
  static Pool<Sample> pool(
      KeyedInputs inputs, Subject subject, String kind, Payload payload, Maker maker)
      throws GeneralSecurityException {
    Pool<KeyedInputs.Pair> pairs = inputs.keyPairs(subject);
    return new Pool<>(
        subject.sampleCount(payload.bytes()),
        index -> {
          KeyedInputs.Pair pair = pairs.get(index);
          byte[] message = payload.message(index);
          Stock.Maker output =
              () -> List.of(maker.make(pair.publicKey().get(), pair.privateKey().get(), message));
          return new Sample(
              pair,
              message,
              subject.stocked(kind + " " + payload.id() + " " + index, output).get(0));
        });
  }

  PublicKey publicKey() throws GeneralSecurityException {
    return keys.publicKey().get();
  }

  PrivateKey privateKey() throws GeneralSecurityException {
    return keys.privateKey().get();
  }
}
