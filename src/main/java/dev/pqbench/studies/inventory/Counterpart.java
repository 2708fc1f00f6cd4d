package dev.pqbench.studies.inventory;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.JcaName;
import dev.pqbench.pqc.catalog.workloads.JwsAlgorithm;
import dev.pqbench.pqc.catalog.workloads.TlsCodePoint;
import dev.pqbench.pqc.catalog.workloads.WorkloadParser;
import dev.pqbench.studies.advice.Deployment;
import dev.pqbench.studies.advice.KeyLife;
import dev.pqbench.studies.advice.Migration;
import dev.pqbench.studies.advice.MigrationTimeline;
import dev.pqbench.studies.advice.NetworkModel;
import dev.pqbench.studies.advice.Origin;
import dev.pqbench.studies.advice.Requirements;
import dev.pqbench.studies.advice.Side;
import dev.pqbench.studies.advice.Step;
import dev.pqbench.studies.advice.UseCase;
import dev.pqbench.studies.capacity.CertificateChain;
import java.util.List;
import java.util.Optional;

/** A use in the catalog's terms: what {@code capacity} would measure for it. */
record Counterpart(UseCase kind, Algorithm algorithm) {
  /** A resumed handshake sends no certificate, but its workload's name needs one. */
  static final String ANY_CERTIFICATE = "ECDSA-P256";

  /** Empty where pqbench cannot measure it. */
  static Optional<Counterpart> of(CryptoUse use) {
    String name = use.algorithm();
    String key = use.key();
    return switch (use.operation()) {
      case ACCEPT, CONNECT ->
          handshake(use, use.resumed() ? Optional.of(ANY_CERTIFICATE) : words(use));
      case CHAIN -> words(use).flatMap(words -> find(UseCase.CHAINS, "chain:" + words));
      case SIGN, VERIFY -> signature(use);
      case AGREE ->
          find(
              UseCase.KEY_EXCHANGE,
              key.startsWith("P-") ? "ECDH-" + key : key.equals("XDH") ? "X25519" : key);
      case ENCAPSULATE, DECAPSULATE ->
          find(UseCase.KEY_EXCHANGE, key).filter(kem -> kem.algorithm().isPostQuantum());
      case ENCRYPT, DECRYPT -> {
        UseCase kind = key.startsWith("RSA") ? UseCase.KEY_EXCHANGE : UseCase.ENCRYPTION;
        String whole = name.equalsIgnoreCase("RSA") ? "RSA/ECB/PKCS1Padding" : name;
        String sized = name.startsWith("AES_") ? name : whole + "-" + key.replace("RSA-", "");
        yield JcaName.find(sized)
            .filter(jca -> !jca.sizeIsAssumed())
            .map(JcaName::set)
            .or(() -> Optional.of(name))
            .flatMap(set -> find(kind, set));
      }
      case DIGEST -> find(UseCase.HASHING, name);
      case MAC, DERIVE, GENERATE, TRUST, STORE -> Optional.empty();
    };
  }

  static Optional<Counterpart> handshake(CryptoUse use, Optional<String> certificates) {
    return TlsCodePoint.findGroup(use.key())
        .filter(unused -> use.isTls13())
        .flatMap(group -> certificates.map(words -> "tls:" + group.name() + "+" + words))
        .flatMap(
            name ->
                find(
                    UseCase.TLS,
                    name
                        + (use.resumed()
                            ? "+resumed"
                            : use.clientChain().isEmpty() ? "" : "+mutual")));
  }

  private static Optional<String> words(CryptoUse use) {
    return new CertificateChain(use.serverChain(), List.of()).workloadWords();
  }

  private static Optional<Counterpart> signature(CryptoUse use) {
    String name = Names.key(use.algorithm());
    String key = use.key();
    String set =
        key.startsWith("RSA-")
            ? key + (name.matches(".*(pss|mgf1).*") ? "" : "-PKCS1")
            : CertificateChain.schemeName(key);
    // RS512 is no RS256, though its key is the same.
    boolean otherHash = key.startsWith("RSA-") && name.matches("sha(384|512).*");
    return JwsAlgorithm.find(set)
        .filter(unused -> use.token() && !otherHash)
        .flatMap(jws -> find(UseCase.TOKENS, "jwt:" + jws.name()))
        .or(() -> find(UseCase.SIGNING, set))
        .or(() -> find(UseCase.SIGNING, use.algorithm()));
  }

  private static Optional<Counterpart> find(UseCase kind, String name) {
    try {
      return (name.contains(":")
              ? WorkloadParser.select(name).algorithms().stream().findFirst()
              : Catalog.find(name))
          .filter(kind::isDoneBy)
          .map(algorithm -> new Counterpart(kind, algorithm));
    } catch (BadInputException notOurs) {
      return Optional.empty();
    }
  }

  /** What {@code capacity} would plan for it without a policy. */
  List<Step> steps() {
    Origin origin =
        new Origin(
            algorithm,
            null,
            Origin.Others.NONE,
            List.of(),
            Origin.usualYears(kind),
            MigrationTimeline.defaults().quantumYear());
    KeyLife keys = kind.keepsKeysOf(algorithm) ? KeyLife.STATIC : KeyLife.EPHEMERAL;
    return Migration.steps(
        kind,
        origin,
        Requirements.ofService(
            algorithm, null, keys, Side.BOTH, NetworkModel.NONE, Deployment.NONE),
        List.of());
  }
}
