package dev.pqbench.agent;

import java.security.cert.X509Certificate;
import java.util.Locale;

/**
 * The algorithms of a certificate, without any of its names, as those would tell a peer's address.
 *
 * @param key such as {@code RSA-2048}
 * @param signature such as {@code SHA256withRSA}
 * @param issuerKey the key that signed it, as far as the signature tells
 */
public record ChainLink(String key, String signature, String issuerKey, boolean selfSigned) {
  // The longest signatures, in DER.
  private static final int P256_BYTES = 72;
  private static final int P384_BYTES = 104;

  public static ChainLink of(X509Certificate certificate) {
    String signature = certificate.getSigAlgName();
    int bytes = certificate.getSignature().length;
    String kind = signature.toUpperCase(Locale.ROOT);
    String issuerKey =
        kind.contains("RSA")
            ? "RSA-" + bytes * Byte.SIZE
            : !kind.contains("ECDSA")
                ? signature
                : bytes <= P256_BYTES ? "P-256" : bytes <= P384_BYTES ? "P-384" : "P-521";
    return new ChainLink(
        KeyNames.of(certificate.getPublicKey()),
        signature,
        issuerKey,
        certificate.getSubjectX500Principal().equals(certificate.getIssuerX500Principal()));
  }
}
