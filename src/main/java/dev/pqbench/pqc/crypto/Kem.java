package dev.pqbench.pqc.crypto;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;

/** A key encapsulation mechanism. Secrets are raw: no KDF is applied. */
public interface Kem {
  Encapsulation encapsulate(PublicKey key) throws GeneralSecurityException;

  byte[] decapsulate(PrivateKey key, byte[] ciphertext) throws GeneralSecurityException;

  /** A shared secret, and the ciphertext that carries it. */
  @SuppressWarnings("ArrayRecordComponent") // copies would be timed
  record Encapsulation(byte[] secret, byte[] ciphertext) {}
}
