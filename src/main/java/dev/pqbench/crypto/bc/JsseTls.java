package dev.pqbench.crypto.bc;

import dev.pqbench.crypto.TlsStack;
import java.security.GeneralSecurityException;
import java.security.Provider;
import java.security.cert.CertificateFactory;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManagerFactory;
import org.bouncycastle.jsse.BCSSLEngine;
import org.bouncycastle.jsse.BCSSLParameters;
import org.bouncycastle.jsse.provider.BouncyCastleJsseProvider;

/** Bouncy Castle's JSSE provider, on Bouncy Castle's cryptography alone. */
public final class JsseTls implements TlsStack {
  /** It logs each connection, and the logging would be timed. A logger must be held to stay off. */
  private static final Logger LOG = Logger.getLogger("org.bouncycastle.jsse");

  private static final String RSA_CERTIFICATES = "rsa_pkcs1_sha256";

  private final Provider crypto;
  private final Provider jsse;
  private final String[] groups;
  private final String scheme;

  public JsseTls(Provider crypto, String group, String scheme) {
    LOG.setLevel(Level.OFF);
    this.crypto = crypto;
    this.jsse = new BouncyCastleJsseProvider(crypto);
    this.groups = new String[] {group};
    this.scheme = scheme;
  }

  @Override
  public SSLContext context() throws GeneralSecurityException {
    return SSLContext.getInstance("TLSv1.3", jsse);
  }

  @Override
  public TrustManagerFactory trust() throws GeneralSecurityException {
    return TrustManagerFactory.getInstance("PKIX", jsse);
  }

  @Override
  public CertificateFactory certificates() throws GeneralSecurityException {
    return CertificateFactory.getInstance("X.509", crypto);
  }

  @Override
  public void restrict(SSLEngine engine) {
    BCSSLParameters parameters = ((BCSSLEngine) engine).getParameters();
    parameters.setNamedGroups(groups);
    parameters.setEarlyKeyShares(groups);
    // ML-DSA is not among the schemes that it offers by itself.
    parameters.setSignatureSchemes(new String[] {scheme, RSA_CERTIFICATES});
    ((BCSSLEngine) engine).setParameters(parameters);
  }
}
