package dev.pqbench.studies.forecast;

import dev.pqbench.stats.Interval;
import dev.pqbench.stats.Student;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;

/**
 * A fixed cost plus a cost per byte, neither negative, fitted by least squares on the logarithm of
 * the cost. Noise is relative: on the plain scale the largest size alone would decide the line.
 *
 * <p>The line is written {@code fixed × (1 + size / knee)}. For a given knee the best fixed cost is
 * a geometric mean, which leaves a search over one number: the knee's logarithm.
 */
final class CostLine {
  /**
   * With the knee's logarithm this far outside the sizes, one of the two costs is in effect zero.
   */
  private static final double REACH = 25;

  private static final int SCAN_STEPS = 32;
  private static final double PRECISION = 1e-10;
  private static final int MAX_STEPS = 1000;

  private record Candidate(double knee, double logFixed, double squares) {
    double logAt(double size) {
      return logFixed + Math.log1p(size / knee);
    }
  }

  private final double[] sizes;
  private final double[] logCosts;
  private final double lowestKnee;
  private final double highestKnee;
  private final double bestKnee;

  /** Takes three sizes or more, ascending, and a positive cost for each. */
  CostLine(double[] sizes, double[] costs) {
    this.sizes = sizes;
    logCosts = Arrays.stream(costs).map(Math::log).toArray();
    lowestKnee = Math.log1p(sizes[0]) - REACH;
    highestKnee = Math.log1p(sizes[sizes.length - 1]) + REACH;
    bestKnee = argMin(knee -> candidate(knee).squares(), lowestKnee, highestKnee);
  }

  double at(double size) {
    return Math.exp(candidate(bestKnee).logAt(size));
  }

  /**
   * Where one more measurement would fall: every cost that, added to the data, raises the least sum
   * of squares by at most t² times the residual variance. For a linear model that is the textbook
   * prediction interval. Unlike a linearised one, it stays positive, and stays meaningful far
   * beyond sizes at which the cost per byte hardly shows.
   */
  Interval interval(double size) {
    int freedom = sizes.length - 2;
    double t = Student.critical(freedom, Interval.ALPHA);
    double allowed = candidate(bestKnee).squares() * (1 + t * t / freedom);
    double from = edge(allowed, lowestKnee);
    double to = edge(allowed, highestKnee);
    DoubleUnaryOperator low = knee -> logEnd(candidate(knee), size, allowed, -1);
    DoubleUnaryOperator high = knee -> logEnd(candidate(knee), size, allowed, 1);
    double middle = at(size);
    return new Interval(
        Math.min(middle, Math.exp(low.applyAsDouble(argMin(low, from, to)))),
        Math.max(middle, Math.exp(high.applyAsDouble(argMin(high.andThen(v -> -v), from, to)))));
  }

  private double logEnd(Candidate line, double size, double allowed, int side) {
    double spare = Math.max(0, allowed - line.squares());
    return line.logAt(size) + side * Math.sqrt(spare * (1 + 1.0 / sizes.length));
  }

  /** The last knee, going from the best one towards a limit, whose squares are allowed. */
  private double edge(double allowed, double limit) {
    if (candidate(limit).squares() <= allowed) {
      return limit;
    }
    return new BrentSolver(PRECISION, PRECISION, 0)
        .solve(
            MAX_STEPS,
            knee -> candidate(knee).squares() - allowed,
            Math.min(bestKnee, limit),
            Math.max(bestKnee, limit));
  }

  private Candidate candidate(double logKnee) {
    double knee = Math.exp(logKnee);
    double[] logFixed = new double[sizes.length];
    double mean = 0;
    for (int i = 0; i < sizes.length; i++) {
      logFixed[i] = logCosts[i] - Math.log1p(sizes[i] / knee);
      mean += logFixed[i] / sizes.length;
    }
    double squares = 0;
    for (double one : logFixed) {
      squares += (one - mean) * (one - mean);
    }
    return new Candidate(knee, mean, squares);
  }

  /** Scans first: these functions are flat towards both ends, where Brent's method gets lost. */
  private static double argMin(DoubleUnaryOperator function, double from, double to) {
    double step = (to - from) / SCAN_STEPS;
    if (step < PRECISION) {
      return from;
    }
    double best = from;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i <= SCAN_STEPS; i++) {
      double place = Math.min(to, from + i * step);
      double value = function.applyAsDouble(place);
      if (value < least) {
        least = value;
        best = place;
      }
    }
    return new BrentOptimizer(PRECISION, PRECISION)
        .optimize(
            new MaxEval(MAX_STEPS),
            new UnivariateObjectiveFunction(function::applyAsDouble),
            GoalType.MINIMIZE,
            new SearchInterval(Math.max(from, best - step), Math.min(to, best + step), best))
        .getPoint();
  }
}
