package dev.pqbench.pqc.crypto;

import java.security.GeneralSecurityException;
import java.security.Key;
import javax.crypto.SecretKey;

/** AES key wrap (RFC 3394). */
public interface AesKeyWrap {
  byte[] wrap(byte[] wrappingKey, SecretKey key) throws GeneralSecurityException;

  Key unwrap(byte[] wrappingKey, byte[] wrapped) throws GeneralSecurityException;
}
