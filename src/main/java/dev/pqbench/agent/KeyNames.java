package dev.pqbench.agent;

import java.security.Key;
import java.security.interfaces.DSAKey;
import java.security.interfaces.ECKey;
import java.security.interfaces.RSAKey;
import java.security.spec.ECParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import javax.crypto.SecretKey;
import javax.crypto.interfaces.DHKey;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Names a key by its kind and size, as in {@code RSA-2048}, {@code P-256} or, for a secret one,
 * {@code 256}.
 */
public final class KeyNames {
  /** Each call of a cipher needs one of these. */
  private static final String[] BITS =
      IntStream.rangeClosed(0, 256)
          .mapToObj(bytes -> String.valueOf(bytes * Byte.SIZE))
          .toArray(String[]::new);

  /** By the last 32 bits of the curve's order. */
  private static final Map<Integer, String> CURVES =
      Map.of(
          0xFC632551, "P-256", 0xCCC52973, "P-384", 0x91386409, "P-521", 0xD0364141, "secp256k1");

  private KeyNames() {}

  /** Empty where the key does not tell, as one in a hardware module may not. */
  public static String of(@Nullable Key key) {
    try {
      return key == null ? "" : key instanceof SecretKey secret ? bits(secret) : asymmetric(key);
    } catch (ReflectiveOperationException | RuntimeException withheld) {
      return "";
    }
  }

  static String ofSpec(SecretKeySpec key) {
    if (key.getClass() != SecretKeySpec.class) {
      // Another class may return its own array, which must not be wiped.
      return of(key);
    }
    byte[] copy = key.getEncoded();
    Arrays.fill(copy, (byte) 0);
    return bits(copy.length);
  }

  /** The length of a password is a secret too. */
  private static String bits(SecretKey key) {

    return "RAW".equals(key.getFormat()) && !key.getAlgorithm().startsWith("PBE")
        ? bits(key.getEncoded().length)
        : "";
  }

  private static String bits(int bytes) {
    return bytes < BITS.length ? BITS[bytes] : String.valueOf(bytes * Byte.SIZE);
  }

  private static String asymmetric(Key key) throws ReflectiveOperationException {
    if (key instanceof RSAKey rsa) {
      return "RSA-" + rsa.getModulus().bitLength();
    }
    if (key instanceof ECKey ec) {
      ECParameterSpec curve = ec.getParams();
      String name = CURVES.get(curve.getOrder().intValue());
      return name != null ? name : "EC-" + curve.getCurve().getField().getFieldSize();
    }
    if (key instanceof DSAKey dsa) {
      return "DSA-" + dsa.getParams().getP().bitLength();
    }
    if (key instanceof DHKey dh) {
      return "DH-" + dh.getParams().getP().bitLength();
    }
    return Members.has(key, "getParams")
            && Members.get(key, "getParams") instanceof NamedParameterSpec set
        ? set.getName()
        : key.getAlgorithm();
  }
}
