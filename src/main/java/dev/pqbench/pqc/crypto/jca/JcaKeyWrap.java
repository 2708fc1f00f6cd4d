package dev.pqbench.pqc.crypto.jca;

import dev.pqbench.pqc.crypto.AesKeyWrap;
import java.security.GeneralSecurityException;
import java.security.Key;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** AES key wrap from a {@link Cipher}. */
record JcaKeyWrap(Cipher aes) implements AesKeyWrap {
  @Override
  public byte[] wrap(byte[] wrappingKey, SecretKey key) throws GeneralSecurityException {
    aes.init(Cipher.WRAP_MODE, new SecretKeySpec(wrappingKey, "AES"));
    return aes.wrap(key);
  }

  @Override
  public Key unwrap(byte[] wrappingKey, byte[] wrapped) throws GeneralSecurityException {
    aes.init(Cipher.UNWRAP_MODE, new SecretKeySpec(wrappingKey, "AES"));
    return aes.unwrap(wrapped, "AES", Cipher.SECRET_KEY);
  }
}
