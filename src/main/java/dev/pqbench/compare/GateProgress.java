package dev.pqbench.compare;

import dev.pqbench.plan.Gate;
import dev.pqbench.results.ResultFile;
import dev.pqbench.stats.Looks;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Which ratios of a run have yet to settle its gates. */
public final class GateProgress {
  /**
   * One ratio can fail the gate, so those that seem to go first. That ends at this many rounds, or
   * one that lies at the limit would take all the time.
   */
  private static final int MOST_ROUNDS_AHEAD = 7;

  private GateProgress() {}

  /** Those that get the next rounds; none once the gates are decided. */
  public static List<Comparison> next(List<Gate> gates, ResultFile results) {
    ComparisonResults compared = ComparisonResults.of(List.of(results), CompareOptions.DEFAULT);
    Map<Boolean, List<Comparison>> bySettled =
        compared.comparisons().stream()
            .filter(one -> one.ratio() != null)
            .collect(Collectors.partitioningBy(one -> isSettled(one, gates)));
    boolean failed =
        compared.missing().stream().anyMatch(one -> one.cause().decision() == Gate.Decision.FAILED)
            || Objects.requireNonNull(bySettled.get(true)).stream()
                .anyMatch(one -> one.decision(gates) == Gate.Decision.FAILED);
    List<Comparison> open = failed ? List.of() : Objects.requireNonNull(bySettled.get(false));
    List<Comparison> suspects =
        open.stream()
            .filter(one -> one.rounds() < MOST_ROUNDS_AHEAD && isOverALimit(one, gates))
            .toList();
    return suspects.isEmpty() ? open : suspects;
  }

  private static boolean isSettled(Comparison one, List<Gate> gates) {
    Double low = one.low();
    Double high = one.high();
    if (low == null || high == null || !Looks.isDue(one.rounds())) {
      return false;
    }
    List<Gate> settled = gates.stream().filter(gate -> gate.isSettledBy(low, high)).toList();
    return settled.size() == gates.size()
        || (!settled.isEmpty() && one.decision(settled) == Gate.Decision.FAILED);
  }

  private static boolean isOverALimit(Comparison one, List<Gate> gates) {
    return gates.stream().anyMatch(gate -> Objects.requireNonNull(one.ratio()) > gate.limit());
  }
}
