package dev.pqbench.benchmarks;

import dev.pqbench.catalog.Algorithm;
import dev.pqbench.crypto.PublicKeyCipher;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Param;

/** Key pairs, short messages, and ciphertexts that are known to decrypt. */
public class PublicKeyCipherInputs extends KeyedInputs {
  /** The message's length in bytes. */
  @Param("32")
  public int payload;

  /** A file of that length to use as the message, or {@code random}. */
  @Param(Payload.RANDOM)
  public String file;

  PublicKeyCipher cipher;
  Pool<Sample> samples;

  @Override
  void prepare(Subject subject) throws GeneralSecurityException {
    Algorithm algorithm = subject.algorithm();
    if (payload > algorithm.maxPlaintext()) {
      throw new NoSuchAlgorithmException(
          algorithm.name() + " holds at most " + algorithm.maxPlaintext() + " bytes");
    }
    cipher = subject.toolkit().publicKeyCipher();
    samples = Sample.pool(this, subject, "encrypted", Payload.of(payload, file), this::ciphertext);
  }

  private byte[] ciphertext(PublicKey publicKey, PrivateKey privateKey, byte[] message)
      throws GeneralSecurityException {
    byte[] ciphertext = cipher.encrypt(publicKey, message);
    Subject.require(
        Arrays.equals(message, cipher.decrypt(privateKey, ciphertext)),
        "decryption returns the payload");
    return ciphertext;
  }
}
