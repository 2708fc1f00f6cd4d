package dev.pqbench.plan;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Option;
import java.util.Optional;

/** How much of {@code run.json} each fork may take, so that the finished file can still be read. */
public final class StorageBudget {
  /** No result file that pqbench writes is larger. */
  public static final long MAX_FILE_BYTES = 256_000_000;

  /** A generous allowance for a case's row, its checks and its place in the plan. */
  private static final long CASE_BYTES = 8000;

  /** Enough for a dozen iterations. */
  private static final long MIN_FORK_BYTES = 1000;

  /** What one call of {@code --calls} takes, at the most. */
  private static final long CALL_BYTES = 33;

  /** The gc profiler's figures of one fork, which are kept beside it. */
  private static final long GC_BYTES = 300;

  private StorageBudget() {}

  /** For a case that has no more than its planned forks. */
  public static long bytesPerFork(Plan plan) {
    return bytesPerFork(plan, plan.rounds());
  }

  /**
   * For a case that has had this many rounds. Beyond the planned ones the share is halved in steps,
   * so that forks are seldom shrunk again.
   */
  public static long bytesPerFork(Plan plan, int rounds) {
    long share = plannedShare(plan);
    for (int room = Math.max(1, plan.rounds()); room < rounds; room *= 2) {
      share /= 2;
    }
    return share - gcBytes(plan);
  }

  /** How many rounds a group can have, with those that a precision adds. */
  public static int mostRounds(Plan plan) {
    long factor = Long.highestOneBit(Math.max(1, plannedShare(plan) / leastShare(plan)));
    return (int) Math.min(Planner.MAX_FORKS, factor * plan.rounds());
  }

  /** A shard gets its part of the whole plan's budget, as it will be merged with the others. */
  private static long plannedShare(Plan plan) {
    long forks = plan.groups().stream().mapToLong(group -> group.cases().size()).sum();
    return (MAX_FILE_BYTES / Math.max(1, plan.wholeCaseCount()) - CASE_BYTES)
        * cases(plan)
        / Math.max(1, forks * plan.rounds());
  }

  /**
   * Refuses a plan that could not be saved, and gives a note if it will be saved in less detail.
   */
  static Optional<String> check(Plan plan) {
    long bytes = bytesPerFork(plan);
    if (!plan.cases().isEmpty() && bytes < MIN_FORK_BYTES) {
      throw new BadInputException(
          "%s rounds of these cases would not fit in a run.json of %s MB: give %s %s at the most, or split the cases over several runs",
          plan.rounds(),
          MAX_FILE_BYTES / 1_000_000,
          Option.FORKS,
          plan.rounds() * plannedShare(plan) / leastShare(plan));
    }
    Integer calls = plan.request().protocol().calls();
    return calls == null || plan.cases().isEmpty() || calls * CALL_BYTES <= bytes
        ? Optional.empty()
        : Optional.of(
            "These are too many calls to keep one by one. Where they do not fit, run.json keeps each turn's mean and a histogram of the calls.");
  }

  private static long leastShare(Plan plan) {
    return MIN_FORK_BYTES + gcBytes(plan);
  }

  private static long gcBytes(Plan plan) {
    return plan.request().profilers().contains(Profiler.GC) ? GC_BYTES : 0;
  }

  private static long cases(Plan plan) {
    return plan.cases().size();
  }
}
