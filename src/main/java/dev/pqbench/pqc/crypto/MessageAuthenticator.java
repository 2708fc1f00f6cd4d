package dev.pqbench.pqc.crypto;

import javax.crypto.SecretKey;

/** A message authentication code. */
public interface MessageAuthenticator {
  byte[] mac(SecretKey key, byte[] message);
}
