package dev.pqbench.pqc.crypto;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.PublicKey;
import java.util.Arrays;

/**
 * Converts between raw keys and signatures, as specifications give them, and their DER encodings.
 */
public final class RawKeys {
  private static final int INTEGER = 0x02;
  private static final int BIT_STRING = 0x03;
  private static final int OCTET_STRING = 0x04;
  private static final int SEQUENCE = 0x30;
  private static final byte[] VERSION_ZERO = {0x02, 0x01, 0x00};
  private static final byte[] NO_UNUSED_BITS = {0};

  private RawKeys() {}

  /**
   * The key's size without its X.509 framing; for RSA, the size of the modulus. Bouncy Castle puts
   * some keys in an octet string, which does not count where the rest has the {@code expected}
   * size.
   */
  public static int publicKeyBytes(PublicKey key, int expected) {
    byte[] raw = raw(key);
    ByteBuffer der = ByteBuffer.wrap(raw);
    if (key.getAlgorithm().equals("RSA")) {
      enter(der);
      int length = enter(der);
      return (new BigInteger(raw, der.position(), length).bitLength() + 7) / 8;
    }
    boolean nested =
        raw.length > expected
            && Arrays.equals(
                raw, octetString(Arrays.copyOfRange(raw, raw.length - expected, raw.length)));
    return nested ? expected : raw.length;
  }

  /** The bits of {@code SEQUENCE { algorithm, BIT STRING }}. */
  public static byte[] raw(PublicKey key) {
    byte[] encoded = key.getEncoded();
    ByteBuffer der = ByteBuffer.wrap(encoded);
    enter(der);
    skip(der);
    enter(der);
    return Arrays.copyOfRange(encoded, der.position() + NO_UNUSED_BITS.length, encoded.length);
  }

  /** X.509 for a raw public key, given its {@link #algorithm}'s identifier. */
  public static byte[] x509(byte[] algorithm, byte[] raw) {
    return sequence(algorithm, framed(BIT_STRING, NO_UNUSED_BITS, raw));
  }

  /**
   * PKCS #8 for a raw private key. ML-KEM and ML-DSA keys are {@code nested} in a second octet
   * string.
   */
  public static byte[] pkcs8(byte[] algorithm, byte[] raw, boolean nested) {
    return sequence(VERSION_ZERO, algorithm, octetString(nested ? octetString(raw) : raw));
  }

  /** Whether PKCS #8 ends with {@code SEQUENCE { seed, key }}, where the key has this size. */
  public static boolean holdsSeedAndKey(byte[] pkcs8, int size) {
    try {
      ByteBuffer der = ByteBuffer.wrap(pkcs8);
      enter(der);
      skip(der);
      skip(der);
      enter(der);
      boolean both = der.get(der.position()) == SEQUENCE;
      enter(der);
      skip(der);
      return both && enter(der) == size && der.remaining() == size;
    } catch (RuntimeException malformed) {
      return false;
    }
  }

  /** An ECDSA signature in DER as two numbers that together have this length. */
  public static byte[] fixedLengthPair(byte[] signature, int length) {
    ByteBuffer der = ByteBuffer.wrap(signature);
    byte[] pair = new byte[length];
    enter(der);
    for (int end = length / 2; end <= length; end += length / 2) {
      int size = enter(der);
      int kept = Math.min(size, length / 2);
      der.position(der.position() + size - kept).get(pair, end - kept, kept);
    }
    return pair;
  }

  /** The reverse of {@link #fixedLengthPair}. */
  public static byte[] derPair(byte[] pair) {
    int half = pair.length / 2;
    return sequence(
        framed(INTEGER, new BigInteger(1, pair, 0, half).toByteArray()),
        framed(INTEGER, new BigInteger(1, pair, half, half).toByteArray()));
  }

  public static byte[] sequence(byte[]... parts) {
    return framed(SEQUENCE, parts);
  }

  public static byte[] octetString(byte[]... parts) {
    return framed(OCTET_STRING, parts);
  }

  private static void skip(ByteBuffer der) {
    int length = enter(der);
    der.position(der.position() + length);
  }

  /** The identifier of a key's algorithm, in DER. */
  public static byte[] algorithm(PublicKey key) {
    byte[] encoded = key.getEncoded();
    ByteBuffer der = ByteBuffer.wrap(encoded);
    enter(der);
    int start = der.position();
    skip(der);
    return Arrays.copyOfRange(encoded, start, der.position());
  }

  /** Steps over a tag and a length, and returns the length. */
  private static int enter(ByteBuffer der) {
    der.get();
    int first = Byte.toUnsignedInt(der.get());
    if (first < 0x80) {
      return first;
    }
    byte[] length = new byte[first - 0x80];
    der.get(length);
    return new BigInteger(1, length).intValueExact();
  }

  private static byte[] framed(int tag, byte[]... parts) {
    int length = Arrays.stream(parts).mapToInt(part -> part.length).sum();
    ByteArrayOutputStream der = new ByteArrayOutputStream();
    der.write(tag);
    int lengthBytes = Integer.BYTES - Integer.numberOfLeadingZeros(length | 1) / 8;
    if (length >= 0x80) {
      der.write(0x80 + lengthBytes);
    }
    der.write(
        ByteBuffer.allocate(Integer.BYTES).putInt(length).array(),
        Integer.BYTES - lengthBytes,
        lengthBytes);
    Arrays.stream(parts).forEach(der::writeBytes);
    return der.toByteArray();
  }
}
