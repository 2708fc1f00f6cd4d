package dev.pqbench.pqc.crypto;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;

/** Makes X.509 certificates in DER, for which the JDK has no API. */
public interface CertificateIssuer {
  /** Who signs a certificate. */
  record Authority(String name, KeyPair keys) {}

  /** The certificate of an authority, which for a root is the issuer itself. */
  byte[] authority(Authority issuer, Authority subject) throws GeneralSecurityException;

  byte[] leaf(Authority issuer, String host, PublicKey key) throws GeneralSecurityException;
}
