package dev.pqbench.compare;

import dev.pqbench.results.Metric;
import dev.pqbench.stats.Student;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The ratio of two sums of mean times. Each part enters as its own comparison has it, so a sum of
 * one part has exactly that part's ratio, interval and verdict.
 */
public final class SumRatio {
  private final List<RowPair> parts;
  private final RatioEstimate estimate;
  private final boolean measuredOnly;

  /**
   * Of rows that all have a mean time.
   *
   * @param modelledNs how much more the rows' side has than the baselines' of a time without an
   *     error, such as a network model's; may be negative
   */
  public SumRatio(List<RowPair> parts, double modelledNs) {
    this.parts = parts;
    measuredOnly = modelledNs == 0;
    List<RatioEstimate> each =
        parts.stream().map(part -> RatioEstimate.of(part, CompareOptions.DEFAULT)).toList();
    estimate = each.size() == 1 && measuredOnly ? each.get(0) : sum(each, modelledNs);
  }

  public double ratio() {
    return Objects.requireNonNull(estimate.ratio());
  }

  /** The weakest among its parts. */
  public RatioBasis basis() {
    return estimate.basis();
  }

  /**
   * The verdict as one of so many comparisons; empty without an interval.
   *
   * @param family at least {@link Comparer#familySize}
   */
  public Optional<Verdict> verdict(int family) {
    CompareOptions options = CompareOptions.DEFAULT;
    return Optional.ofNullable(estimate.interval(options.correction().alpha(family)))
        .map(interval -> Verdict.of(interval, options.tolerance()))
        .map(verdict -> verdict.differs() && isBindingsGap() ? Verdict.INCONCLUSIVE : verdict);
  }

  private boolean isBindingsGap() {
    return measuredOnly && BindingGap.of(parts, Metric.MEAN, ratio()) != null;
  }

  private static RatioEstimate sum(List<RatioEstimate> each, double modelledNs) {
    List<Sides> sides = each.stream().map(one -> Objects.requireNonNull(one.sides())).toList();
    double own = Math.max(0, modelledNs) + sides.stream().mapToDouble(Sides::own).sum();
    double theirs = Math.max(0, -modelledNs) + sides.stream().mapToDouble(Sides::theirs).sum();
    RatioBasis basis = Collections.max(each.stream().map(RatioEstimate::basis).toList());
    Student inference =
        sides.stream().allMatch(Sides::hasError)
            ? error(sides, own, theirs).at(Math.log(own / theirs))
            : null;
    return new RatioEstimate(own / theirs, inference, basis, 0, null, null, null);
  }

  private static Student error(List<Sides> parts, double own, double theirs) {
    List<Student> errors = new ArrayList<>();
    double ownDrift = 0;
    double theirDrift = 0;
    for (Sides part : parts) {
      errors.add(part.error(part.own() / own, part.theirs() / theirs));
      // The parts of a sum share a run, so what their corrections leave over adds up.
      ownDrift += part.ownDrift() * part.own() / own;
      theirDrift += part.theirDrift() * part.theirs() / theirs;
    }
    errors.add(Student.knownError(Math.hypot(ownDrift, theirDrift)));
    return Student.sum(errors);
  }
}
