package dev.pqbench.results;

import dev.pqbench.common.Units;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.KeyUse;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Primitive;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * What was timed. Rows of different files pair up by this.
 *
 * @param mode {@code average}, {@code sample} or {@code cold}
 */
public record CaseKey(
    String algorithm,
    String operation,
    @Nullable Long payloadBytes,
    int threads,
    String mode,
    SortedMap<String, String> params) {
  /** Such as "4 KiB"; empty where there is no payload. */
  public String payloadInWords() {
    return payloadBytes == null ? "" : Units.payload(payloadBytes);
  }

  /** Whether it is of two KEMs together: only those can run in sequence or in parallel. */
  public boolean combinesKems() {
    return Catalog.find(algorithm).filter(set -> set.is(Primitive.COMBINED)).isPresent();
  }

  /** Whether what was timed is the first call in a new JVM. */
  public boolean ranCold() {
    return mode.equals(TimingMode.COLD.id());
  }

  public KeyUse keyUse() {
    return KeyUse.FRESH.id().equals(params.get(Case.KEYS)) ? KeyUse.FRESH : KeyUse.REUSED;
  }

  /**
   * What the operation belongs to, where the catalog has the algorithm and it has the operation.
   */
  public Optional<Primitive> primitive() {
    return Catalog.find(algorithm)
        .flatMap(
            known ->
                Operation.find(operation)
                    .filter(known.operations()::contains)
                    .map(known::primitiveOf));
  }
}
