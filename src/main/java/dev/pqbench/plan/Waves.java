package dev.pqbench.plan;

import dev.pqbench.common.Groups;
import dev.pqbench.engine.round.Wave;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** Decides which rounds warm up together, on a machine with these cores and this memory. */
public record Waves(Plan plan, int cores, long memoryBytes) {
  /**
   * The first of the steps, and as many of those after it as can warm up with it.
   *
   * @param bytes the memory that a case's fork takes
   * @param inTime whether there is time for a wave
   */
  public List<GroupRound> first(
      List<GroupRound> steps, ToLongFunction<Case> bytes, Predicate<List<GroupRound>> inTime) {
    int size = Math.min(1, steps.size());
    while (size < steps.size()
        && canJoin(steps.get(0), steps.get(size))
        && fits(steps.subList(0, size + 1), bytes)
        && inTime.test(steps.subList(0, size + 1))) {
      size++;
    }
    return steps.subList(0, size);
  }

  private boolean fits(List<GroupRound> wave, ToLongFunction<Case> bytes) {
    List<Case> forks = plan.forksOf(wave);
    return forks.size() <= Wave.mostSharing(cores, threads(wave.get(0)))
        && forks.stream().mapToDouble(bytes::applyAsLong).sum() <= memoryBytes / 2.0;
  }

  private boolean canJoin(GroupRound first, GroupRound later) {
    Request request = plan.request();
    // Of a heap that the user has sized, it is not known how far it grows.
    if (!request.protocol().interleave()
        || HeapSize.isSetBy(request.platforms().allJvmArgs())
        || threads(first) != threads(later)) {
      return false;
    }
    List<Case> forks = plan.forksAt(first.group().cases());
    return forks.stream().noneMatch(timed -> timed.traits().isExternal())
        || (first.group().equals(later.group()) && first.round() > 0 && allHaveTwins(forks));
  }

  /**
   * A user's benchmark may take a port or a file for itself. Only where its group holds it twice,
   * as from two jars, has the first round shown that two of its forks can be alive together.
   */
  private static boolean allHaveTwins(List<Case> forks) {
    return Groups.by(forks, Case::task).values().stream().allMatch(alike -> alike.size() > 1);
  }

  private int threads(GroupRound step) {
    return plan.forksAt(step.cases()).stream().mapToInt(Case::threads).max().orElse(1);
  }
}
