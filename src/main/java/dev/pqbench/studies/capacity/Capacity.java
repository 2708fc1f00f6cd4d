package dev.pqbench.studies.capacity;

import dev.pqbench.plan.Effort;
import dev.pqbench.plan.Request;
import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Policy;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.studies.advice.ExclusionReason;
import dev.pqbench.studies.advice.Migration;
import dev.pqbench.studies.advice.Origin;
import dev.pqbench.studies.advice.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The answer to a service's owner.
 *
 * @param missing the runs that would measure what the results lack
 */
public record Capacity(Service service, List<JobPlan> plans, List<Missing> missing) {
  /** Enough for an interval, and few enough for TLS, whose forks warm up for up to a minute. */
  private static final int FORKS = 3;

  /** What one job lacks. Today's algorithm runs too, so that it takes turns with the rest. */
  record Missing(Service.Job job, Request request) {}

  /** Smoke figures count as measured only at that {@code effort}. */
  public static Capacity of(Service service, List<ResultFile> results, Effort effort) {
    List<JobPlan> plans = new ArrayList<>();
    List<Missing> missing = new ArrayList<>();
    // Key exchange moves first, so the other jobs can follow it to its provider.
    List<Service.Job> jobs =
        service.jobs().stream()
            .sorted(Comparator.comparing(one -> one.kind().onlySigns()))
            .toList();
    // Not every provider resumes a session, so full handshakes follow the resumed ones.
    for (Service.Job job :
        jobs.stream().sorted(Comparator.comparing(one -> !one.isResumed())).toList()) {
      List<Algorithm> compared = compared(service, job);
      List<Algorithm> wanted =
          compared.stream().filter(one -> isWorthMeasuring(one, service, job)).toList();
      List<ResultFile> own =
          results.stream()
              .map(file -> file.keeping(row -> serves(row, wanted, service, job, effort)))
              .toList();
      List<Algorithm> lacking =
          wanted.stream().filter(one -> !isMeasured(one, service, job, own)).toList();
      plans.add(JobPlan.of(service, job, compared, own, lacking, others(job, plans)));
      if (!lacking.isEmpty()) {
        missing.add(new Missing(job, request(service, job, lacking, effort)));
      }
    }
    plans.sort(Comparator.comparingInt(plan -> jobs.indexOf(plan.job())));
    missing.sort(Comparator.comparingInt(one -> jobs.indexOf(one.job())));
    return new Capacity(service, List.copyOf(plans), List.copyOf(missing));
  }

  private static Origin.Others others(Service.Job job, List<JobPlan> planned) {
    return new Origin.Others(
        planned.stream().flatMap(JobPlan::destinations).collect(Collectors.toSet()),
        planned.stream()
            .filter(plan -> plan.job().resumes(job))
            .flatMap(JobPlan::destinations)
            .collect(Collectors.toSet()));
  }

  /** Today's algorithm, what its steps lead to, and the user's candidates. */
  private static List<Algorithm> compared(Service service, Service.Job job) {
    Origin origin = service.origin(job, service.providers(job).get(0), Origin.Others.NONE);
    List<Step> steps =
        Migration.steps(job.kind(), origin, service.requirements(job), job.candidates());
    return Stream.of(
            List.of(job.today()),
            steps.stream().map(Step::target).toList(),
            steps.stream().flatMap(step -> step.option().stream()).toList(),
            job.candidates())
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  private static boolean isWorthMeasuring(Algorithm algorithm, Service service, Service.Job job) {
    Policy policy = service.policy();
    return algorithm.equals(job.today())
        || policy == null
        || ExclusionReason.allows(policy, algorithm, job.kind());
  }

  /** Whether a row was measured as the job runs. */
  private static boolean serves(
      Row row, List<Algorithm> wanted, Service service, Service.Job job, Effort effort) {
    CaseKey what = row.what();
    return wanted.stream().anyMatch(one -> one.name().equals(what.algorithm()))
        && Operation.ids(job.operations()).contains(what.operation())
        && service.providers().contains(row.where().provider())
        && Objects.equals(
            what.payloadBytes(), job.claimBytes() == null ? null : Long.valueOf(job.claimBytes()))
        && what.threads() == 1
        && what.params().isEmpty()
        && !what.ranCold()
        && (effort == Effort.SMOKE || !row.fromSmokeRun());
  }

  /** A case that has failed is tried again. */
  private static boolean isMeasured(
      Algorithm algorithm, Service service, Service.Job job, List<ResultFile> own) {
    Set<List<String>> present =
        ResultFile.rowsOf(own)
            .filter(
                row ->
                    row.what().algorithm().equals(algorithm.name())
                        && row.outcome().status() != Status.FAILED)
            .map(row -> List.of(row.where().provider(), row.what().operation()))
            .collect(Collectors.toSet());
    return service.providers().stream()
        .allMatch(
            provider ->
                job.operations().stream()
                    .allMatch(operation -> present.contains(List.of(provider, operation.id()))));
  }

  private static Request request(
      Service service, Service.Job job, List<Algorithm> lacking, Effort effort) {
    List<String> names =
        Stream.concat(Stream.of(job.today()), lacking.stream())
            .map(Algorithm::name)
            .distinct()
            .toList();
    return CatalogSuite.request()
        .names(names)
        .operations(Operation.ids(job.operations()))
        .payloads(Stream.ofNullable(job.claimBytes()).toList())
        .platforms(service.platforms())
        .effort(effort)
        .forks(effort == Effort.STANDARD ? FORKS : null)
        .seed(1)
        .build();
  }

  /** The runs that would measure what is missing. Jobs that lack the same share one. */
  public List<Request> requests() {
    return missing().stream().map(Missing::request).distinct().toList();
  }
}
