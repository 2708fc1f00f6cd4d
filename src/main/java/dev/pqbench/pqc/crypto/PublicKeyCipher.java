package dev.pqbench.pqc.crypto;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;

/** Encrypts a short message to a public key. */
public interface PublicKeyCipher {
  byte[] encrypt(PublicKey key, byte[] message) throws GeneralSecurityException;

  byte[] decrypt(PrivateKey key, byte[] ciphertext) throws GeneralSecurityException;
}
