package dev.pqbench.run;

import dev.pqbench.plan.Case;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * What {@link Interference} has learnt by timing forks alone. It holds for as long as the builds
 * do.
 *
 * @param groups the ids of those that have been checked
 * @param silence after how long a fork beside others counts as hung
 */
record AloneChecks(
    Set<Integer> groups,
    Map<Case, Duration> silence,
    Map<Case, TimeRange> times,
    Map<Case, Long> bytes) {
  AloneChecks() {
    this(new HashSet<>(), new HashMap<>(), new HashMap<>(), new HashMap<>());
  }
}
