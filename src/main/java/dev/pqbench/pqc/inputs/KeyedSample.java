package dev.pqbench.pqc.inputs;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;

/**
 * A key pair, a message, and the validated ciphertext or signature that was made from them.
 *
 * @param secret the secret in a KEM's ciphertext; otherwise empty
 */
@SuppressWarnings("ArrayRecordComponent") // copies would be timed
public record KeyedSample(KeyedInputs.Pair keys, byte[] message, byte[] output, byte[] secret) {
  private static final byte[] NO_SECRET = {};

  KeyedSample(KeyedInputs.Pair keys, byte[] message, byte[] output) {
    this(keys, message, output, NO_SECRET);
  }

  public PublicKey publicKey() throws GeneralSecurityException {
    return keys.publicKey().get();
  }

  public PrivateKey privateKey() throws GeneralSecurityException {
    return keys.privateKey().get();
  }
}
