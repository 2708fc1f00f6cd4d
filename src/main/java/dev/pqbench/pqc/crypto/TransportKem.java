package dev.pqbench.pqc.crypto;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;

/** A public-key cipher as a KEM: the sender picks the secret and encrypts it. */
public final class TransportKem implements Kem {
  private final PublicKeyCipher cipher;
  private final int secretBytes;
  private final SecureRandom random = new SecureRandom();

  public TransportKem(PublicKeyCipher cipher, int secretBytes) {
    this.cipher = cipher;
    this.secretBytes = secretBytes;
  }

  @Override
  public Encapsulation encapsulate(PublicKey key) throws GeneralSecurityException {
    byte[] secret = new byte[secretBytes];
    random.nextBytes(secret);
    return new Encapsulation(secret, cipher.encrypt(key, secret));
  }

  @Override
  public byte[] decapsulate(PrivateKey key, byte[] ciphertext) throws GeneralSecurityException {
    return cipher.decrypt(key, ciphertext);
  }
}
