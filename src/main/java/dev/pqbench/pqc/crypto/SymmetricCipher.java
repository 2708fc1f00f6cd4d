package dev.pqbench.pqc.crypto;

import java.security.GeneralSecurityException;
import javax.crypto.SecretKey;

/** Encrypts a whole message in one call. An authenticated cipher appends its tag. */
public interface SymmetricCipher extends MessageMemory {
  byte[] encrypt(SecretKey key, byte[] nonce, byte[] message) throws GeneralSecurityException;

  /** The same of a loaded message. {@link #output} gives the ciphertext. */
  default byte[] encrypt(SecretKey key, byte[] nonce, LoadedMessage message)
      throws GeneralSecurityException {
    return encrypt(key, nonce, message.bytes());
  }

  byte[] decrypt(SecretKey key, byte[] nonce, byte[] ciphertext) throws GeneralSecurityException;

  /** The same of a loaded ciphertext. {@link #output} gives the message. */
  default byte[] decrypt(SecretKey key, byte[] nonce, LoadedMessage ciphertext)
      throws GeneralSecurityException {
    return decrypt(key, nonce, ciphertext.bytes());
  }
}
