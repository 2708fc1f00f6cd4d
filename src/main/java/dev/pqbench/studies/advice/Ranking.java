package dev.pqbench.studies.advice;

import dev.pqbench.results.CaseKey;
import dev.pqbench.stats.Means;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The advice on one job.
 *
 * @param requirements with the side, keys and baseline that hold for this job
 * @param steps the recommendation
 * @param places the first step's choice, and then the others by their latency
 * @param family how many comparisons its ties are corrected for
 * @param baseline null where it was not measured
 * @param conditions the key of a row that shows the payload and parameters that were timed
 * @param notes what was left out, and whether the candidates took turns
 * @param filtered whether the user's filter hides figures that it would use
 * @param gaps the measurements that are missing
 */
public record Ranking(
    UseCase job,
    Requirements requirements,
    Origin origin,
    List<Step> steps,
    List<Place> places,
    int family,
    @Nullable Candidate baseline,
    List<RuledOut> ruledOut,
    @Nullable CaseKey conditions,
    List<String> notes,
    boolean filtered,
    List<Gap> gaps) {

  /**
   * A candidate that meets the requirements.
   *
   * @param rank shared by candidates that the measurements cannot separate
   * @param sensitivity empty unless asked for
   */
  public record Place(
      int rank,
      boolean tied,
      Candidate candidate,
      CostIndex index,
      CriteriaScores score,
      Map<IndexAssumption, Sobol> sensitivity) {}

  /** A candidate that does not. */
  public record RuledOut(Candidate candidate, ExclusionReason reason) {}

  /** What is missing, in words, and the command that measures it. */
  public record Gap(String what, String command) {}

  /** Whether today's algorithm needs no successor. */
  public boolean canStay() {
    return Migration.canStay(job, origin, requirements);
  }

  /** The step that takes this candidate, or one that ties with it for the first place. */
  public Optional<Step> stepTo(Place place) {
    return steps.stream()
        .filter(
            step ->
                place.candidate().equals(step.choice())
                    || (place.rank() == 1
                        && step.choice() != null
                        && step.target().equals(place.candidate().algorithm())))
        .findFirst();
  }

  /** The recommended candidate that this one could stand in for. */
  public Optional<Candidate> rivalOf(Candidate one) {
    return steps.stream()
        .flatMap(step -> Stream.ofNullable(step.choice()))
        .min(
            Comparator.comparing(
                chosen ->
                    Migration.signsClassically(job, chosen.algorithm())
                        != Migration.signsClassically(job, one.algorithm())));
  }

  /** Whether the measurements show the first to take less time than the second. */
  public boolean isFaster(Candidate one, Candidate other) {
    return Ties.isFaster(one, other, family);
  }

  /** Its notes, with the warnings about its figures first. */
  List<String> remarks() {
    List<String> all =
        new ArrayList<>(Caveats.warnings(places.stream().map(Place::candidate).toList()));
    all.addAll(notes);
    return all;
  }

  /** The places that have this one's NIST category, lowest index first. */
  List<Place> categoryOf(Place place) {
    Integer category = place.candidate().algorithm().nistCategory();
    return places.stream()
        .filter(other -> Objects.equals(other.candidate().algorithm().nistCategory(), category))
        .sorted(
            Comparator.comparingDouble(
                other ->
                    Objects.requireNonNullElse(other.index().overhead(), other.candidate().timeNs())
                        * other.index().size()
                        * other.index().complexity()))
        .toList();
  }

  /** The geometric mean of the indices in this place's NIST category; null without a baseline. */
  @Nullable Double categoryIndex(Place place) {
    double[] indices =
        categoryOf(place).stream()
            .map(other -> other.index().value())
            .filter(Objects::nonNull)
            .mapToDouble(Double::doubleValue)
            .toArray();
    return indices.length == 0 ? null : Means.geometric(indices);
  }
}
