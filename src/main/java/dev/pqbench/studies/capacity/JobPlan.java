package dev.pqbench.studies.capacity;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.results.ResultFile;
import dev.pqbench.studies.advice.Adviser;
import dev.pqbench.studies.advice.CostIndexSettings;
import dev.pqbench.studies.advice.ExclusionReason;
import dev.pqbench.studies.advice.KeyLife;
import dev.pqbench.studies.advice.NetworkModel;
import dev.pqbench.studies.advice.Ranking;
import dev.pqbench.studies.advice.Requirements;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One job's algorithms with their loads.
 *
 * @param today on the provider that runs it today, or else on its best; null if it has no figure
 * @param options one for each of the job's candidates
 * @param steps what to move to: the cheapest candidate that is admitted, and then, if that still
 *     signs classically, the cheapest that does not
 * @param notes what weakens the figures
 */
record JobPlan(
    Service.Job job,
    @Nullable Load today,
    List<Option> options,
    List<Load> steps,
    List<String> notes) {
  /**
   * A candidate.
   *
   * @param best on the provider that takes the least CPU time; null if none has a figure
   * @param staying on today's provider; null if that has no figure
   * @param excluded why it may not be taken; null if it may, or was not measured
   * @param tied whether the measurements cannot tell it from another of the first rank
   */
  record Option(
      Algorithm algorithm,
      @Nullable Load best,
      @Nullable Load staying,
      @Nullable ExclusionReason excluded,
      boolean tied) {}

  /**
   * {@code rows} are those of this job, and {@code lacking} its algorithms that some provider has
   * yet to try. What is admitted, and what is a tie, is the adviser's judgement.
   */
  static JobPlan of(
      Service service, Service.Job job, List<ResultFile> rows, List<Algorithm> lacking) {
    Requirements requirements =
        new Requirements(
            List.of(job.kind()),
            Requirements.Demands.of(service.policy()),
            new Requirements.Limits(null, null),
            KeyLife.EPHEMERAL,
            job.side(),
            NetworkModel.NONE,
            CostIndexSettings.DEFAULT,
            false,
            null);
    Ranking ranking = Adviser.rank(rows, job.kind(), requirements);
    List<Load> loads =
        Stream.concat(
                ranking.places().stream().map(Ranking.Place::candidate),
                ranking.ruledOut().stream().map(Ranking.RuledOut::candidate))
            .flatMap(one -> Load.of(one, job, service.headroom()).stream())
            .sorted(Comparator.comparingDouble(Load::cores))
            .toList();
    String current = service.providers().get(0);
    List<Option> options =
        job.candidates().stream()
            .map(
                one ->
                    new Option(
                        one,
                        first(loads, one, null),
                        first(loads, one, current),
                        exclusion(ranking, one, lacking.contains(one)),
                        isTied(ranking, one)))
            .toList();
    List<Load> admitted =
        options.stream()
            .filter(one -> one.excluded() == null)
            .map(Option::best)
            .filter(Objects::nonNull)
            .sorted(Comparator.comparingDouble(Load::cores))
            .toList();
    List<Load> steps =
        Stream.concat(
                admitted.stream().limit(1),
                admitted.stream().filter(one -> one.algorithm().family().postQuantum()).limit(1))
            .distinct()
            // A job that has a hybrid group already gains nothing from another.
            .filter(
                step ->
                    step.algorithm().family().postQuantum()
                        || job.kind().protection(job.today()).isEmpty())
            .toList();
    Load today = first(loads, job.today(), current);
    return new JobPlan(
        job,
        today != null ? today : first(loads, job.today(), null),
        options,
        steps,
        ranking.notes());
  }

  /** Where its steps end; null if there is none. */
  @Nullable Load target() {
    return steps.isEmpty() ? null : steps.get(steps.size() - 1);
  }

  private static @Nullable Load first(
      List<Load> loads, Algorithm algorithm, @Nullable String provider) {
    return loads.stream()
        .filter(
            one ->
                one.algorithm().equals(algorithm)
                    && (provider == null || one.provider().equals(provider)))
        .findFirst()
        .orElse(null);
  }

  /** That one provider lacks an algorithm does not rule it out while another has yet to try. */
  private static @Nullable ExclusionReason exclusion(
      Ranking ranking, Algorithm algorithm, boolean open) {
    if (ranking.places().stream()
        .anyMatch(place -> place.candidate().algorithm().equals(algorithm))) {
      return null;
    }
    return ranking.ruledOut().stream()
        .filter(out -> out.candidate().algorithm().equals(algorithm))
        .map(Ranking.RuledOut::reason)
        .filter(reason -> !open || reason != ExclusionReason.UNSUPPORTED)
        .min(Comparator.naturalOrder())
        .orElse(null);
  }

  private static boolean isTied(Ranking ranking, Algorithm algorithm) {
    Set<Algorithm> first =
        ranking.places().stream()
            .filter(place -> place.rank() == 1)
            .map(place -> place.candidate().algorithm())
            .collect(Collectors.toSet());
    return first.size() > 1 && first.contains(algorithm);
  }
}
