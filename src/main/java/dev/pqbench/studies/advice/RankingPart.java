package dev.pqbench.studies.advice;

import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Params;
import dev.pqbench.results.Status;
import dev.pqbench.stats.Interval;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One job's recommendation, its ranked table, and what was ruled out. */
final class RankingPart {
  private static final int MOST_TIED_IN_TITLE = 3;
  private static final int MOST_NAMES_A_REASON = 10;

  private record Line(Candidate candidate, Ranking.@Nullable Place place) {}

  private final Ranking ranking;
  private final Requirements requirements;
  private final AdviceNames names;

  RankingPart(Ranking ranking, Requirements requirements, AdviceNames names) {
    this.ranking = ranking;
    this.requirements = requirements;
    this.names = names;
  }

  AdvicePart part() {
    boolean any = !ranking.places().isEmpty();
    List<String> notes = new ArrayList<>(ruledOut());
    notes.addAll(ranking.notes());
    return new AdvicePart(
        AdvicePart.Topic.RANKING,
        ranking.job().title() + ": " + verdict(),
        any ? List.of(exchange()) : List.of(),
        any ? table() : null,
        notes,
        ranking);
  }

  private String verdict() {
    List<Candidate> best =
        ranking.places().stream()
            .filter(place -> place.rank() == 1)
            .map(Ranking.Place::candidate)
            .toList();
    if (best.isEmpty()) {
      return ranking.ruledOut().isEmpty()
          ? "nothing was measured"
          : "nothing that was measured meets these needs";
    }
    String choice =
        best.size() > MOST_TIED_IN_TITLE
            ? "any of the first " + best.size()
            : best.stream().map(names::full).collect(Collectors.joining(" or "));
    String tie = best.size() > 1 ? " (a tie)" : "";
    return best.stream().anyMatch(Candidate::isSmoke)
        ? "on smoke figures alone, " + choice + tie
        : "take " + choice + tie;
  }

  /** Says what the time and the bytes include. */
  private String exchange() {
    String operations =
        requirements.operations(ranking.job()).stream()
            .map(Operation::id)
            .collect(Collectors.joining(" + "));
    CaseKey what = ranking.conditions();
    String conditions =
        what == null
            ? ""
            : Names.join(
                ", ",
                what.payloadBytes() == null
                    ? ""
                    : "messages of " + Units.payload(what.payloadBytes()),
                what.threads() == 1 ? "" : "one of " + what.threads() + " threads",
                what.ranCold() ? "the first call in a JVM" : "",
                Params.format(what.params()));
    String key = requirements.keys() == KeyLife.STATIC ? "" : "public key and the ";
    return "Time is %s%s. Bytes are %s."
        .formatted(
            operations,
            conditions.isEmpty() ? "" : " (" + conditions + ")",
            switch (ranking.job()) {
              case KEY_EXCHANGE -> "the " + key + "ciphertext";
              case SIGNING -> "the " + key + "signature";
              case TLS, HANDSHAKES -> "what both ends send";
              case TOKENS -> "the token";
              case CHAINS -> "the certificates without their root";
            });
  }

  private Table table() {
    List<Line> lines = new ArrayList<>();
    ranking.places().forEach(place -> lines.add(new Line(place.candidate(), place)));
    AdviceNames.shown(ranking).skip(lines.size()).forEach(one -> lines.add(new Line(one, null)));
    return new TableBuilder<>(lines)
        .text("#", line -> line.place() == null ? "" : rank(line.place()))
        .about(Line::candidate, this::addCandidate)
        .text("Why", line -> line.place() == null ? "the baseline" : reason(line.place()))
        .build(List.of());
  }

  private TableBuilder<Candidate> addCandidate(TableBuilder<Candidate> table) {
    names
        .addColumns(table)
        .number("Time", one -> time(one.asMeasured()))
        .number("Corrected", one -> one.isCorrected() ? time(one) : "")
        .number("Bytes", RankingPart::bytes);
    return requirements.network().isNone()
        ? table
        : table
            .number("Packets*", one -> String.valueOf(one.network().packets()))
            .number("+RTT*", RankingPart::extraRoundTrips)
            .number("Network*", one -> Units.time(one.network().ns()))
            .number("Latency*", one -> Units.time(one.latencyNs()));
  }

  private static String rank(Ranking.Place place) {
    return place.rank() + (place.tied() ? "=" : "");
  }

  /** Why a candidate has its rank, and what else to know before choosing it. */
  String reason(Ranking.Place place) {
    Candidate one = place.candidate();
    return Names.join(
        "; ",
        place.rank() == 1 ? whyFirst(place) : behindFirst(one),
        switch (one.algorithm().standing()) {
          case STANDARDISED -> "";
          case SELECTED -> "standard pending";
          case DRAFT -> "a draft";
          case CANDIDATE -> "a NIST candidate";
          default -> "not chosen by NIST";
        },
        one.algorithm().family().stateful() ? "stateful" : "",
        one.algorithm().keyExchange().size() > 1 ? "a hybrid group" : "",
        one.algorithm().family().postQuantum() ? "" : "signs classically",
        one.isSmoke() ? "smoke" : "",
        one.has(Status.UNSTEADY) ? "unsteady" : "");
  }

  private String whyFirst(Ranking.Place place) {
    if (ranking.places().size() == 1) {
      return "the only one left";
    }
    Candidate one = place.candidate();
    List<Candidate> all = ranking.places().stream().map(Ranking.Place::candidate).toList();
    boolean fastest =
        all.stream()
            .allMatch(other -> other.equals(one) || Ties.isFaster(one, other, ranking.family()));
    boolean smallest = all.stream().allMatch(other -> other.bytes() >= one.bytes());
    if (place.tied()) {
      return "tied for first";
    }
    if (fastest || requirements.network().isNone()) {
      return smallest ? "least time and bytes" : "least time";
    }
    return smallest ? "fewest bytes" : "least latency";
  }

  private String behindFirst(Candidate one) {
    Candidate first = ranking.places().get(0).candidate();
    double extra = one.latencyNs() - first.latencyNs();
    boolean bytes = one.network().ns() - first.network().ns() > extra / 2;
    String cause = bytes ? ", from bytes" : ", from time";
    return "+" + Units.time(extra) + (requirements.network().isNone() ? "" : cause);
  }

  private List<String> ruledOut() {
    Map<ExclusionReason, Set<String>> grouped = new EnumMap<>(ExclusionReason.class);
    for (Ranking.RuledOut out : ranking.ruledOut()) {
      grouped.computeIfAbsent(out.reason(), key -> new LinkedHashSet<>()).add(name(out));
    }
    List<String> lines = new ArrayList<>();
    grouped.forEach(
        (reason, all) ->
            lines.add(
                "Ruled out, %s: %s."
                    .formatted(reason.words(), Names.some(all, MOST_NAMES_A_REASON))));
    return lines;
  }

  private String name(Ranking.RuledOut out) {
    Candidate one = out.candidate();
    if (out.reason().concernsAlgorithm()) {
      return one.algorithm().name()
          + (out.reason() == ExclusionReason.BYTES ? " at " + bytes(one) + " B" : "");
    }
    if (out.reason() == ExclusionReason.LATENCY) {

      String latency = Units.time(one.latencyNs()) + (requirements.network().isNone() ? "" : "*");
      return names.brief(one) + (one.isComplete() ? " at " : " at over ") + latency;
    }
    return names.located(one);
  }

  private static String time(Candidate one) {
    Interval interval = one.timeInterval();
    return Units.time(one.timeNs())
        + (interval == null
            ? ""
            : String.format(
                Locale.ROOT, " ±%.0f%%", Math.ceil(100 * (interval.high() / one.timeNs() - 1))));
  }

  private static String bytes(Candidate one) {
    return String.format(
        Locale.ROOT, "%s%,d", one.algorithm().sizes().outputVaries() ? "≤" : "", one.bytes());
  }

  private static String extraRoundTrips(Candidate one) {
    int extra = one.network().extraRoundTrips();
    return extra == 0 ? "" : String.valueOf(extra);
  }
}
