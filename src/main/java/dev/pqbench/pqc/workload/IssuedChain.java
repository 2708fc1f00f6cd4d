package dev.pqbench.pqc.workload;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.CertificateIssuer;
import dev.pqbench.pqc.crypto.CertificateIssuer.Authority;
import dev.pqbench.pqc.crypto.KeyCaches;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A throwaway leaf with its authorities, all encoded.
 *
 * @param certificates those that are sent, the leaf first
 */
@SuppressWarnings("ArrayRecordComponent") // copies would be timed
public record IssuedChain(byte[] privateKey, List<byte[]> certificates, byte[] root) {
  /** Only ever a name in a certificate: nothing is looked up or connected to. */
  public static final String HOST = "server.example";

  /** Makes new keys and certificates for a {@code tls:} or {@code chain:} workload. */
  public static IssuedChain issue(Backend workload) throws GeneralSecurityException {
    List<Backend> levels = new ArrayList<>();
    for (Algorithm scheme : CertificateSetup.of(workload.algorithm()).levels()) {
      levels.add(workload.with(scheme));
    }
    int top = levels.size() - 1;
    CertificateIssuer signing = levels.get(top).issuer();
    Authority issuer =
        new Authority("pqbench throwaway authority", levels.get(top).keyPairs().generate());
    byte[] root = signing.authority(issuer, issuer);
    List<byte[]> certificates = new ArrayList<>();
    for (int level = top - 1; level > 0; level--) {
      Authority next =
          new Authority(
              "pqbench throwaway issuer " + level, levels.get(level).keyPairs().generate());
      certificates.add(0, signing.authority(issuer, next));
      issuer = next;
      signing = levels.get(level).issuer();
    }
    KeyPair leaf = levels.get(0).keyPairs().generate();
    certificates.add(0, signing.leaf(issuer, HOST, leaf.getPublic()));
    return new IssuedChain(leaf.getPrivate().getEncoded(), certificates, root);
  }

  /** The reverse of {@link #parts}. */
  public static IssuedChain of(List<byte[]> parts) {
    return new IssuedChain(
        parts.get(0), parts.subList(1, parts.size() - 1), parts.get(parts.size() - 1));
  }

  /** The caches that remember any certificate of a workload, or the key in it. */
  public static KeyCaches caches(Backend workload) throws GeneralSecurityException {
    List<KeyCaches> all = new ArrayList<>();
    for (Algorithm scheme : workload.algorithm().authentication()) {
      all.add(workload.with(scheme).certificateCaches());
    }
    return () -> {
      for (KeyCaches caches : all) {
        caches.empty();
      }
    };
  }

  /** The form in which it is cached. */
  public List<byte[]> parts() {
    return Stream.of(List.of(privateKey), certificates, List.of(root))
        .flatMap(List::stream)
        .toList();
  }

  public int bytes() {
    return Dem.length(certificates);
  }

  /** For checks: chains that must not validate, by what is wrong with them. */
  public Map<String, IssuedChain> broken(IssuedChain stranger) {
    Map<String, IssuedChain> broken = new LinkedHashMap<>();
    broken.put(
        "certificate from another authority",
        new IssuedChain(stranger.privateKey, stranger.certificates, root));
    for (int at = 0; at < certificates.size(); at++) {
      List<byte[]> changed = new ArrayList<>(certificates);
      byte[] forged = certificates.get(at).clone();
      forged[forged.length - 16] ^= 1;
      changed.set(at, forged);
      broken.put(
          "chain with a changed signature on certificate " + (at + 1),
          new IssuedChain(privateKey, changed, root));
    }
    if (certificates.size() > 1) {
      broken.put(
          "chain without its last intermediate",
          new IssuedChain(privateKey, certificates.subList(0, certificates.size() - 1), root));
    }
    return broken;
  }
}
