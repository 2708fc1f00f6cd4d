package dev.pqbench.studies.advice;

import dev.pqbench.pqc.catalog.Algorithm;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a job's migration starts.
 *
 * @param provider the one that runs it today; null if that is not known
 * @param others where the same service's other jobs move to
 * @param offered the algorithms to choose from, before any is proposed; null for those that were
 *     measured and meet the needs
 * @param years how long its traffic must stay secret or, if it only signs, a key stays trusted
 * @param quantumYear when a quantum computer is assumed to break RSA and elliptic curves
 */
public record Origin(
    Algorithm today,
    @Nullable String provider,
    Others others,
    @Nullable List<Algorithm> offered,
    int years,
    int quantumYear) {
  private static final int FIRMWARE_YEARS = 10;

  /**
   * Providers that a service moves to for its other jobs.
   *
   * @param resuming those that take over the resumed handshakes of this job's own connections
   */
  public record Others(Set<String> adopted, Set<String> resuming) {
    public static final Others NONE = new Others(Set.of(), Set.of());
  }

  /** That of a user who has only given results: the baseline stands for today's algorithm. */
  static Origin of(UseCase job, Requirements requirements) {
    MigrationTimeline timeline =
        Objects.requireNonNullElseGet(requirements.timeline(), MigrationTimeline::defaults);
    return new Origin(
        requirements.costIndex().baseline(job),
        null,
        Others.NONE,
        null,
        job.onlySigns() ? usualYears(job) : timeline.secrecyYears(),
        timeline.quantumYear());
  }

  /** A device trusts the key of its firmware for as long as it lives. */
  public static int usualYears(UseCase job) {
    return job == UseCase.FIRMWARE
        ? FIRMWARE_YEARS
        : job.onlySigns() ? 1 : MigrationTimeline.defaults().secrecyYears();
  }
}
