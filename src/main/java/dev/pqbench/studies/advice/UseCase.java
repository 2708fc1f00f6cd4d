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
  CHAINS("Certificate chains", Primitive.CHAIN, "chain:ECDSA-P256"),
  /** Signing firmware or software: the one use for which keys with state are meant. */
  FIRMWARE("Firmware signing", Primitive.SIGNATURE, "ECDSA-P256"),
  ENCRYPTION("Encryption", Primitive.CIPHER, "AES-256-GCM"),
  HASHING("Hashing", Primitive.DIGEST, "SHA-384"),
  MAC("Message authentication", Primitive.MAC, "Twofish-256-CMAC");

  /** Those that advice is asked on. The others are only jobs of a service. */
  public static final List<UseCase> PUBLIC_KEY =
      Stream.of(values()).filter(job -> !job.isSymmetric()).toList();

  /** Far above any handshake. A damaged file must not keep the network model busy. */
  private static final int MOST_FLIGHT_BYTES = 16 << 20;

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
  public boolean ranksWorkloads() {
    return this == TLS || this == HANDSHAKES || this == TOKENS || this == CHAINS;
  }

  /** Whether it keeps no secret that could be recorded and read later. */
  public boolean onlySigns() {
    return primitive == Primitive.SIGNATURE || this == TOKENS || this == CHAINS;
  }

  public boolean isSymmetric() {
    return this == ENCRYPTION || this == HASHING || this == MAC;
  }

  /** The sets of an algorithm that agree on a secret in this job. */
  List<Algorithm> exchanging(Algorithm algorithm) {
    return onlySigns() ? List.of() : algorithm.keyExchange();
  }

  /** Those that sign in it. */
  List<Algorithm> signing(Algorithm algorithm) {
    return this == KEY_EXCHANGE ? List.of() : algorithm.authentication();
  }

  /** Nobody makes an RSA key for each exchange, or sends a device its key with the firmware. */
  public boolean keepsKeysOf(Algorithm algorithm) {
    return this == FIRMWARE || (this == KEY_EXCHANGE && algorithm.transportsKeys());
  }

  /** One side's operations in one exchange. Nobody makes a signing key for each signature. */
  public List<Operation> operations(KeyLife keys, Side side) {
    return switch (this) {
      case ENCRYPTION -> List.of(Operation.ENCRYPT, Operation.DECRYPT);
      case HASHING -> List.of(Operation.HASH);
      case MAC -> List.of(Operation.MAC);
      case SIGNING, FIRMWARE, TOKENS ->
          side.pick(List.of(Operation.VERIFY), List.of(Operation.SIGN));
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

  /**
   * The bytes of each message of one exchange. A signature travels together with its key. None for
   * a symmetric job, and for a workload, whose bytes are measured.
   */
  List<Integer> flights(Algorithm algorithm, KeyLife keys) {
    RawSizes shape = algorithm.sizes();
    if (isSymmetric() || ranksWorkloads()) {
      return List.of();
    }
    if (keys == KeyLife.STATIC) {
      return List.of(shape.output());
    }
    return onlySigns()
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
    return sizes.map(bytes -> (int) Math.min(bytes, MOST_FLIGHT_BYTES)).toList();
  }

  public boolean isDoneBy(Algorithm algorithm) {
    return algorithm.is(primitive);
  }

  /**
   * The quantum-safe sets that protect it; none if it is not quantum-safe. A handshake counts by
   * its key exchange, since what is recorded today is at risk whatever its certificates are.
   */
  public List<Algorithm> protection(Algorithm algorithm) {
    if (isSymmetric()) {
      return List.of(algorithm);
    }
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

  public Algorithm defaultBaseline() {
    return Catalog.get(baseline);
  }
}
