package dev.pqbench.crypto;

import java.security.GeneralSecurityException;
import java.security.cert.CertificateFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManagerFactory;

/** One provider's TLS, held to one key-exchange group. */
public interface TlsStack {
  SSLContext context() throws GeneralSecurityException;

  /** For PKIX path validation. */
  TrustManagerFactory trust() throws GeneralSecurityException;

  CertificateFactory certificates() throws GeneralSecurityException;

  /** Has a new engine offer or accept no other group. */
  void restrict(SSLEngine engine);
}
