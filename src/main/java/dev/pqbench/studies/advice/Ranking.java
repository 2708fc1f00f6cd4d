package dev.pqbench.studies.advice;

import dev.pqbench.results.CaseKey;
import dev.pqbench.stats.Means;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The advice on one job.
 *
 * @param places best first
 * @param family how many comparisons its ties are corrected for
 * @param baseline null where it was not measured
 * @param conditions the key of a row that shows the payload and parameters that were timed
 * @param notes what was left out, and what weakens the figures
 * @param gaps the measurements that are missing
 */
public record Ranking(
    UseCase job,
    List<Place> places,
    int family,
    @Nullable Candidate baseline,
    List<RuledOut> ruledOut,
    @Nullable CaseKey conditions,
    List<String> notes,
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
