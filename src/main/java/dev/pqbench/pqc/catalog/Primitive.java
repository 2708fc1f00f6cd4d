package dev.pqbench.pqc.catalog;

import java.util.List;

/** A kind of cryptographic function, with its default operations and those run on request. */
@SuppressWarnings("ImmutableEnumChecker") // the lists are made by List.of
public enum Primitive {
  KEM(
      List.of(Operation.KEYGEN, Operation.ENCAPSULATE, Operation.DECAPSULATE),
      List.of(Operation.WRAP, Operation.UNWRAP, Operation.DECODE_PUBLIC, Operation.DECODE_PRIVATE),
      List.of()),
  SIGNATURE(
      List.of(Operation.KEYGEN, Operation.SIGN, Operation.VERIFY),
      List.of(Operation.DECODE_PUBLIC, Operation.DECODE_PRIVATE),
      List.of(1024)),
  PUBLIC_KEY_CIPHER(List.of(), List.of(Operation.ENCRYPT, Operation.DECRYPT), List.of(32)),
  CIPHER(
      List.of(Operation.ENCRYPT, Operation.DECRYPT),
      List.of(Operation.KEYGEN),
      List.of(64, 256, 1024, 4096)),
  MAC(List.of(Operation.MAC), List.of(Operation.KEYGEN), List.of(64, 256, 1024, 4096)),
  DIGEST(List.of(Operation.HASH), List.of(), List.of(64, 256, 1024, 4096)),
  HYBRID(
      List.of(
          Operation.KEYGEN,
          Operation.ENCAPSULATE,
          Operation.DECAPSULATE,
          Operation.DERIVE,
          Operation.DEM_ENCRYPT,
          Operation.DEM_DECRYPT,
          Operation.ENCRYPT,
          Operation.DECRYPT,
          Operation.ROUND_TRIP,
          Operation.KEYGEN_ROUND_TRIP),
      List.of(),
      List.of(5000, 50_000, 250_000, 1_000_000)),
  /** Hybrid encryption with two KEMs. Each case runs three ways, so fewer run by default. */
  COMBINED(
      List.of(Operation.KEYGEN, Operation.ENCAPSULATE, Operation.DECAPSULATE, Operation.ROUND_TRIP),
      List.of(
          Operation.DERIVE,
          Operation.DEM_ENCRYPT,
          Operation.DEM_DECRYPT,
          Operation.ENCRYPT,
          Operation.DECRYPT,
          Operation.KEYGEN_ROUND_TRIP),
      List.of(5000, 50_000, 250_000, 1_000_000)),
  HANDSHAKE(List.of(Operation.HANDSHAKE, Operation.CLIENT, Operation.SERVER), List.of(), List.of()),
  TLS(List.of(Operation.HANDSHAKE, Operation.CLIENT, Operation.SERVER), List.of(), List.of()),
  /** Its payload is the claims. */
  TOKEN(List.of(Operation.SIGN, Operation.VERIFY), List.of(), List.of(256)),
  CHAIN(List.of(Operation.VALIDATE), List.of(), List.of());

  private final List<Operation> defaultOperations;
  private final List<Operation> onRequest;
  private final List<Integer> defaultPayloads;

  Primitive(
      List<Operation> defaultOperations, List<Operation> onRequest, List<Integer> defaultPayloads) {
    this.defaultOperations = defaultOperations;
    this.onRequest = onRequest;
    this.defaultPayloads = defaultPayloads;
  }

  /** The payload sizes that run when the user names none. */
  public List<Integer> defaultPayloads() {
    return defaultPayloads;
  }

  boolean hasKeyPair() {
    return this == KEM || this == SIGNATURE || this == PUBLIC_KEY_CIPHER;
  }

  boolean runsByDefault(Operation operation) {
    return defaultOperations.contains(operation);
  }

  public boolean offers(Operation operation) {
    return defaultOperations.contains(operation) || onRequest.contains(operation);
  }
}
