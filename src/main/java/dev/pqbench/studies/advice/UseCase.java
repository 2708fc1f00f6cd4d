package dev.pqbench.studies.advice;

import dev.pqbench.plan.Sizes;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.RawSizes;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an algorithm is wanted for. */
public enum UseCase {
  KEY_EXCHANGE("Key exchange", Primitive.KEM, "X25519"),
  SIGNING("Signing", Primitive.SIGNATURE, "ECDSA-P256"),
  TLS("TLS", Primitive.TLS, "tls:X25519+ECDSA-P256"),
  HANDSHAKES("Handshake suites", Primitive.HANDSHAKE, "handshake:X25519+ECDSA-P256+AES-256-GCM"),
  TOKENS("Tokens", Primitive.TOKEN, "jwt:ES256"),
  CHAINS("Certificate chains", Primitive.CHAIN, "chain:ECDSA-P256");

  private final String title;
  private final Primitive primitive;
  private final String baseline;

  UseCase(String title, Primitive primitive, String baseline) {
    this.title = title;
    this.primitive = primitive;
    this.baseline = baseline;
  }

  public String title() {
    return title;
  }

  /** Whether its candidates are workloads, whose bytes are measured. */
  boolean ranksWorkloads() {
    return this != KEY_EXCHANGE && this != SIGNING;
  }

  /** Whether it keeps no secret that could be recorded and read later. */
  public boolean onlySigns() {
    return this == SIGNING || this == TOKENS || this == CHAINS;
  }

  /** One side's operations in one exchange. Nobody makes a signing key for each signature. */
  public List<Operation> operations(KeyLife keys, Side side) {
    return switch (this) {
      case SIGNING, TOKENS -> side.pick(List.of(Operation.VERIFY), List.of(Operation.SIGN));
      case CHAINS -> side == Side.SIGNER ? List.of() : List.of(Operation.VALIDATE);
      case TLS, HANDSHAKES ->
          side == Side.BOTH
              ? List.of(Operation.HANDSHAKE)
              : side.pick(List.of(Operation.CLIENT), List.of(Operation.SERVER));
      case KEY_EXCHANGE ->
          keys == KeyLife.STATIC
              ? side.pick(List.of(Operation.ENCAPSULATE), List.of(Operation.DECAPSULATE))
              : side.pick(
                  List.of(Operation.KEYGEN, Operation.DECAPSULATE), List.of(Operation.ENCAPSULATE));
    };
  }

  /** The bytes of each message of one exchange. A signature travels together with its key. */
  List<Integer> flights(Algorithm algorithm, KeyLife keys) {
    RawSizes shape = algorithm.sizes();
    if (keys == KeyLife.STATIC) {
      return List.of(shape.output());
    }
    return this == SIGNING
        ? List.of(shape.publicKey() + shape.output())
        : List.of(shape.publicKey(), shape.output());
  }

  /** The same for a workload, from its row: what each end sends, or else its token or chain. */
  static List<Integer> flights(Sizes measured) {
    Stream<Long> sizes =
        measured.clientBytes() == null
            ? Stream.ofNullable(measured.outputBytes())
            : Stream.concat(
                Stream.ofNullable(measured.clientBytes()),
                Stream.ofNullable(measured.serverBytes()));
    return sizes.map(bytes -> (int) Math.min(bytes, Integer.MAX_VALUE / 2)).toList();
  }

  public boolean isDoneBy(Algorithm algorithm) {
    return algorithm.is(primitive);
  }

  /**
   * The quantum-safe sets that protect it; none if it is not quantum-safe. A handshake counts by
   * its key exchange, since what is recorded today is at risk whatever its certificates are.
   */
  public List<Algorithm> protection(Algorithm algorithm) {
    List<Algorithm> needed = onlySigns() ? algorithm.authentication() : algorithm.keyExchange();
    List<Algorithm> safe = needed.stream().filter(set -> set.family().postQuantum()).toList();
    return onlySigns() && safe.size() < needed.size() ? List.of() : safe;
  }

  /** A handshake with classical certificates has the category of its key exchange. */
  @Nullable Integer category(Algorithm algorithm) {
    return algorithm.nistCategory() != null || onlySigns()
        ? algorithm.nistCategory()
        : protection(algorithm).stream()
            .map(Algorithm::nistCategory)
            .filter(Objects::nonNull)
            .max(Comparator.naturalOrder())
            .orElse(null);
  }

  Algorithm defaultBaseline() {
    return Catalog.get(baseline);
  }
}
