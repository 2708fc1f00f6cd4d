package dev.pqbench.studies.advice;

import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.pqc.catalog.Algorithm;
import java.util.Locale;

/** What a candidate would gain or lose against the one that is recommended. */
public final class Gain {
  private Gain() {}

  /** Such as "saves 150 µs and 704 B; category 1; standard pending". */
  static String of(Candidate one, Ranking ranking) {
    Candidate rival = ranking.rivalOf(one).orElse(ranking.places().get(0).candidate());
    return rival.equals(one)
        ? Names.join(
            "; ",
            one.equals(ranking.baseline()) ? "the baseline" : "least latency",
            standing(one.algorithm()))
        : over(rival, one, ranking);
  }

  public static String over(Candidate rival, Candidate one, Ranking ranking) {
    double extra = one.latencyNs() - rival.latencyNs();
    boolean sooner = extra < 0 && Ties.isLater(rival, one, ranking.family());
    boolean later = extra > 0 && Ties.isLater(one, rival, ranking.family());
    int fewer = one.algorithm().equals(rival.algorithm()) ? 0 : rival.bytes() - one.bytes();
    String saved =
        Names.join(
            " and ",
            sooner
                ? Units.time(-extra)
                    + (ranking.requirements().network().isNone() ? "" : " of latency")
                : "",
            fewer > 0 ? String.format(Locale.ROOT, "%,d B", fewer) : "");
    boolean fromBytes = one.network().meanNs() - rival.network().meanNs() > extra / 2;
    Integer category = ranking.job().category(one.algorithm());
    return Names.join(
        "; ",
        saved.isEmpty() ? "" : "saves " + saved,
        later
            ? Units.time(extra) + " slower" + (fromBytes ? ", from bytes" : "")
            : sooner ? "" : "as fast",
        category == null || category.equals(ranking.job().category(rival.algorithm()))
            ? ""
            : "category " + category,
        standing(one.algorithm()));
  }

  /** What speaks against a scheme that is not ruled out; often empty. */
  static String standing(Algorithm algorithm) {
    return switch (algorithm.standing()) {
      case STANDARDISED -> algorithm.family().stateful() ? "stateful" : "";
      case SELECTED -> "standard pending";
      case DRAFT -> "a draft";
      case CANDIDATE -> "a NIST candidate";
      default -> "no standard";
    };
  }
}
