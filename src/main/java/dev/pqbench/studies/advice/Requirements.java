package dev.pqbench.studies.advice;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a user asks of the advice.
 *
 * @param jobs none for those that were measured
 * @param sensitivity whether to estimate Sobol indices
 * @param timeline null where quantum exposure is not asked for
 */
public record Requirements(
    List<UseCase> jobs,
    Demands demands,
    Limits limits,
    KeyLife keys,
    Side side,
    NetworkModel network,
    CostIndexSettings costIndex,
    boolean sensitivity,
    @Nullable MigrationTimeline timeline) {

  /** Any quantum-safe scheme, as TLS would use it, on a broadband link. */
  static Requirements defaults(List<UseCase> jobs, @Nullable MigrationTimeline timeline) {
    return new Requirements(
        jobs,
        Demands.of(null),
        new Limits(null, null),
        KeyLife.EPHEMERAL,
        Side.BOTH,
        NetworkModel.DEFAULT,
        CostIndexSettings.DEFAULT,
        false,
        timeline);
  }

  public Requirements {
    if (sensitivity && network.isNone()) {
      throw new BadInputException(
          "the sensitivity is to the figures of a network. Choose a network other than none.");
    }
    for (UseCase job : jobs) {
      if (!side.takesPartIn(job)) {
        throw new BadInputException(
            "%s has no %s. Choose another side, or another job.", job.title(), Names.id(side));
      }
    }
  }

  /** The operations that count in a job. */
  List<Operation> operations(UseCase job) {
    return job.operations(keys, side);
  }

  Requirements with(List<UseCase> others, CostIndexSettings index) {
    return new Requirements(
        others, demands, limits, keys, side, network, index, sensitivity, timeline);
  }

  /**
   * What a scheme and its provider have to be.
   *
   * @param category the least NIST category; null for any, or none
   * @param stateful whether signatures that keep state are acceptable
   * @param candidates whether those that NIST is still considering are acceptable
   */
  public record Demands(
      @Nullable Integer category,
      boolean standardised,
      boolean pureJava,
      boolean stateful,
      boolean candidates,
      @Nullable Policy policy) {
    /** No demand but a policy's, if there is one. */
    public static Demands of(@Nullable Policy policy) {
      return new Demands(null, false, false, false, false, policy);
    }
  }

  /** The most that one exchange may take; null for no limit. */
  public record Limits(@Nullable Integer bytes, @Nullable Double latencyNs) {}
}
