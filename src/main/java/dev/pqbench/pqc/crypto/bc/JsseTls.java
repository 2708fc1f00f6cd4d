package dev.pqbench.pqc.crypto.bc;

import dev.pqbench.pqc.crypto.TlsStack;
import java.security.Provider;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javax.net.ssl.SSLEngine;
import org.bouncycastle.jsse.BCSSLEngine;
import org.bouncycastle.jsse.BCSSLParameters;
import org.bouncycastle.jsse.provider.BouncyCastleJsseProvider;

/** Bouncy Castle's JSSE provider, which here uses no cryptography but Bouncy Castle's. */
public final class JsseTls extends TlsStack {
  /** Logging each connection would be timed. A logger forgets its level if nothing refers to it. */
  private static final Logger LOG = Logger.getLogger("org.bouncycastle.jsse");

  private static final String RSA_CERTIFICATES = "rsa_pkcs1_sha256";

  /** A version without that setting sends a share for X25519, or else for its only group. */
  private static final boolean CHOOSES_KEY_SHARES =
      Stream.of(BCSSLParameters.class.getMethods())
          .anyMatch(method -> method.getName().equals("setEarlyKeyShares"));

  private final String[] groups;
  private final String[] schemes;

  static {
    LOG.setLevel(Level.OFF);
  }

  public JsseTls(Provider crypto, String group, List<String> schemes) {
    super(new BouncyCastleJsseProvider(crypto), crypto);
    // Such a version also offers ECDSA only if the key's curve is among the groups.
    Stream<String> curves =
        schemes.stream()
            .filter(
                scheme ->
                    !CHOOSES_KEY_SHARES && group.equals("x25519") && scheme.startsWith("ecdsa_"))
            .map(scheme -> scheme.split("_", -1)[1]);
    this.groups = Stream.concat(Stream.of(group), curves).toArray(String[]::new);
    this.schemes =
        Stream.concat(schemes.stream(), Stream.of(RSA_CERTIFICATES))
            .distinct()
            .toArray(String[]::new);
  }

  @Override
  public void restrict(SSLEngine engine) {
    BCSSLParameters parameters = ((BCSSLEngine) engine).getParameters();
    parameters.setNamedGroups(groups);
    if (CHOOSES_KEY_SHARES) {
      parameters.setEarlyKeyShares(groups);
    }
    // It does not offer ML-DSA unless asked to.
    parameters.setSignatureSchemes(schemes);
    ((BCSSLEngine) engine).setParameters(parameters);
  }
}
