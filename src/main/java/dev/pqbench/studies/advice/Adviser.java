package dev.pqbench.studies.advice;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.common.Remedy;
import dev.pqbench.compare.MachineSpeed;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rules candidates out, and ranks the rest by the latency of one exchange. */
public final class Adviser {
  /** Each takes over 100,000 evaluations of the model. */
  static final int MOST_SENSITIVITIES = 20;

  private static final int MOST_CANDIDATES = 2000;
  private static final int MOST_NAMES = 4;
  private static final Set<String> SYMMETRIC_OPERATIONS =
      Set.of("encrypt", "decrypt", "hash", "mac");

  private Adviser() {}

  public static Advice advise(List<ResultFile> sets, Requirements asked) {
    List<Row> rows = ResultFile.rowsOf(sets).toList();
    Requirements requirements = completed(asked, sets);
    MigrationTimeline timeline = requirements.timeline();
    List<Algorithm> algorithms =
        Stream.concat(
                requirements.jobs().stream().map(requirements.costIndex()::baseline),
                rows.stream()
                    .map(row -> row.what().algorithm())
                    .distinct()
                    .flatMap(name -> Catalog.find(name).stream()))
            .toList();
    return new Advice(
        requirements,
        sets.stream().map(ResultFile::name).toList(),
        requirements.jobs().stream()
            .map(
                job ->
                    rank(
                        sets,
                        ComparableRows.of(sets, job, requirements).ofOneSetup(),
                        job,
                        requirements))
            .toList(),
        timeline == null ? List.of() : Exposure.of(algorithms, requirements.jobs(), timeline),
        Stream.of(unknownAlgorithms(rows), Message.texts(unused(rows, requirements)))
            .flatMap(List::stream)
            .toList());
  }

  /**
   * Ranks rows that a user has chosen to set against each other, whatever their chains and
   * handshakes.
   */
  public static Ranking rank(List<ResultFile> sets, UseCase job, Requirements requirements) {
    return rank(sets, ComparableRows.of(sets, job, requirements), job, requirements);
  }

  /**
   * Where no job was named, those that were measured; without workloads, key exchange and signing
   * in any case. A workload's baseline is its first classical one.
   */
  private static Requirements completed(Requirements asked, List<ResultFile> sets) {
    List<UseCase> possible = Stream.of(UseCase.values()).filter(asked.side()::takesPartIn).toList();
    List<UseCase> measured =
        possible.stream()
            .filter(
                job ->
                    ResultFile.rowsOf(sets)
                        .map(row -> row.what().algorithm())
                        .distinct()
                        .anyMatch(name -> Catalog.find(name).filter(job::isDoneBy).isPresent()))
            .toList();
    List<UseCase> jobs =
        !asked.jobs().isEmpty()
            ? asked.jobs()
            : measured.stream().anyMatch(UseCase::ranksWorkloads)
                ? measured
                : possible.stream().filter(job -> !job.ranksWorkloads()).toList();
    CostIndexSettings index = asked.costIndex();
    for (UseCase job : jobs.stream().filter(UseCase::ranksWorkloads).toList()) {
      index =
          ComparableRows.of(sets, job, asked).ofOneSetup().rows().stream()
              .map(MeasuredOperation::algorithm)
              .filter(one -> job.protection(one).isEmpty())
              .findFirst()
              .map(index::orElse)
              .orElse(index);
    }
    return asked.with(jobs, index);
  }

  private static Ranking rank(
      List<ResultFile> sets, ComparableRows conditions, UseCase job, Requirements requirements) {
    List<Candidate> all = Candidate.among(conditions.rows(), job, requirements);
    if (all.size() > MOST_CANDIDATES) {
      throw new BadInputException(
          Message.of("advice ranks up to %s candidates, not %s.", MOST_CANDIDATES, all.size())
              .then(Remedy.FILTER_ROWS));
    }
    // One baseline for all, or a provider with a slow one would seem to have a low overhead.
    Candidate baseline =
        all.stream()
            .filter(one -> one.algorithm().equals(requirements.costIndex().baseline(job)))
            .filter(Candidate::isComplete)
            .min(Comparator.comparing(Candidate::isSmoke))
            .orElse(null);
    List<Candidate> fit = new ArrayList<>();
    List<Ranking.RuledOut> ruledOut = new ArrayList<>();
    for (Candidate one : all) {
      ExclusionReason.to(one, job, requirements)
          .ifPresentOrElse(why -> ruledOut.add(new Ranking.RuledOut(one, why)), () -> fit.add(one));
    }
    fit.sort(Comparator.comparingDouble(Candidate::latencyNs));
    MissingMeasurements gaps = new MissingMeasurements(sets, job, requirements, conditions);
    List<String> notes = new ArrayList<>(conditions.notes());
    if (baseline == null && gaps.isPlannedButAbsent(requirements.costIndex().baseline(job))) {
      notes.add(
          "The index has no baseline: %s was planned, but is filtered out or not yet measured."
              .formatted(requirements.costIndex().baseline(job).name()));
    }
    notes.addAll(caveats(fit));
    int family = Ties.family(sets, fit.size());
    return new Ranking(
        job,
        places(fit, family, baseline, job, requirements),
        family,
        baseline,
        List.copyOf(ruledOut),
        conditions.example().map(Row::what).orElse(null),
        List.copyOf(notes),
        gaps.find(fit, ruledOut, baseline));
  }

  private static List<Ranking.Place> places(
      List<Candidate> sorted,
      int family,
      @Nullable Candidate baseline,
      UseCase job,
      Requirements requirements) {
    int[] ranks = Ties.ranks(sorted, family);
    List<CostIndex> indices =
        sorted.stream()
            .map(one -> CostIndex.of(one, baseline, job, requirements.costIndex()))
            .toList();
    List<CriteriaScores> scores = CriteriaScores.of(sorted, indices);
    List<Ranking.Place> places = new ArrayList<>();
    for (int i = 0; i < ranks.length; i++) {
      Candidate one = sorted.get(i);
      boolean tied = ranks[i] != i + 1 || (i + 1 < ranks.length && ranks[i + 1] == ranks[i]);
      Map<IndexAssumption, Sobol> sensitivity =
          requirements.sensitivity() && baseline != null && i < MOST_SENSITIVITIES
              ? IndexAssumption.on(one, baseline, requirements.network())
              : Map.of();
      places.add(
          new Ranking.Place(ranks[i], tied, one, indices.get(i), scores.get(i), sensitivity));
    }
    return List.copyOf(places);
  }

  private static List<String> caveats(List<Candidate> ranked) {
    List<String> notes = new ArrayList<>();
    if (ranked.stream().anyMatch(Candidate::isSmoke)) {
      notes.add("Smoke figures only prove that a case runs. Do not decide on them, or quote them.");
    }
    if (ranked.size() > 1 && ranked.stream().anyMatch(one -> one.timeInterval() == null)) {
      notes.add(
          "A time without ± has no interval, so its ties cannot be told and close ranks may swap."
              + " Intervals need a run with two forks or more.");
    }
    Set<Integer> files = new HashSet<>();
    ranked.forEach(one -> one.parts().forEach(part -> files.add(part.file())));
    if (ranked.stream().anyMatch(Candidate::isCorrected)) {
      notes.add(
          "Not all of these took turns. They are ranked by the corrected time, which is at one speed of the machine for all.");
    } else if (files.size() > 1) {
      notes.add(
          ranked.stream().anyMatch(one -> one.where().machine().isEmpty())
              ? "Some rows name no machine. They are ranked as if all came from the same one."
              : "Figures of different runs did not take turns: drift can pass for a difference."
                  + whyUncorrected(ranked));
    }
    return notes;
  }

  private static String whyUncorrected(List<Candidate> ranked) {
    List<Row> rows =
        ranked.stream().flatMap(one -> one.parts().stream()).map(MeasuredOperation::row).toList();
    return MachineSpeed.obstacle(rows)
        .map(why -> " They are not corrected: " + why.reason() + ".")
        .orElse("");
  }

  /** Advice needs the catalog's sizes and standing, so other algorithms are left out. */
  private static List<Message> unknownAlgorithms(List<Row> rows) {
    List<String> names =
        rows.stream()
            .filter(row -> !SYMMETRIC_OPERATIONS.contains(row.what().operation()))
            .map(row -> row.what().algorithm())
            .distinct()
            .filter(name -> Catalog.find(name).isEmpty())
            .toList();
    return names.isEmpty()
        ? List.of()
        : List.of(
            Message.of("Left out, as their sizes and standing are not known: %s.", some(names))
                .then("`%s` can rename them.", Option.MAP));
  }

  /**
   * Names the rows of known algorithms that no job uses: whole algorithms, and then operations of
   * the others.
   */
  private static List<String> unused(List<Row> rows, Requirements requirements) {
    Set<String> algorithms = new LinkedHashSet<>();
    Set<String> operations = new LinkedHashSet<>();
    for (Row row : rows) {
      Catalog.find(row.what().algorithm())
          .ifPresent(
              known -> {
                List<UseCase> jobs =
                    requirements.jobs().stream().filter(job -> job.isDoneBy(known)).toList();
                if (jobs.isEmpty()) {
                  algorithms.add(known.name());
                } else if (jobs.stream()
                    .flatMap(job -> requirements.operations(job).stream())
                    .noneMatch(used -> used.id().equals(row.what().operation()))) {
                  operations.add(row.what().operation() + " of " + known.family().name());
                }
              });
    }
    String named = Names.join("; ", some(algorithms), some(operations));
    return named.isEmpty()
        ? List.of()
        : List.of("Ignored, as no job here uses them: " + named + ".");
  }

  static String some(Collection<String> names) {
    return Names.some(names, MOST_NAMES);
  }
}
