package dev.pqbench.pqc.crypto.nativelib.liboqs;

import dev.pqbench.pqc.crypto.RawKeys;
import java.util.Arrays;
import org.ietf.jgss.GSSException;
import org.ietf.jgss.Oid;
import org.jspecify.annotations.Nullable;

/**
 * How a raw key goes into X.509 or PKCS #8.
 *
 * @param publicPrefix if not null, the public key follows these bytes in an octet string
 * @param nestsPrivateKey whether the private key is in a second octet string
 */
@SuppressWarnings("ArrayRecordComponent") // never compared or changed
record KeyFraming(String oid, byte @Nullable [] publicPrefix, boolean nestsPrivateKey) {
  static KeyFraming of(String oid) {
    return new KeyFraming(oid, null, true);
  }

  KeyFraming withNestedPublicKey(byte... prefix) {
    return new KeyFraming(oid, prefix, nestsPrivateKey);
  }

  KeyFraming withPlainPrivateKey() {
    return new KeyFraming(oid, publicPrefix, false);
  }

  /** All that comes before a raw public key of this size. */
  byte[] publicHeader(int size) {
    byte[] raw = new byte[size];
    return header(
        RawKeys.x509(
            algorithm(), publicPrefix == null ? raw : RawKeys.octetString(publicPrefix, raw)),
        size);
  }

  byte[] privateHeader(int size) {
    return header(RawKeys.pkcs8(algorithm(), new byte[size], nestsPrivateKey), size);
  }

  private static byte[] header(byte[] encoded, int size) {
    return Arrays.copyOf(encoded, encoded.length - size);
  }

  private byte[] algorithm() {
    try {
      return RawKeys.sequence(new Oid(oid).getDER());
    } catch (GSSException e) {
      throw new IllegalStateException(e);
    }
  }
}
