package dev.pqbench.pqc.crypto;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;

/** A signature scheme. */
public interface Signer {
  /** Signs, asking the provider for a randomised signature. */
  byte[] sign(PrivateKey key, byte[] message) throws GeneralSecurityException;

  boolean verify(PublicKey key, byte[] message, byte[] signature) throws GeneralSecurityException;
}
