package dev.pqbench.studies.capacity;

import dev.pqbench.plan.Request;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Policy;
import dev.pqbench.pqc.catalog.ProviderList;
import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.studies.advice.Deployment;
import dev.pqbench.studies.advice.KeyLife;
import dev.pqbench.studies.advice.NetworkModel;
import dev.pqbench.studies.advice.Origin;
import dev.pqbench.studies.advice.Requirements;
import dev.pqbench.studies.advice.Side;
import dev.pqbench.studies.advice.UseCase;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A service, as its owner describes it.
 *
 * @param platforms its first provider is the one that runs it today
 * @param headroom the share of each core that is to stay idle
 * @param quantumYear when a quantum computer is assumed to break RSA and elliptic curves
 * @param toDo steps that are not measured, in the file's own words
 */
public record Service(
    String name,
    List<Job> jobs,
    Request.Platforms platforms,
    double headroom,
    @Nullable Policy policy,
    int quantumYear,
    List<String> toDo) {
  /**
   * One thing that it does many times a second.
   *
   * @param candidates those that the user named; often none
   * @param claimBytes the size of a token's claims or of a message; null for a job without either
   * @param years how long its traffic must stay secret or, if it only signs, how long a key stays
   *     trusted
   * @param socketNs the CPU time of a connection beside its handshake; an assumption
   * @param provider the one that runs it today; null for the service's first
   * @param readings what was assumed about names that leave something open
   */
  record Job(
      String name,
      UseCase kind,
      Algorithm today,
      List<Algorithm> candidates,
      Side side,
      KeyLife keys,
      double perSecond,
      @Nullable Integer claimBytes,
      int years,
      double socketNs,
      NetworkModel network,
      Deployment deployment,
      @Nullable String provider,
      List<String> readings) {

    List<Operation> operations() {
      return kind.operations(keys, side);
    }

    boolean isResumed() {
      return kind == UseCase.TLS && CertificateSetup.of(today).resumed();
    }

    /** Whether this job resumes the sessions of another, so that one provider must run both. */
    boolean resumes(Job full) {
      return isResumed()
          && full.kind == UseCase.TLS
          && !full.isResumed()
          && side == full.side
          && Objects.equals(provider, full.provider);
    }
  }

  Requirements requirements(Job job) {
    return Requirements.ofService(
        job.today(),
        policy,
        job.keys(),
        job.side(),
        job.network(),
        job.deployment()
            .on(
                providers(job).get(0),
                jobs.stream()
                    .anyMatch(other -> other.equals(job) ? job.isResumed() : other.resumes(job))));
  }

  Origin origin(Job job, String provider, Origin.Others others) {
    return new Origin(job.today(), provider, others, job.candidates(), job.years(), quantumYear);
  }

  public Service with(Policy other) {
    return new Service(name, jobs, platforms, headroom, other, quantumYear, toDo);
  }

  public List<String> providers() {
    return ProviderList.names(platforms.providers());
  }

  /** The one that runs a job today, and then the others. */
  List<String> providers(Job job) {
    return Stream.concat(Stream.ofNullable(job.provider()), providers().stream())
        .distinct()
        .toList();
  }
}
