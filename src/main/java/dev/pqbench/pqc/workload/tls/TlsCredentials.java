package dev.pqbench.pqc.workload.tls;

import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.workload.IssuedChain;
import java.security.GeneralSecurityException;
import org.jspecify.annotations.Nullable;

/**
 * The chains of a TLS workload. Each end trusts the other's root.
 *
 * @param client null unless the client authenticates
 */
public record TlsCredentials(IssuedChain server, @Nullable IssuedChain client) {
  /**
   * Makes new ones.
   *
   * @throws NoSuchAlgorithmException if the provider's TLS lacks the group or a scheme
   */
  public static TlsCredentials issue(Backend workload) throws GeneralSecurityException {
    TlsProtocol.requireOffered(workload);
    return new TlsCredentials(
        IssuedChain.issue(workload),
        CertificateSetup.of(workload.algorithm()).mutual() ? IssuedChain.issue(workload) : null);
  }
}
