package dev.pqbench.studies.forecast;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.results.CaseKey;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One call that a workload makes.
 *
 * @param algorithm null for the key derivation, which is the same in every workload
 * @param bytes its payload; 0 for an operation that takes none
 * @param essential whether a forecast without it would mean nothing
 */
record WorkloadPart(
    @Nullable Algorithm algorithm, Operation operation, long bytes, boolean essential) {
  private static final int TRANSCRIPT_HASH = 32;
  private static final int FIRST_MESSAGE = 64;
  private static final WorkloadPart DERIVE = new WorkloadPart(null, Operation.DERIVE, 0, false);

  /**
   * The operations that can be forecast; none unless it is hybrid encryption or a bare handshake.
   */
  static List<Operation> totals(Algorithm workload) {
    if (workload.is(Primitive.HANDSHAKE)) {
      return List.of(Operation.HANDSHAKE, Operation.CLIENT, Operation.SERVER);
    }
    return workload.is(Primitive.HYBRID) || workload.is(Primitive.COMBINED)
        ? List.of(
            Operation.ENCRYPT, Operation.DECRYPT, Operation.ROUND_TRIP, Operation.KEYGEN_ROUND_TRIP)
        : List.of();
  }

  /** The calls of one of those, as {@code workload.Hybrid} and {@code HandshakeSuite} make them. */
  static List<WorkloadPart> of(Algorithm workload, Operation total, long payload) {
    Algorithm cipher = workload.lastPart();
    Algorithm kem = workload.parts().get(0);
    WorkloadPart hash =
        new WorkloadPart(
            Catalog.get("SHA-256"),
            Operation.HASH,
            (long) kem.sizes().publicKey() + kem.sizes().output(),
            false);
    Function<Operation, List<WorkloadPart>> kems =
        op -> workload.keyExchange().stream().map(one -> essential(one, op, 0)).toList();
    Function<Operation, List<WorkloadPart>> other = op -> of(workload, op, payload);
    List<List<WorkloadPart>> steps =
        switch (total) {
          case ENCRYPT ->
              List.of(
                  kems.apply(Operation.ENCAPSULATE),
                  List.of(DERIVE, essential(cipher, total, payload)));
          case DECRYPT ->
              List.of(
                  kems.apply(Operation.DECAPSULATE),
                  List.of(DERIVE, essential(cipher, total, payload)));
          case ROUND_TRIP ->
              List.of(other.apply(Operation.ENCRYPT), other.apply(Operation.DECRYPT));
          case KEYGEN_ROUND_TRIP ->
              List.of(kems.apply(Operation.KEYGEN), other.apply(Operation.ROUND_TRIP));
          case CLIENT ->
              List.of(
                  kems.apply(Operation.KEYGEN),
                  List.of(
                      hash, essential(workload.parts().get(1), Operation.VERIFY, TRANSCRIPT_HASH)),
                  of(
                      workload,
                      Operation.DECAPSULATE,
                      essential(cipher, Operation.ENCRYPT, FIRST_MESSAGE)));
          case SERVER ->
              List.of(
                  List.of(
                      new WorkloadPart(kem, Operation.DECODE_PUBLIC, 0, false),
                      hash,
                      essential(workload.parts().get(1), Operation.SIGN, TRANSCRIPT_HASH)),
                  of(
                      workload,
                      Operation.ENCAPSULATE,
                      essential(cipher, Operation.DECRYPT, FIRST_MESSAGE)));
          default -> List.of(other.apply(Operation.CLIENT), other.apply(Operation.SERVER));
        };
    return steps.stream().flatMap(List::stream).toList();
  }

  private static List<WorkloadPart> of(Algorithm workload, Operation kem, WorkloadPart message) {
    return List.of(essential(workload.parts().get(0), kem, 0), DERIVE, message);
  }

  private static WorkloadPart essential(Algorithm algorithm, Operation operation, long bytes) {
    return new WorkloadPart(algorithm, operation, bytes, true);
  }

  String name() {
    return algorithm == null ? "HKDF" : algorithm.name() + " " + operation.id();
  }

  /**
   * Whether the row timed this call: by itself, or as a stage of hybrid encryption with one KEM.
   */
  boolean isTimedBy(CaseKey row) {
    if (algorithm == null || row.algorithm().equals(algorithm.name())) {
      return row.operation().equals(operation.id());
    }
    boolean isCipher = algorithm.is(Primitive.CIPHER);
    return row.operation().equals((isCipher ? "dem-" : "") + operation.id())
        && Catalog.find(row.algorithm())
            .filter(one -> one.is(Primitive.HYBRID))
            .filter(one -> one.parts().get(isCipher ? 1 : 0).name().equals(algorithm.name()))
            .isPresent();
  }
}
