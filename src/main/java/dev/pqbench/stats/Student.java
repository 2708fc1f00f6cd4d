package dev.pqbench.stats;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.statistics.distribution.TDistribution;

/** An estimate whose error follows Student's t distribution. */
public record Student(double estimate, double standardError, double degreesOfFreedom)
    implements Inference {
  /** The normal quantile of 80%, the customary power to plan for. */
  private static final double POWER = 0.8416;

  /** So many degrees of freedom that Student's distribution is the normal one. */
  private static final double KNOWN_FREEDOM = 1000;

  /** Critical values are slow to solve for, and the same few recur for whole degrees of freedom. */
  private static final Map<List<Double>, Double> CRITICAL = new ConcurrentHashMap<>();

  /** The mean of two or more values. */
  public static Student mean(double... values) {
    return new Student(
        Means.arithmetic(values),
        Math.sqrt(StatUtils.variance(values) / values.length),
        values.length - 1);
  }

  /**
   * The logarithm of the mean of positive values. Its error is the mean's relative error; unlike
   * the mean of the logarithms, this centres an interval on the mean that the tables show.
   */
  public static Student logOfMean(double... values) {
    Student mean = mean(values);
    return new Student(
        Math.log(mean.estimate), mean.standardError / mean.estimate, mean.degreesOfFreedom);
  }

  /** The logarithm of the ratio of two independent means, with Welch's degrees of freedom. */
  public static Student logRatioOfMeans(double[] over, double[] under) {
    return logOfMean(over).minus(logOfMean(under));
  }

  /** The estimate behind an interval of this confidence that reaches {@code half} above it. */
  public static Student ofInterval(double estimate, double half, double level, double freedom) {
    return new Student(estimate, half / critical(freedom, 1 - level), freedom);
  }

  /** An error around zero whose size is given, and not estimated from the values at hand. */
  public static Student knownError(double standardError) {
    return new Student(0, standardError, KNOWN_FREEDOM);
  }

  /** The same error around another estimate. */
  public Student at(double other) {
    return new Student(other, standardError, degreesOfFreedom);
  }

  public Student times(double factor) {
    return new Student(estimate * factor, standardError * Math.abs(factor), degreesOfFreedom);
  }

  /** The difference from an independent estimate. */
  public Student minus(Student other) {
    return sum(List.of(this, other.times(-1)));
  }

  /** The sum of independent estimates, with Welch and Satterthwaite's degrees of freedom. */
  public static Student sum(List<Student> terms) {
    double estimate = 0;
    double variance = 0;
    double spread = 0;
    for (Student term : terms) {
      double own = term.standardError * term.standardError;
      estimate += term.estimate;
      variance += own;
      spread += own * own / term.degreesOfFreedom;
    }
    return new Student(
        estimate, Math.sqrt(variance), spread == 0 ? 1 : variance * variance / spread);
  }

  @Override
  public double p() {
    if (standardError == 0) {
      return estimate == 0 ? 1 : 0;
    }
    double t = Math.abs(estimate) / standardError;
    return 2 * TDistribution.of(degreesOfFreedom).survivalProbability(t);
  }

  @Override
  public Optional<Interval> interval(double alpha) {
    return Optional.of(around(alpha));
  }

  /** The interval of confidence {@code 1 - alpha}; with Student's t there always is one. */
  public Interval around(double alpha) {
    double half = critical(degreesOfFreedom, alpha) * standardError;
    return new Interval(estimate - half, estimate + half);
  }

  /**
   * How many values, in place of the {@code have} behind this estimate, would show a difference of
   * {@code gap} four times in five if they scatter as these did. Empty above {@code most}.
   *
   * @param fixedError the part of the standard error that more values do not lessen
   */
  public OptionalInt valuesToResolve(
      double gap, double alpha, double fixedError, int have, int most) {
    double scatter = Math.max(0, standardError * standardError - fixedError * fixedError);
    for (int n = have + 1; n <= most; n += Math.max(1, n / 10)) {
      double freedom = degreesOfFreedom * (n - 1) / (have - 1);
      double error = Math.sqrt(scatter * have / n + fixedError * fixedError);
      if ((critical(freedom, alpha) + POWER) * error < gap) {
        return OptionalInt.of(n);
      }
    }
    return OptionalInt.empty();
  }

  public static double critical(double freedom, double alpha) {
    return freedom == Math.rint(freedom)
        ? CRITICAL.computeIfAbsent(List.of(freedom, alpha), key -> solveCritical(freedom, alpha))
        : solveCritical(freedom, alpha);
  }

  private static double solveCritical(double freedom, double alpha) {
    return TDistribution.of(freedom).inverseSurvivalProbability(alpha / 2);
  }
}
