package dev.pqbench.pqc.crypto;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import javax.crypto.SecretKey;

/**
 * Wraps an AES key under a KEM, the same way for every KEM: SHA-256 of the shared secret is the key
 * for AES key wrap (RFC 3394). The result is the KEM's ciphertext followed by the wrapped key.
 */
public record KeyWrap(Kem kem, int ciphertextBytes, Digest sha256, AesKeyWrap aes) {
  public byte[] wrap(PublicKey recipient, SecretKey key) throws GeneralSecurityException {
    Kem.Encapsulation sent = kem.encapsulate(recipient);
    byte[] wrapped = aes.wrap(sha256.hash(sent.secret()), key);
    return ByteBuffer.allocate(ciphertextBytes + wrapped.length)
        .put(sent.ciphertext())
        .put(wrapped)
        .array();
  }

  public Key unwrap(PrivateKey recipient, byte[] wrapped) throws GeneralSecurityException {
    byte[] secret = kem.decapsulate(recipient, Arrays.copyOf(wrapped, ciphertextBytes));
    return aes.unwrap(
        sha256.hash(secret), Arrays.copyOfRange(wrapped, ciphertextBytes, wrapped.length));
  }
}
