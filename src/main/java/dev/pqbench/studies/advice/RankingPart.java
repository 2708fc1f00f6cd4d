package dev.pqbench.studies.advice;

import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.pqc.catalog.Guidance;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Policy;
import dev.pqbench.pqc.catalog.Standing;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Params;
import dev.pqbench.results.Status;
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

  RankingPart(Ranking ranking, AdviceNames names) {
    this.ranking = ranking;
    this.requirements = ranking.requirements();
    this.names = names;
  }

  AdvicePart part() {
    boolean any = !ranking.places().isEmpty();

    List<String> notes = new ArrayList<>(any ? List.of(exchange()) : List.of());
    notes.addAll(ruledOut());
    ranking.places().stream()
        .map(place -> place.candidate().algorithm())
        .filter(set -> !set.isWorkload() && set.standing() == Standing.CANDIDATE)
        .map(set -> set.family().name() + ": " + Guidance.factOn(set))
        .distinct()
        .forEach(notes::add);
    notes.addAll(ranking.remarks());
    return new AdvicePart(
        AdvicePart.Topic.RANKING,
        ranking.job().title() + ": " + verdict(),
        steps(ranking),
        any ? table() : null,
        notes,
        ranking);
  }

  /** The recommendation, in sentences for each step. */
  static List<String> steps(Ranking ranking) {
    return ranking.steps().stream()
        .map(
            step ->
                Names.join(
                    " ",
                    Names.capital(step.when()) + ": " + step.action() + ".",
                    step.leaves() == null || step.choice() == null
                        ? ""
                        : "That needs %s, as %s lacks it."
                            .formatted(step.choice().provider(), step.leaves()),
                    step.why(),
                    step.prerequisite()))
        .toList();
  }

  private String verdict() {
    if (ranking.filtered()
        && ranking.places().isEmpty()
        && ranking.ruledOut().stream()
            .allMatch(
                out ->
                    out.reason() == ExclusionReason.FILTERED || out.reason().concernsAlgorithm())) {
      return "the filter hides what was measured";
    }
    if (ranking.steps().isEmpty()) {
      return ranking.places().isEmpty()
          ? ranking.ruledOut().isEmpty()
              ? "nothing was measured"
              : "nothing that was measured meets these needs"
          : ranking.canStay()
              ? "the baseline can stay"
              : "nothing that was measured is a step from the baseline";
    }
    Step first = ranking.steps().get(0);
    if (first.choice() == null) {
      return "take %s, for which these results have no usable figure"
          .formatted(first.target().name());
    }
    List<Candidate> best =
        ranking.places().stream()
            .filter(place -> place.rank() == 1)
            .map(Ranking.Place::candidate)
            .toList();
    String choice =
        best.size() > MOST_TIED_IN_TITLE
            ? first.target().name() + " on any of the first " + best.size()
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
    boolean kept =
        requirements.keys(ranking.job()) == KeyLife.STATIC && !ranking.job().ranksWorkloads();
    String key = kept ? "" : "public key and the ";
    Side side = requirements.counted();
    return "Time is %s%s%s%s. Bytes are %s."
        .formatted(
            operations,
            conditions.isEmpty() ? "" : " (" + conditions + ")",
            side == Side.BOTH ? "" : ", the " + Names.id(side) + "'s side alone",
            kept ? ", with static keys" : "",
            switch (ranking.job()) {
              case KEY_EXCHANGE -> "the " + key + "ciphertext";
              case SIGNING, FIRMWARE -> "the " + key + "signature";
              case ENCRYPTION, HASHING, MAC -> "not counted";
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
            .number("+RTT*", RankingPart::extraRoundTrips)
            .number("Latency*", one -> Units.time(one.latencyNs()))
            .number("Median*", one -> Units.time(one.medianLatencyNs()))
            .number("p99*", one -> Units.time(one.p99LatencyNs()));
  }

  private static String rank(Ranking.Place place) {
    return place.rank() + (place.tied() ? "=" : "");
  }

  /** Why a candidate has its rank, and what else to know before choosing it. */
  String reason(Ranking.Place place) {
    Candidate one = place.candidate();
    return Names.join(
        "; ",
        ranking
            .stepTo(place)
            .map(
                step ->
                    Names.join("; ", "recommended " + step.when(), Gain.standing(one.algorithm())))
            .orElseGet(() -> Gain.of(one, ranking)),
        Migration.signsClassically(ranking.job(), one.algorithm()) ? "signs classically" : "",
        one.isSmoke() ? "smoke" : "",
        one.has(Status.UNSTEADY) ? "unsteady" : "");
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
                Names.join(
                    " ",
                    "Ruled out, %s: %s."
                        .formatted(reason.words(), Names.some(all, MOST_NAMES_A_REASON)),
                    explanation(reason))));
    return lines;
  }

  /** What the policy allows instead, or how the schemes were weakened. */
  private String explanation(ExclusionReason reason) {
    Policy policy = requirements.demands().policy();
    if (reason == ExclusionReason.POLICY && policy != null) {
      return policy.allowed();
    }
    return ranking.ruledOut().stream()
        .filter(out -> out.reason() == reason)
        .map(out -> out.candidate().algorithm())
        .flatMap(one -> one.sets().stream())
        .filter(set -> set.standing() == Standing.WEAKENED)
        .map(Guidance::factOn)
        .distinct()
        .collect(Collectors.joining(" "));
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
    return Units.time(one.timeNs()) + AdviceText.margin(one.timeNs(), one.timeInterval());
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
