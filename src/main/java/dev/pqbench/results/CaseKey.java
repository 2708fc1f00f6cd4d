package dev.pqbench.results;

import dev.pqbench.common.Units;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.KeyUse;
import dev.pqbench.plan.TimingMode;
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

  /** Whether what was timed is the first call in a new JVM. */
  public boolean ranCold() {
    return mode.equals(TimingMode.COLD.id());
  }

  public KeyUse keyUse() {
    return KeyUse.FRESH.id().equals(params.get(Case.KEYS)) ? KeyUse.FRESH : KeyUse.REUSED;
  }
}
