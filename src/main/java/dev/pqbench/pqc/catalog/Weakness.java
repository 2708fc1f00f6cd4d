package dev.pqbench.pqc.catalog;

import dev.pqbench.common.Names;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What is weak without a quantum computer, known by a name that JCA, TLS or a certificate has for
 * it.
 */
public enum Weakness {
  SHORT_KEY("(rsa|dsa|dh)(\\d{1,3}|1\\d{3}|20[0-3]\\d)(\\D.*)?", "a key of 3072 bits"),
  SMALL_CURVE("ec(1\\d\\d|2[01]\\d)", "P-256"),
  OLD_CIPHER("(.*(and|with))?(3?des|tripledes|rc[24]|arcfour|blowfish|idea).*", "AES-256-GCM"),
  OLD_SIGNATURE("(md[245]|sha1?)(with|/).*", "SHA-256 in the signature"),
  OLD_HASH("md[245]|sha1?", "SHA-256"),
  OLD_MAC("hmacmd[245]", "HmacSHA256"),
  /** A block cipher without a mode gets ECB, which shows where blocks repeat. */
  ECB("(aes|aria|camellia|sm4|twofish)(\\d{3})?(/ecb.*)?", "AES-256-GCM"),
  RSA_PADDING("rsa(/\\w*/(pkcs1|no)padding)?", "RSA-OAEP"),
  DSA(".*withdsa.*|dsa", "ECDSA");

  private final Pattern names;
  private final String remedy;

  Weakness(String names, String remedy) {
    this.names = Pattern.compile(names);
    this.remedy = remedy;
  }

  public static Optional<Weakness> of(String name) {
    String key = Names.key(name);
    return Stream.of(values()).filter(one -> one.names.matcher(key).matches()).findFirst();
  }

  /** What to take now, until a quantum-safe scheme follows. */
  public String remedy() {
    return remedy;
  }
}
