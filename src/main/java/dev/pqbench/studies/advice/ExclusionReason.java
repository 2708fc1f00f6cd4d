package dev.pqbench.studies.advice;

import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.JcaService;
import dev.pqbench.pqc.catalog.Policy;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.catalog.QuantumImpact;
import dev.pqbench.pqc.catalog.Standing;
import dev.pqbench.results.Status;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Why a candidate is ruled out. Where there are several, the first of these counts. */
public enum ExclusionReason {
  BROKEN("broken"),
  WEAKENED("weaker than claimed"),
  CLASSICAL("not quantum-safe"),
  WITHDRAWN("withdrawn"),
  SUPERSEDED("superseded by a standard"),
  /** One reuse of such a key's state, as after restoring a backup, allows forgeries. */
  STATEFUL("stateful"),
  UNDER_REVIEW("still a NIST candidate"),
  POLICY("not allowed by the policy"),
  NO_CATEGORY("no NIST category"),
  CATEGORY("category too low"),
  NOT_STANDARDISED("not standardised"),
  BYTES("too many bytes"),
  NOT_PURE_JAVA("not known to be pure Java"),
  FAILED("failed"),
  UNSUPPORTED("not offered by the provider"),
  INCOMPLETE("not fully measured"),
  FILTERED("measured, but partly filtered out"),
  LATENCY("too slow");

  private static final Set<String> PURE_JAVA =
      Set.of(Names.id(ProviderName.Library.BC), Names.id(ProviderName.Library.JDK));

  private final String words;

  ExclusionReason(String words) {
    this.words = words;
  }

  public String words() {
    return words;
  }

  /** Whether it applies to the algorithm on every provider and JVM. */
  boolean concernsAlgorithm() {
    return compareTo(BYTES) <= 0;
  }

  static Optional<ExclusionReason> to(Candidate candidate, UseCase job, Requirements requirements) {
    Set<ExclusionReason> all =
        facts(candidate.algorithm(), candidate.flights(), candidate::network, job, requirements);
    boolean complete = candidate.isComplete();
    boolean pure = PURE_JAVA.contains(candidate.where().library());
    NOT_PURE_JAVA.addIf(requirements.demands().pureJava() && !pure, all);
    FAILED.addIf(candidate.has(Status.FAILED), all);
    UNSUPPORTED.addIf(candidate.has(Status.UNSUPPORTED), all);
    INCOMPLETE.addIf(!complete && !all.contains(LATENCY), all);
    LATENCY.addIf(
        complete && exceeds(candidate.latencyNs(), requirements.limits().latencyNs()), all);
    return all.stream().findFirst();
  }

  /** The first that can be judged without measuring. */
  public static Optional<ExclusionReason> to(
      Algorithm algorithm, UseCase job, Requirements requirements) {
    List<Integer> flights = job.flights(algorithm, requirements.keys(job, algorithm));
    return facts(
            algorithm,
            flights,
            () -> Transfer.of(requirements.network(), flights),
            job,
            requirements)
        .stream()
        .findFirst();
  }

  static boolean mayQualify(Algorithm algorithm, UseCase job, Requirements requirements) {
    return job.isDoneBy(algorithm) && to(algorithm, job, requirements).isEmpty();
  }

  /**
   * Whether a policy allows an algorithm for a job. A handshake whose key exchange it allows may
   * keep classical certificates until their own step.
   */
  public static boolean allows(Policy policy, Algorithm algorithm, UseCase job) {
    if (algorithm.isWorkload()) {
      return job.exchanging(algorithm).stream()
              .allMatch(set -> allows(policy, set, UseCase.KEY_EXCHANGE))
          && algorithm.parts().stream()
              .skip(algorithm.kemCount())
              .filter(
                  set -> job.onlySigns() || set.family().quantum() != QuantumImpact.BROKEN_BY_SHOR)
              .allMatch(set -> allows(policy, set, job));
    }
    return policy.names(algorithm)
        && !(job == UseCase.KEY_EXCHANGE && algorithm.uses(JcaService.Api.PKCS1))
        && !(policy == Policy.CNSA2 && algorithm.family().stateful() && job != UseCase.FIRMWARE);
  }

  private static Set<ExclusionReason> facts(
      Algorithm algorithm,
      List<Integer> flights,
      Supplier<Transfer> network,
      UseCase job,
      Requirements requirements) {
    Requirements.Demands demands = requirements.demands();
    Standing standing = algorithm.standing();
    Integer least = demands.category();
    Integer category = job.category(algorithm);
    Policy policy = demands.policy();
    Set<ExclusionReason> all = EnumSet.noneOf(ExclusionReason.class);
    BROKEN.addIf(standing == Standing.BROKEN, all);
    WEAKENED.addIf(standing == Standing.WEAKENED, all);
    CLASSICAL.addIf(job.protection(algorithm).isEmpty(), all);
    WITHDRAWN.addIf(standing == Standing.WITHDRAWN, all);
    SUPERSEDED.addIf(standing == Standing.SUPERSEDED, all);
    STATEFUL.addIf(
        algorithm.family().stateful() && !demands.stateful() && job != UseCase.FIRMWARE, all);
    UNDER_REVIEW.addIf(standing == Standing.CANDIDATE && !demands.candidates(), all);
    POLICY.addIf(policy != null && !allows(policy, algorithm, job), all);
    NO_CATEGORY.addIf(least != null && category == null, all);
    CATEGORY.addIf(least != null && category != null && category < least, all);
    NOT_STANDARDISED.addIf(demands.standardised() && standing != Standing.STANDARDISED, all);
    BYTES.addIf(
        exceeds(flights.stream().mapToInt(n -> n).sum(), requirements.limits().bytes()), all);
    Double latency = requirements.limits().latencyNs();
    LATENCY.addIf(latency != null && network.get().meanNs() > latency, all);
    return all;
  }

  private void addIf(boolean holds, Set<ExclusionReason> all) {
    if (holds) {
      all.add(this);
    }
  }

  private static boolean exceeds(double value, @Nullable Number limit) {
    return limit != null && value > limit.doubleValue();
  }
}
