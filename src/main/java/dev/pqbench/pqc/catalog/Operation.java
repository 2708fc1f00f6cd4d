package dev.pqbench.pqc.catalog;

import dev.pqbench.common.Names;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What can be timed. The order here is the order of rows and panels. */
public enum Operation {
  KEYGEN("keygen", false),
  ENCAPSULATE("encapsulate", false),
  DECAPSULATE("decapsulate", false),
  DERIVE("derive", false),
  DEM_ENCRYPT("demEncrypt", true),
  DEM_DECRYPT("demDecrypt", true),
  SIGN("sign", true),
  VERIFY("verify", true),
  ENCRYPT("encrypt", true),
  DECRYPT("decrypt", true),
  ROUND_TRIP("roundTrip", true),
  KEYGEN_ROUND_TRIP("keygenRoundTrip", true),
  HANDSHAKE("handshake", false),
  CLIENT("client", false),
  SERVER("server", false),
  HASH("hash", true),
  MAC("mac", true),
  WRAP("wrap", false),
  UNWRAP("unwrap", false),
  DECODE_PUBLIC("decodePublic", false),
  DECODE_PRIVATE("decodePrivate", false),
  VALIDATE("validate", false);

  private static final Map<String, Operation> BY_KEY =
      Arrays.stream(values()).collect(Collectors.toMap(op -> Names.key(op.id()), op -> op));

  private final String method;
  private final boolean takesPayload;

  Operation(String method, boolean takesPayload) {
    this.method = method;
    this.takesPayload = takesPayload;
  }

  /** The name in commands and files, such as {@code decode-public}. */
  public String id() {
    return Names.id(this);
  }

  /** The name of the {@code @Benchmark} method. */
  public String method() {
    return method;
  }

  public boolean takesPayload() {
    return takesPayload;
  }

  /** Whether a call is given a key object, which it could decode first. */
  public boolean usesKey() {
    return usesPublicKey() || usesPrivateKey() || this == MAC;
  }

  /** Whether a call is given a public key, if the algorithm has key pairs. */
  public boolean usesPublicKey() {
    return EnumSet.of(ENCAPSULATE, VERIFY, ENCRYPT, WRAP, ROUND_TRIP).contains(this);
  }

  public boolean usesPrivateKey() {
    return EnumSet.of(DECAPSULATE, SIGN, DECRYPT, UNWRAP, ROUND_TRIP).contains(this);
  }

  /** Whether a call is given a ciphertext or signature that was made beforehand. */
  public boolean consumesOutput() {
    return EnumSet.of(DECAPSULATE, VERIFY, DECRYPT, DEM_DECRYPT, UNWRAP).contains(this);
  }

  /** Whether it is one peer's share of a handshake, with the clock stopped for the other's. */
  public boolean isOneSide() {
    return this == CLIENT || this == SERVER;
  }

  /** In hybrid encryption, whether a call includes the work of the KEMs. */
  public boolean runsKems() {
    return this != DERIVE && this != DEM_ENCRYPT && this != DEM_DECRYPT;
  }

  /** In a workload, whether no other operation is part of this one. */
  boolean isStage() {
    return this == KEYGEN
        || this == ENCAPSULATE
        || this == DECAPSULATE
        || this == SIGN
        || this == VERIFY
        || this == VALIDATE
        || !runsKems()
        || isOneSide();
  }

  public static Optional<Operation> find(String name) {
    return Optional.ofNullable(BY_KEY.get(Names.key(name)));
  }

  public static List<String> ids(List<Operation> operations) {
    return operations.stream().map(Operation::id).toList();
  }
}
