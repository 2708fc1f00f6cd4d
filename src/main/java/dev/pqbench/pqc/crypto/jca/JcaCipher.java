package dev.pqbench.pqc.crypto.jca;

import dev.pqbench.pqc.crypto.SymmetricCipher;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.function.Function;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;

/**
 * A symmetric cipher behind {@link Cipher}, initialised for every message.
 *
 * @param decryptor a second object, since one may refuse the key and nonce that it has just used
 * @param parameters makes the cipher's parameters from a nonce
 * @param associatedData empty except in test vectors
 */
@SuppressWarnings("ArrayRecordComponent") // copies would be timed
record JcaCipher(
    Cipher encryptor,
    Cipher decryptor,
    Function<byte[], AlgorithmParameterSpec> parameters,
    byte[] associatedData)
    implements SymmetricCipher {
  @Override
  public byte[] encrypt(SecretKey key, byte[] nonce, byte[] message)
      throws GeneralSecurityException {
    return process(encryptor, Cipher.ENCRYPT_MODE, key, nonce, message);
  }

  @Override
  public byte[] decrypt(SecretKey key, byte[] nonce, byte[] ciphertext)
      throws GeneralSecurityException {
    return process(decryptor, Cipher.DECRYPT_MODE, key, nonce, ciphertext);
  }

  private byte[] process(Cipher cipher, int mode, SecretKey key, byte[] nonce, byte[] input)
      throws GeneralSecurityException {
    try {
      cipher.init(mode, key, parameters.apply(nonce));
    } catch (InvalidKeyException e) {
      requireKeySize(key, nonce);
      throw e;
    }
    if (associatedData.length > 0) {
      cipher.updateAAD(associatedData);
    }
    return cipher.doFinal(input);
  }

  /**
   * JCA cannot list a cipher's key sizes, and trying one in advance would warm up a cold call. A
   * used cipher may refuse a key for a repeated nonce; a new one refuses it only for its size.
   */
  private void requireKeySize(SecretKey key, byte[] nonce) throws GeneralSecurityException {
    Cipher unused = Cipher.getInstance(encryptor.getAlgorithm(), encryptor.getProvider());
    try {
      unused.init(Cipher.ENCRYPT_MODE, key, parameters.apply(nonce));
    } catch (InvalidKeyException e) {
      throw new NoSuchAlgorithmException(
          "the provider refuses a %s-bit key for %s: %s"
              .formatted(8 * key.getEncoded().length, unused.getAlgorithm(), e.getMessage()),
          e);
    }
  }
}
