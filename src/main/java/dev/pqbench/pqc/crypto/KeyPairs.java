package dev.pqbench.pqc.crypto;

import java.security.GeneralSecurityException;
import java.security.KeyPair;

/** Generates and decodes the key pairs of one parameter set. */
public interface KeyPairs extends KeyDecoder {
  KeyPair generate() throws GeneralSecurityException;
}
