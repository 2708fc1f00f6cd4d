package dev.pqbench.pqc.crypto.jca;

import dev.pqbench.pqc.crypto.PublicKeyCipher;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.Cipher;
import org.jspecify.annotations.Nullable;

/** RSA encryption behind {@link Cipher}. */
final class JcaPublicKeyCipher implements PublicKeyCipher {
  private final Cipher cipher;
  private final @Nullable AlgorithmParameterSpec padding;
  private final SecureRandom random = new SecureRandom();

  JcaPublicKeyCipher(Cipher cipher, @Nullable AlgorithmParameterSpec padding) {
    this.cipher = cipher;
    this.padding = padding;
  }

  @Override
  public byte[] encrypt(PublicKey key, byte[] message) throws GeneralSecurityException {
    cipher.init(Cipher.ENCRYPT_MODE, key, padding, random);
    return cipher.doFinal(message);
  }

  @Override
  public byte[] decrypt(PrivateKey key, byte[] ciphertext) throws GeneralSecurityException {
    cipher.init(Cipher.DECRYPT_MODE, key, padding, random);
    return cipher.doFinal(ciphertext);
  }
}
