package dev.pqbench.pqc.catalog.workloads;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.Selection;
import dev.pqbench.pqc.catalog.schemes.ParameterSets;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A place in a workload's name, and what can fill it. */
public enum WorkloadSlot {
  KEM("KEM", "a KEM", "ML-KEM-768"),
  CIPHER("Cipher", "a cipher", "AES-256-GCM"),
  SIGNATURE("Signature", "a signature scheme without state", "ML-DSA-65"),
  AEAD("AEAD", "an authenticated cipher", "AES-256-GCM"),
  GROUP("Group", "a TLS group", "X25519MLKEM768"),
  CERTIFICATE("Certificate", "a TLS signature scheme", "ECDSA-P256"),
  ALG("Algorithm", "an algorithm of JWS", "ES256");

  private final String title;
  private final String kind;
  private final String example;

  WorkloadSlot(String title, String kind, String example) {
    this.title = title;
    this.kind = kind;
    this.example = example;
  }

  public String title() {
    return title;
  }

  String example() {
    return example;
  }

  /** The names that fit. */
  public List<String> choices() {
    if (this == ALG) {
      return JwsAlgorithm.ALL.stream().map(JwsAlgorithm::name).toList();
    }
    return isTls()
        ? codes().stream().map(TlsCodePoint::name).toList()
        : ParameterSets.ALL.stream().filter(this::takes).map(Algorithm::name).toList();
  }

  /** The choices that a typed name selects. A family selects its default sets that fit. */
  List<String> select(String typed, Set<String> notes) {
    if (this == ALG && JwsAlgorithm.find(typed).isPresent()) {
      return List.of(JwsAlgorithm.find(typed).orElseThrow().name());
    }
    Optional<TlsCodePoint> code =
        this == GROUP
            ? TlsCodePoint.findGroup(typed)
            : codes().stream().filter(one -> Names.same(one.name(), typed)).findFirst();
    if (code.isPresent()) {
      return List.of(code.get().name());
    }
    List<String> choices = choices();
    Selection named = ParameterSets.select(typed, false);
    notes.addAll(named.notes());
    List<String> fitting =
        named.algorithms().stream().map(Algorithm::name).filter(choices::contains).toList();
    if (fitting.isEmpty()) {
      throw new BadInputException(
          "'%s' is not %s.%s %s",
          typed,
          kind,
          Names.suggestion(typed, choices),
          isTls() || this == ALG
              ? "Choose from "
                  + String.join(", ", choices)
                  + (this == CERTIFICATE
                      ? "; or end the name with 3certs, mutual or resumed."
                      : ".")
              : Message.of("One is %s; %s shows every name.", example, Command.LIST));
    }
    return fitting;
  }

  /** The sets behind one of {@link #choices}. */
  List<Algorithm> parts(String choice) {
    if (this == ALG) {
      return List.of(set(JwsAlgorithm.find(choice).orElseThrow().scheme()));
    }
    return codes().stream()
        .filter(code -> code.name().equals(choice))
        .findFirst()
        .map(TlsCodePoint::parts)
        .orElse(List.of(choice))
        .stream()
        .map(WorkloadSlot::set)
        .toList();
  }

  private static Algorithm set(String name) {
    return ParameterSets.find(name).orElseThrow();
  }

  private boolean takes(Algorithm set) {
    return switch (this) {
      case KEM -> set.is(Primitive.KEM);
      // A key with state would run out within the first second.
      case SIGNATURE -> set.is(Primitive.SIGNATURE) && !set.family().stateful();
      case CIPHER -> set.is(Primitive.CIPHER);
      case AEAD -> set.isAead();
      case GROUP, CERTIFICATE, ALG -> false;
    };
  }

  private boolean isTls() {
    return !codes().isEmpty();
  }

  private List<TlsCodePoint> codes() {
    return this == GROUP
        ? TlsCodePoint.GROUPS
        : this == CERTIFICATE ? TlsCodePoint.SIGNATURES : List.of();
  }
}
