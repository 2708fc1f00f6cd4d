package dev.pqbench.studies.inventory;

import dev.pqbench.agent.ChainLink;
import dev.pqbench.studies.capacity.CertificateChain;
import java.util.List;

/**
 * What a keystore or a PEM file holds, without any key or name of a certificate.
 *
 * @param chains those of its private keys, or of its leaves
 * @param trusted certificates that are in no such chain
 * @param secrets its secret keys
 */
public record KeyFile(
    String name, List<CertificateChain> chains, List<ChainLink> trusted, List<Secret> secrets) {
  /** {@code bits} is empty where the key does not tell. */
  public record Secret(String algorithm, String bits) {}
}
