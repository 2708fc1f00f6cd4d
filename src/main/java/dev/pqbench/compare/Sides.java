package dev.pqbench.compare;

import dev.pqbench.stats.Means;
import dev.pqbench.stats.Student;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The two means that a ratio divides, at one speed of the machine.
 *
 * @param scatter null with fewer than two forks a side
 * @param ownDrift with {@code theirDrift}, the relative error that a correction for the machine's
 *     speed leaves in the mean; 0 without a correction
 */
record Sides(
    double own, double theirs, @Nullable Scatter scatter, double ownDrift, double theirDrift) {

  /** As {@link Sides#error}. */
  interface Scatter {
    Student of(double ownShare, double theirShare);
  }

  /** Of values that come in pairs: what the two of a pair share cancels in the error. */
  static Sides paired(double[] own, double[] theirs) {
    double top = Means.arithmetic(own);
    double bottom = Means.arithmetic(theirs);
    Scatter scatter =
        (ownShare, theirShare) ->
            Student.mean(
                IntStream.range(0, own.length)
                    .mapToDouble(at -> ownShare * own[at] / top - theirShare * theirs[at] / bottom)
                    .toArray());
    return new Sides(top, bottom, own.length > 1 ? scatter : null, 0, 0);
  }

  /** From the logarithms of two independent means; null unless both have an error. */
  static @Nullable Scatter independent(@Nullable Student own, @Nullable Student theirs) {
    return own == null || theirs == null
        ? null
        : (ownShare, theirShare) -> own.times(ownShare).minus(theirs.times(theirShare));
  }

  boolean hasError() {
    return scatter != null;
  }

  /**
   * The error that their forks bring to the logarithm of a ratio of two sums, of which the means
   * are these shares. For their own ratio both shares are 1.
   */
  Student error(double ownShare, double theirShare) {
    return Objects.requireNonNull(scatter).of(ownShare, theirShare);
  }
}
