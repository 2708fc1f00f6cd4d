package dev.pqbench.pqc.workload;

import dev.pqbench.pqc.catalog.RawSizes;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.Kdf;
import dev.pqbench.pqc.crypto.LoadedMessage;
import dev.pqbench.pqc.crypto.MessageMemory;
import dev.pqbench.pqc.crypto.SymmetricCipher;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import javax.crypto.SecretKey;

/**
 * The data encapsulation mechanism (DEM), which is the symmetric half of a workload. It derives a
 * key and a nonce with HKDF, and encrypts one message with them.
 */
public final class Dem {
  private final Backend backend;
  private final SymmetricCipher cipher;
  private final Kdf kdf;

  /** What one message is encrypted with. */
  @SuppressWarnings("ArrayRecordComponent") // copies would be timed
  public record Key(SecretKey key, byte[] nonce) {}

  public Dem(Backend backend) throws GeneralSecurityException {
    this.backend = backend;
    this.cipher = backend.cipher();
    this.kdf = backend.kdf();
  }

  /** Loads messages, and has the outputs of the calls that take them. */
  public MessageMemory memory() {
    return cipher;
  }

  public Key derive(List<byte[]> secrets, byte[] context) {
    RawSizes sizes = backend.algorithm().sizes();
    byte[] both = kdf.derive(joined(secrets), context, sizes.privateKey() + sizes.nonce());
    return key(
        Arrays.copyOf(both, sizes.privateKey()),
        Arrays.copyOfRange(both, sizes.privateKey(), both.length));
  }

  /** A key that has been derived already, from its bytes. */
  public Key key(byte[] key, byte[] nonce) {
    return new Key(backend.secretKey(key), nonce);
  }

  public byte[] encrypt(Key key, byte[] payload) throws GeneralSecurityException {
    return cipher.encrypt(key.key(), key.nonce(), payload);
  }

  public byte[] encrypt(Key key, LoadedMessage payload) throws GeneralSecurityException {
    return cipher.encrypt(key.key(), key.nonce(), payload);
  }

  public byte[] decrypt(Key key, byte[] body) throws GeneralSecurityException {
    return cipher.decrypt(key.key(), key.nonce(), body);
  }

  public byte[] decrypt(Key key, LoadedMessage body) throws GeneralSecurityException {
    return cipher.decrypt(key.key(), key.nonce(), body);
  }

  public static byte[] joined(List<byte[]> parts) {
    ByteBuffer all = ByteBuffer.allocate(length(parts));
    parts.forEach(all::put);
    return all.array();
  }

  static int length(List<byte[]> parts) {
    int length = 0;
    for (byte[] part : parts) {
      length += part.length;
    }
    return length;
  }
}
