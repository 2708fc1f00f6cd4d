package dev.pqbench.studies.advice;

import dev.pqbench.common.Names;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.stats.Interval;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The advice as one table for programs: a row for every candidate, ranked or ruled out. */
public final class AdviceData {
  private record Line(
      Ranking ranking, Candidate candidate, Ranking.@Nullable Place place, String reason) {}

  private AdviceData() {}

  /** Every column is there whatever was asked for, so that a script can rely on them. */
  public static Table of(Advice advice) {
    Requirements requirements = advice.requirements();
    TableBuilder<Line> table =
        new TableBuilder<>(lines(advice))
            .text("job", line -> Names.id(line.ranking().job()))
            .exact("rank", ranked(Ranking.Place::rank))
            .text(
                "verdict",
                line ->
                    line.place() == null ? "ruled-out" : line.place().tied() ? "tied" : "ranked")
            .text("reason", Line::reason)
            .text("algorithm", line -> line.candidate().algorithm().name())
            .text("provider", line -> line.candidate().where().provider())
            .text("provider_version", line -> line.candidate().where().providerVersion())
            .text("jvm", line -> line.candidate().where().jvm())
            .text("machine", line -> line.candidate().where().machine())
            .exact("nist_category", line -> line.candidate().algorithm().nistCategory())
            .text("standing", line -> line.candidate().algorithm().standing().id());
    addCosts(table, requirements);
    table.text("baseline", line -> requirements.costIndex().baseline(line.ranking().job()).name());
    addIndices(table);
    return table
        .exact(
            "exposed_from",
            line -> exposed(line, requirements).map(Exposure::exposedFrom).orElse(null))
        .exact(
            "exposed_until",
            line -> exposed(line, requirements).map(Exposure::neededUntil).orElse(null))
        .exact(
            "corrected_time_ns",
            line ->
                complete(line, requirements)
                    .filter(Candidate::isCorrected)
                    .map(Candidate::timeNs)
                    .orElse(null))
        .buildWithAllColumns();
  }

  private static List<Line> lines(Advice advice) {
    List<Line> lines = new ArrayList<>();
    AdviceNames names = new AdviceNames(advice);
    for (Ranking ranking : advice.rankings()) {
      RankingPart words = new RankingPart(ranking, advice.requirements(), names);
      for (Ranking.Place place : ranking.places()) {
        lines.add(new Line(ranking, place.candidate(), place, words.reason(place)));
      }
      for (Ranking.RuledOut out : ranking.ruledOut()) {
        lines.add(new Line(ranking, out.candidate(), null, out.reason().words()));
      }
    }
    return lines;
  }

  private static void addCosts(TableBuilder<Line> table, Requirements requirements) {
    Function<Line, Optional<Interval>> interval =
        line ->
            complete(line, requirements).map(Candidate::asMeasured).map(Candidate::timeInterval);
    table
        .exact(
            "time_ns",
            line ->
                complete(line, requirements)
                    .map(Candidate::asMeasured)
                    .map(Candidate::timeNs)
                    .orElse(null))
        .exact("time_low_ns", line -> interval.apply(line).map(Interval::low).orElse(null))
        .exact("time_high_ns", line -> interval.apply(line).map(Interval::high).orElse(null))
        .exact("bytes", line -> line.candidate().bytes())
        .exact("model_packets", line -> line.candidate().network().packets())
        .exact("model_extra_round_trips", line -> line.candidate().network().extraRoundTrips())
        .exact("model_network_ns", line -> line.candidate().network().ns())
        .exact(
            "model_latency_ns",
            line -> complete(line, requirements).map(Candidate::latencyNs).orElse(null));
  }

  /** Only complete candidates have times: a partial sum would look like a cheap algorithm. */
  private static Optional<Candidate> complete(Line line, Requirements requirements) {
    return Optional.of(line.candidate())
        .filter(one -> one.lacking(requirements.operations(line.ranking().job())).isEmpty());
  }

  private static void addIndices(TableBuilder<Line> table) {
    table
        .exact("overhead", ranked(place -> place.index().overhead()))
        .exact("size_penalty", ranked(place -> place.index().size()))
        .exact("complexity", ranked(place -> place.index().complexity()))
        .exact("cost_index", ranked(place -> place.index().value()))
        .exact(
            "category_cost_index",
            line -> line.place() == null ? null : line.ranking().categoryIndex(line.place()))
        .exact("score", ranked(place -> place.score().value()))
        .exact("score_time", ranked(place -> place.score().time()))
        .exact("score_size", ranked(place -> place.score().size()))
        .exact("score_complexity", ranked(place -> place.score().complexity()));
    for (IndexAssumption assumption : IndexAssumption.values()) {
      Function<Line, Optional<Sobol>> indices =
          line ->
              Optional.ofNullable(line.place()).map(place -> place.sensitivity().get(assumption));
      String name = "sobol_" + Names.id(assumption);
      table.exact(name + "_first", line -> indices.apply(line).map(Sobol::first).orElse(null));
      table.exact(name + "_total", line -> indices.apply(line).map(Sobol::total).orElse(null));
    }
  }

  private static Optional<Exposure> exposed(Line line, Requirements requirements) {
    return Optional.ofNullable(requirements.timeline())
        .map(years -> Exposure.of(line.candidate().algorithm(), line.ranking().job(), years))
        .filter(one -> one.exposedFrom() != null);
  }

  private static Function<Line, @Nullable Number> ranked(
      Function<Ranking.Place, @Nullable Number> cell) {
    return line -> line.place() == null ? null : cell.apply(line.place());
  }
}
