package dev.pqbench.studies.advice;

import dev.pqbench.common.Groups;
import dev.pqbench.common.Names;
import dev.pqbench.plan.PayloadSizes;
import dev.pqbench.plan.RepeatCommand;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.RequestBuilder;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.ProviderList;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.ResultFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the measurements that one job lacks, and the commands that make them under its conditions.
 */
final class MissingMeasurements {
  /** Bouncy Castle has every algorithm in the catalog. */
  private static final String ANY_PROVIDER = Names.id(ProviderName.Library.BC);

  /** Algorithms that share these can be measured by one command. */
  private record RunSettings(List<Operation> operations, Request.Platforms platforms) {}

  private record Missing(Algorithm algorithm, String why) {
    static List<String> names(List<Missing> all) {
      return all.stream().map(one -> one.algorithm().name()).toList();
    }
  }

  private final List<ResultFile> sets;
  private final UseCase job;
  private final Requirements requirements;
  private final ComparableRows conditions;
  private final Set<String> filtered = new LinkedHashSet<>();
  private final Map<RunSettings, List<Missing>> missing = new LinkedHashMap<>();

  MissingMeasurements(
      List<ResultFile> sets, UseCase job, Requirements requirements, ComparableRows conditions) {
    this.sets = sets;
    this.job = job;
    this.requirements = requirements;
    this.conditions = conditions;
    List<String> needed = Operation.ids(requirements.operations(job));
    sets.stream()
        .flatMap(set -> set.hidden().stream())
        .filter(
            row -> row.outcome().status().hasFigures() && needed.contains(row.what().operation()))
        .map(row -> row.what().algorithm())
        .filter(name -> Catalog.find(name).filter(job::isDoneBy).isPresent())
        .forEach(filtered::add);
  }

  List<Ranking.Gap> find(
      List<Step> steps,
      List<Candidate> ranked,
      List<Ranking.RuledOut> ruledOut,
      @Nullable Candidate baseline) {
    List<Operation> needed = requirements.operations(job);
    RunSettings whole = new RunSettings(needed, platforms(ANY_PROVIDER, firstRequest()));
    Algorithm wanted = requirements.costIndex().baseline(job);
    if ((baseline == null || baseline.isSmoke()) && !isPlannedButAbsent(wanted)) {
      add(whole, wanted, baseline == null ? "the baseline" : "more than a smoke test of");
    }
    Set<Algorithm> settled = new HashSet<>();
    for (Candidate one : ranked) {
      settled.add(one.algorithm());
      if (one.isSmoke()) {
        addRerun(one, needed, "more than a smoke test of");
      }
    }
    for (Ranking.RuledOut out : ruledOut) {
      Candidate one = out.candidate();
      List<Operation> lacking = one.lacking();
      String why = String.join(" and ", lacking.stream().map(Operation::id).toList()) + " of";
      if ((out.reason() == ExclusionReason.INCOMPLETE && addRerun(one, lacking, why))
          || one.where().library().equals(ANY_PROVIDER)) {
        settled.add(one.algorithm());
      }
    }
    for (Step step : steps) {
      if (settled.add(step.target()) && !isPlannedButAbsent(step.target())) {
        add(whole, step.target(), "the recommended");
      }
    }
    for (Algorithm usual : Catalog.all(false).algorithms()) {
      if (!settled.contains(usual)
          && ExclusionReason.mayQualify(usual, job, requirements)
          && !isPlannedButAbsent(usual)) {
        add(whole, usual, "the usual sets");
      }
    }
    return missing.entrySet().stream().map(one -> gap(one.getKey(), one.getValue())).toList();
  }

  /** Whether a run planned it but no row has it yet, so that no new run is suggested. */
  private boolean isPlannedButAbsent(Algorithm algorithm) {
    return ResultFile.rowsOf(sets).noneMatch(row -> row.what().algorithm().equals(algorithm.name()))
        && sets.stream()
            .flatMap(set -> Stream.ofNullable(set.run()))
            .flatMap(run -> run.plan().cases().stream())
            .anyMatch(planned -> planned.subject().equals(algorithm.name()));
  }

  /** Whether the user's filter hides a figure of it that this job would use. */
  boolean isFiltered(Algorithm algorithm) {
    return filtered.contains(algorithm.name());
  }

  boolean anyFiltered() {
    return !filtered.isEmpty();
  }

  /** Sentences on what is absent and needs no new run, given the baseline if it is. */
  List<String> absences(@Nullable Algorithm baseline) {
    List<String> sentences = new ArrayList<>();
    if (baseline != null && isFiltered(baseline)) {
      sentences.add(
          "The baseline %s was measured, but is filtered out.".formatted(baseline.name()));
    } else if (baseline != null && isPlannedButAbsent(baseline)) {
      sentences.add(
          "The baseline %s was planned, but is not yet measured.".formatted(baseline.name()));
    }
    if (anyFiltered()) {
      sentences.add("The filter hides figures of " + Adviser.some(filtered) + ".");
    }
    return sentences;
  }

  /** False for the provider of another tool, which pqbench cannot run. */
  private boolean addRerun(Candidate one, List<Operation> operations, String why) {
    Optional<Request> request = request(one.parts().get(0));
    Request.Platforms platforms = platforms(one.where().provider(), request);
    boolean runnable =
        !platforms.providerBuilds().isEmpty()
            || (ProviderName.known().contains(one.where().library())
                && !one.parts().get(0).row().outcome().effort().isEmpty());
    if (runnable) {
      add(new RunSettings(operations, platforms), one.algorithm(), why);
    }
    return runnable;
  }

  private void add(RunSettings settings, Algorithm algorithm, String why) {
    if (isFiltered(algorithm)) {
      return;
    }
    List<Missing> entries = missing.computeIfAbsent(settings, key -> new ArrayList<>());
    if (entries.stream().noneMatch(entry -> entry.algorithm().equals(algorithm))) {
      entries.add(new Missing(algorithm, why));
    }
  }

  private Ranking.Gap gap(RunSettings settings, List<Missing> entries) {
    StringJoiner what = new StringJoiner("; ");
    Groups.by(entries, Missing::why)
        .forEach((why, own) -> what.add(why + " " + Adviser.some(Missing.names(own))));
    Optional<Request> earlier = firstRequest();
    RequestBuilder request =
        CatalogSuite.request()
            .names(Missing.names(entries))
            .operations(Operation.ids(settings.operations()))
            .platforms(settings.platforms())
            .machine(earlier.map(Request::machine).orElse(null))
            .seed(earlier.map(Request::seed).orElse(1L));
    conditions.example().ifPresent(row -> measureLike(row.what(), request));
    return new Ranking.Gap(what.toString(), RepeatCommand.text(request.build()));
  }

  private static void measureLike(CaseKey like, RequestBuilder request) {
    Long payload = like.payloadBytes();
    request
        .payloads(
            payload == null || payload > PayloadSizes.MAX_BYTES
                ? List.of()
                : List.of(payload.intValue()))
        .keys(like.keyUse())
        .mode(like.ranCold() ? TimingMode.COLD : TimingMode.AVERAGE)
        .threads(like.threads() == 1 ? List.of() : List.of(like.threads()));
  }

  /** The JVMs and their flags are those of the earlier run, so that the new rows match its own. */
  private static Request.Platforms platforms(String provider, Optional<Request> earlier) {
    Request.Platforms before = earlier.map(Request::platforms).orElse(Request.Platforms.DEFAULT);
    return before.withProviders(ProviderList.narrowed(before.providers(), List.of(provider)));
  }

  private Optional<Request> firstRequest() {
    return conditions.rows().stream().flatMap(one -> request(one).stream()).findFirst();
  }

  private Optional<Request> request(MeasuredOperation timed) {
    return Optional.ofNullable(sets.get(timed.file()).run()).map(run -> run.plan().request());
  }
}
