package dev.pqbench.pqc.crypto;

import dev.pqbench.pqc.catalog.ProviderName;
import java.io.ByteArrayInputStream;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.TrustManagerFactory;

/** One provider's TLS. A subclass limits each engine to one key-exchange group. */
public class TlsStack {
  private static final String[] CIPHER_SUITES = {"TLS_AES_256_GCM_SHA384"};
  private final Provider jsse;
  private final Provider x509;

  public TlsStack(Provider jsse, Provider x509) {
    this.jsse = jsse;
    this.x509 = x509;
  }

  /** Says that a provider has no TLS. */
  public static NoSuchAlgorithmException notOn(ProviderName provider) {
    return new NoSuchAlgorithmException(
        "TLS runs on bc, bc-fips, bc-lts, jdk and conscrypt, not on " + provider.id());
  }

  public SSLContext context() throws GeneralSecurityException {
    return SSLContext.getInstance("TLSv1.3", jsse);
  }

  public TrustManagerFactory trust() throws GeneralSecurityException {
    return TrustManagerFactory.getInstance("PKIX", jsse);
  }

  public X509Certificate certificate(byte[] der) throws GeneralSecurityException {
    CertificateFactory factory = CertificateFactory.getInstance("X.509", x509);
    return (X509Certificate) factory.generateCertificate(new ByteArrayInputStream(der));
  }

  /** The parameters to start from for a new engine. */
  public SSLParameters parameters(SSLEngine engine) {
    SSLParameters parameters = engine.getSSLParameters();
    parameters.setCipherSuites(CIPHER_SUITES);
    return parameters;
  }

  /** Limits a new engine to the workload's group, unless that limit holds for the whole JVM. */
  public void restrict(SSLEngine engine) {}
}
