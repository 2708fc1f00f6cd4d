package dev.pqbench.studies.advice;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Cancellation;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.common.Remedy;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides for advice and for a service's plan alike. It rules candidates out, lets {@link
 * Migration} and {@link ProviderChoice} recommend, and ranks the rest by the latency of one
 * exchange.
 */
public final class Adviser {
  /** Each takes up to a thousand evaluations of the network model. */
  static final int MOST_SENSITIVITIES = 20;

  private static final int MOST_CANDIDATES = 2000;
  private static final int MOST_NAMES = 4;
  private static final Set<String> SYMMETRIC_OPERATIONS =
      Set.of("encrypt", "decrypt", "hash", "mac");

  private Adviser() {}

  public static Advice advise(List<ResultFile> sets, Requirements asked) {
    List<Row> rows = ResultFile.rowsOf(sets).toList();
    List<Ranking> rankings = new ArrayList<>();
    for (UseCase job : AsMeasured.jobs(asked, sets)) {
      Requirements own = AsMeasured.of(job, asked, sets);
      rankings.add(
          rank(
              sets, ComparableRows.of(sets, job, own).ofOneSetup(), job, own, Origin.of(job, own)));
    }
    MigrationTimeline timeline = asked.timeline();
    return new Advice(
        asked,
        sets.stream().map(ResultFile::name).toList(),
        List.copyOf(rankings),
        timeline == null ? List.of() : Exposure.of(sets, rankings, timeline),
        Stream.of(unknownAlgorithms(rows), Message.texts(unused(rows, rankings)))
            .flatMap(List::stream)
            .toList());
  }

  /** Advises on the rows of a service's job, whatever their chains and handshakes. */
  public static Ranking rank(
      List<ResultFile> sets, UseCase job, Requirements requirements, Origin origin) {
    return rank(sets, ComparableRows.of(sets, job, requirements), job, requirements, origin);
  }

  private static Ranking rank(
      List<ResultFile> sets,
      ComparableRows conditions,
      UseCase job,
      Requirements requirements,
      Origin origin) {
    List<Candidate> all = Candidate.among(conditions.rows(), job, requirements);
    if (all.size() > MOST_CANDIDATES) {
      throw new BadInputException(
          Message.of("advice ranks up to %s candidates, not %s.", MOST_CANDIDATES, all.size())
              .then(Remedy.FILTER_ROWS));
    }
    // One baseline for all, or a provider with a slow one would seem to have a low overhead.
    Candidate baseline =
        all.stream()
            .filter(one -> one.algorithm().equals(origin.today()))
            .filter(Candidate::isComplete)
            .min(Comparator.comparing(Candidate::isSmoke))
            .orElse(null);
    MissingMeasurements gaps = new MissingMeasurements(sets, job, requirements, conditions);
    List<Candidate> fit = new ArrayList<>();
    List<Ranking.RuledOut> ruledOut = new ArrayList<>();
    for (Candidate one : all) {
      ExclusionReason.to(one, job, requirements)
          .map(
              why ->
                  why == ExclusionReason.INCOMPLETE && gaps.isFiltered(one.algorithm())
                      ? ExclusionReason.FILTERED
                      : why)
          .ifPresentOrElse(why -> ruledOut.add(new Ranking.RuledOut(one, why)), () -> fit.add(one));
    }
    fit.sort(Comparator.comparingDouble(Candidate::latencyNs));
    List<Algorithm> offered =
        Objects.requireNonNullElseGet(
            origin.offered(), () -> fit.stream().map(Candidate::algorithm).distinct().toList());
    List<Step> steps =
        ProviderChoice.of(
            Migration.steps(job, origin, requirements, offered), origin, fit, ruledOut);

    List<String> notes = new ArrayList<>(conditions.notes());
    notes.addAll(gaps.absences(baseline == null ? origin.today() : null));
    Caveats.drift(fit).ifPresent(notes::add);
    int family = Ties.family(sets, fit.size());
    return new Ranking(
        job,
        requirements,
        origin,
        steps,
        places(
            fit,
            steps.isEmpty()
                ? fit.stream().filter(one -> one.equals(baseline)).toList()
                : first(steps, fit, family),
            family,
            baseline,
            job,
            requirements),
        family,
        baseline,
        List.copyOf(ruledOut),
        conditions.example().map(Row::what).orElse(null),
        List.copyOf(notes),
        gaps.anyFiltered(),
        gaps.find(steps, fit, ruledOut, baseline));
  }

  /** The first choice. If it is the only one, any provider that is as fast shares its place. */
  private static List<Candidate> first(List<Step> steps, List<Candidate> fit, int family) {
    List<Candidate> chosen =
        steps.stream().flatMap(step -> Stream.ofNullable(step.choice())).toList();
    if (chosen.size() != 1) {
      return chosen.stream().limit(1).toList();
    }
    Candidate choice = chosen.get(0);
    return Stream.concat(
            Stream.of(choice),
            fit.stream()
                .filter(one -> one.algorithm().equals(choice.algorithm()) && !one.equals(choice))
                .filter(
                    one ->
                        one.isSmoke() == choice.isSmoke() && !Ties.isFaster(choice, one, family)))
        .toList();
  }

  private static List<Ranking.Place> places(
      List<Candidate> byLatency,
      List<Candidate> first,
      int family,
      @Nullable Candidate baseline,
      UseCase job,
      Requirements requirements) {
    List<Candidate> others = byLatency.stream().filter(one -> !first.contains(one)).toList();
    List<Candidate> sorted = Stream.concat(first.stream(), others.stream()).toList();
    int[] ranks =
        IntStream.concat(
                first.stream().mapToInt(one -> 1),
                IntStream.of(Ties.ranks(others, family)).map(rank -> rank + first.size()))
            .toArray();
    List<CostIndex> indices =
        sorted.stream()
            .map(one -> CostIndex.of(one, baseline, job, requirements.costIndex()))
            .toList();
    List<CriteriaScores> scores = CriteriaScores.of(sorted, indices);
    Sensitivity analysis = new Sensitivity(requirements.network());
    List<Ranking.Place> places = new ArrayList<>();
    for (int i = 0; i < ranks.length; i++) {
      Cancellation.check();
      Candidate one = sorted.get(i);
      boolean tied = ranks[i] != i + 1 || (i + 1 < ranks.length && ranks[i + 1] == ranks[i]);
      Map<IndexAssumption, Sobol> sensitivity =
          requirements.sensitivity() && baseline != null && i < MOST_SENSITIVITIES
              ? analysis.of(one, baseline)
              : Map.of();
      places.add(
          new Ranking.Place(ranks[i], tied, one, indices.get(i), scores.get(i), sensitivity));
    }
    return List.copyOf(places);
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
  private static List<String> unused(List<Row> rows, List<Ranking> rankings) {
    Set<String> algorithms = new LinkedHashSet<>();
    Set<String> operations = new LinkedHashSet<>();
    for (Row row : rows) {
      Catalog.find(row.what().algorithm())
          .ifPresent(
              known -> {
                List<Ranking> jobs =
                    rankings.stream().filter(one -> one.job().isDoneBy(known)).toList();
                if (jobs.isEmpty()) {
                  algorithms.add(known.name());
                } else if (jobs.stream()
                    .flatMap(one -> one.requirements().operations(one.job(), known).stream())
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
