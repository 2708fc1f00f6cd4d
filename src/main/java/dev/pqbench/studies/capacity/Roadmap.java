package dev.pqbench.studies.capacity;

import dev.pqbench.studies.advice.MigrationTimeline;
import dev.pqbench.studies.advice.Policy;
import dev.pqbench.studies.advice.UseCase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Places a service's moves in the phases of a migration, the most exposed first. */
final class Roadmap {
  private Roadmap() {}

  /** The phases of one published roadmap. They bind nobody; a policy's deadlines do. */
  enum Phase {
    ASSESS("Assess, take inventory", "2024 to 2025"),
    HYBRIDS("Deploy hybrids", "2025 to 2028"),
    CRITICAL("Move critical systems", "2028 to 2030"),
    REST("Move the rest", "2030 to 2035"),
    STEADY("Steady state", "from 2035");

    private static final int LAST_CRITICAL_YEAR = 2030;
    private final String title;
    private final String years;

    Phase(String title, String years) {
      this.title = title;
      this.years = years;
    }

    String title() {
      return title;
    }

    String years() {
      return years;
    }
  }

  /**
   * The move of a job's key exchange, or of its signatures.
   *
   * @param target null if no candidate is admitted for it
   * @param year by when; it may have passed
   * @param byPolicy whether the policy sets that year, and not the job's exposure
   */
  record Move(
      Service.Job job, boolean keyExchange, @Nullable Load target, int year, boolean byPolicy) {
    Phase phase() {
      return keyExchange
          ? Phase.HYBRIDS
          : year <= Phase.LAST_CRITICAL_YEAR ? Phase.CRITICAL : Phase.REST;
    }

    boolean isDue() {
      return year <= MigrationTimeline.defaults().now();
    }
  }

  /** Key exchange comes first, since traffic that is recorded today can be read later. */
  static List<Move> of(Service service, List<JobPlan> plans) {
    List<Move> moves = new ArrayList<>();
    for (JobPlan plan : plans) {
      Service.Job job = plan.job();
      if (!job.kind().onlySigns() && job.kind().protection(job.today()).isEmpty()) {
        moves.add(move(service, job, true, plan.steps().stream().findFirst()));
      }
      if (job.kind() != UseCase.KEY_EXCHANGE
          && job.today().authentication().stream().anyMatch(set -> !set.family().postQuantum())) {
        moves.add(
            move(
                service,
                job,
                false,
                plan.steps().stream()
                    .filter(step -> step.algorithm().family().postQuantum())
                    .findFirst()));
      }
    }
    moves.sort(Comparator.comparing(Move::phase).thenComparing(Move::year));
    return List.copyOf(moves);
  }

  /** A handshake's certificates are taken to be trusted for a year. */
  private static Move move(
      Service service, Service.Job job, boolean keyExchange, Optional<Load> target) {
    int safeUntil =
        service.quantumYear() - (keyExchange || job.kind().onlySigns() ? job.years() : 1);
    Policy policy = service.policy();
    int deadline =
        policy == null
            ? Integer.MAX_VALUE
            : policy.lastYear(
                keyExchange ? job.today().keyExchange() : job.today().authentication());
    return new Move(
        job, keyExchange, target.orElse(null), Math.min(safeUntil, deadline), deadline < safeUntil);
  }
}
