package dev.pqbench.studies.advice;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Policy;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a user asks of the advice.
 *
 * @param jobs none for those that were measured
 * @param keys null for what is usual with each scheme, or for what was measured
 * @param side null for both, or for the one that was measured
 * @param detail how much of the Security Cost Index to show
 * @param timeline null where quantum exposure is not asked for
 */
public record Requirements(
    List<UseCase> jobs,
    Demands demands,
    Limits limits,
    @Nullable KeyLife keys,
    @Nullable Side side,
    NetworkModel network,
    CostIndexSettings costIndex,
    Detail detail,
    @Nullable MigrationTimeline timeline,
    Deployment deployment) {

  /** What is shown beside the ranking. Each includes those before it. */
  public enum Detail {
    NONE,
    INDEX,
    SENSITIVITY
  }

  /** Any quantum-safe scheme, on a broadband link. */
  static Requirements defaults(List<UseCase> jobs, @Nullable MigrationTimeline timeline) {
    return new Requirements(
        jobs,
        Demands.of(null),
        new Limits(null, null),
        null,
        null,
        NetworkModel.DEFAULT,
        CostIndexSettings.DEFAULT,
        Detail.NONE,
        timeline,
        Deployment.NONE);
  }

  /** Those of a service's job, which runs on {@code today}. */
  public static Requirements ofService(
      Algorithm today,
      @Nullable Policy policy,
      KeyLife keys,
      Side side,
      NetworkModel network,
      Deployment deployment) {
    return new Requirements(
        List.of(),
        Demands.of(policy),
        new Limits(null, null),
        keys,
        side,
        network,
        CostIndexSettings.DEFAULT.orElse(today),
        Detail.NONE,
        null,
        deployment);
  }

  public Requirements {
    if (detail == Detail.SENSITIVITY && network.isNone()) {
      throw new BadInputException(
          "the sensitivity is to the figures of a network. Choose a network other than none.");
    }
    for (UseCase job : jobs) {
      if (side != null && !side.takesPartIn(job)) {
        throw new BadInputException(
            "%s has no %s. Choose another side, or another job.", job.title(), Names.id(side));
      }
    }
  }

  boolean sensitivity() {
    return detail == Detail.SENSITIVITY;
  }

  Side counted() {
    return Objects.requireNonNullElse(side, Side.BOTH);
  }

  /** What replaces a scheme with static keys has static keys too. */
  KeyLife keys(UseCase job, Algorithm algorithm) {
    boolean kept = job.keepsKeysOf(algorithm) || job.keepsKeysOf(costIndex.baseline(job));
    return Objects.requireNonNullElse(keys, kept ? KeyLife.STATIC : KeyLife.EPHEMERAL);
  }

  KeyLife keys(UseCase job) {
    return keys(job, costIndex.baseline(job));
  }

  /** The operations that count in a job. */
  List<Operation> operations(UseCase job) {
    return job.operations(keys(job), counted());
  }

  List<Operation> operations(UseCase job, Algorithm algorithm) {
    return job.operations(keys(job, algorithm), counted());
  }

  Requirements withBaseline(Algorithm unlessGiven) {
    return new Requirements(
        jobs,
        demands,
        limits,
        keys,
        side,
        network,
        costIndex.orElse(unlessGiven),
        detail,
        timeline,
        deployment);
  }

  /** The same for one job alone. */
  Requirements of(UseCase job, @Nullable KeyLife life, @Nullable Side counted) {
    return new Requirements(
        List.of(job),
        demands,
        limits,
        life,
        counted,
        network,
        costIndex,
        detail,
        timeline,
        deployment);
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
    static Demands of(@Nullable Policy policy) {
      return new Demands(null, false, false, false, false, policy);
    }
  }

  /** The most that one exchange may take; null for no limit. */
  public record Limits(@Nullable Integer bytes, @Nullable Double latencyNs) {}
}
