package dev.pqbench.studies.capacity;

import dev.pqbench.agent.ChainLink;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.pqc.catalog.workloads.WorkloadSlot;
import java.security.cert.CertificateEncodingException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A real chain, as far as its cost goes.
 *
 * @param links the leaf first
 * @param bytes of each certificate
 */
public record CertificateChain(List<ChainLink> links, List<Integer> bytes) {
  public static CertificateChain of(List<X509Certificate> certificates) {
    List<Integer> bytes = new ArrayList<>();
    try {
      for (X509Certificate one : certificates) {
        bytes.add(one.getEncoded().length);
      }
    } catch (CertificateEncodingException e) {
      throw new IllegalStateException("a certificate that was parsed has its bytes", e);
    }
    return new CertificateChain(certificates.stream().map(ChainLink::of).toList(), bytes);
  }

  /**
   * Its part of a workload's name, such as {@code RSA-2048+RSA-4096+2certs}; empty if pqbench lacks
   * the leaf's scheme.
   */
  public Optional<String> workloadWords() {
    List<ChainLink> sent = links.subList(0, Math.min(links.size(), CertificateSetup.MOST_SENT));
    if (sent.isEmpty() || scheme(sent.get(0).key()).isEmpty()) {
      return Optional.empty();
    }
    // An authority's key that pqbench lacks takes the scheme below it.
    List<String> schemes = new ArrayList<>();
    Stream.concat(
            sent.stream().map(ChainLink::key), Stream.of(sent.get(sent.size() - 1).issuerKey()))
        .forEach(key -> schemes.add(scheme(key).orElseGet(() -> schemes.get(schemes.size() - 1))));
    return Optional.of(String.join("+", schemes) + "+" + sent.size() + "certs");
  }

  /** The signature scheme of a key that the agent has named; the catalog need not have it. */
  public static String schemeName(String key) {
    return key.startsWith("P-")
        ? "ECDSA-" + key
        : key.matches("EdDSA|1\\.3\\.101\\.112") ? "Ed25519" : key;
  }

  private static Optional<String> scheme(String key) {
    String name = schemeName(key);
    return WorkloadSlot.CERTIFICATE.choices().stream()
        .filter(one -> Names.same(one, name))
        .findFirst();
  }
}
