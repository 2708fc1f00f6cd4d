package dev.pqbench.studies.advice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives each step its provider. A job stays where it is while it can. Where it must move, it takes
 * the provider that also runs most later steps, so that it moves once, unless its resumed
 * handshakes need another. Speed decides last.
 */
final class ProviderChoice {
  private ProviderChoice() {}

  static List<Step> of(
      List<Step> steps, Origin origin, List<Candidate> fit, List<Ranking.RuledOut> ruledOut) {
    List<Step> placed = new ArrayList<>();
    String current = origin.provider();
    for (Step step : steps) {
      String provider = current;
      List<Step> remaining = steps.subList(placed.size(), steps.size());
      boolean lacks =
          ruledOut.stream()
              .anyMatch(
                  out ->
                      out.reason() == ExclusionReason.UNSUPPORTED
                          && runs(out.candidate(), step, provider));
      // A service does not leave a provider that has yet to be tried.
      boolean mayMove = lacks || origin.provider() == null;
      Candidate choice =
          fit.stream()
              .filter(one -> runs(one, step, mayMove ? one.provider() : provider))
              .min(
                  Comparator.comparing((Candidate one) -> !one.provider().equals(provider))
                      .thenComparing(Candidate::isSmoke)
                      .thenComparing(one -> !origin.others().resuming().contains(one.provider()))
                      .thenComparingLong(one -> -stepsRun(one.provider(), remaining, fit))
                      .thenComparing(one -> !origin.others().adopted().contains(one.provider()))
                      .thenComparingDouble(Candidate::timeNs))
              .orElse(null);
      boolean stays = choice != null && choice.provider().equals(provider);
      placed.add(step.on(choice, lacks && !stays ? provider : null));
      current = choice == null ? current : choice.provider();
    }
    return List.copyOf(placed);
  }

  private static long stepsRun(String provider, List<Step> steps, List<Candidate> fit) {
    return steps.stream()
        .filter(step -> fit.stream().anyMatch(one -> runs(one, step, provider)))
        .count();
  }

  private static boolean runs(Candidate one, Step step, @Nullable String provider) {
    return one.provider().equals(provider) && one.algorithm().equals(step.target());
  }
}
