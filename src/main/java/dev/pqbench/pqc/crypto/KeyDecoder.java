package dev.pqbench.pqc.crypto;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;

/** Decodes the keys of one parameter set. */
public interface KeyDecoder {
  /** From X.509 SubjectPublicKeyInfo. */
  PublicKey decodePublic(byte[] encoded) throws GeneralSecurityException;

  /** From PKCS #8. */
  PrivateKey decodePrivate(byte[] encoded) throws GeneralSecurityException;
}
