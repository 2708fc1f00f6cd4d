package dev.pqbench.plan;

import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One round of a group.
 *
 * @param round counted from 0
 * @param cases those of the group that take part, as positions in {@link Plan#cases}
 */
public record GroupRound(TurnGroup group, int round, List<Integer> cases) {
  /** The same round for the cases that these forks time. */
  public GroupRound withForks(Plan plan, List<Case> forks) {
    return new GroupRound(
        group,
        round,
        cases.stream().filter(index -> forks.contains(plan.cases().get(index).forked())).toList());
  }

  /**
   * A group's rounds from the {@code first} on, until each case has had the number that it wants.
   */
  public static Stream<GroupRound> series(
      TurnGroup group, int first, SortedMap<Integer, Integer> wanted) {
    return IntStream.range(0, wanted.values().stream().max(Integer::compare).orElse(0))
        .mapToObj(
            later ->
                new GroupRound(
                    group,
                    first + later,
                    wanted.keySet().stream()
                        .filter(index -> wanted.getOrDefault(index, 0) > later)
                        .toList()));
  }
}
