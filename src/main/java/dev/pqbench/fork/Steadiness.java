package dev.pqbench.fork;

import java.util.ArrayList;
import java.util.List;

/**
 * Decides when a fork is warm. On a noisy machine the time alone cannot tell, so the compiler is
 * asked too: a fork is steady once it has all but stopped compiling and its time has stopped
 * falling.
 */
final class Steadiness {
  /** The share of a calm stretch that may go to compiling. */
  private static final double COMPILING = 0.05;

  /** How much faster the second half of a calm stretch may be than the first. */
  private static final double FALLING = 0.04;

  /** A fall between the ends of a measurement that, with the compiler at work, is not noise. */
  private static final double SHIFT = 0.15;

  /** With fewer calls in an iteration, their own spread would hide any trend. */
  private static final int CALLS_FOR_TREND = 20;

  private static final int LEAST_ITERATIONS_TO_GIVE_UP = 6;

  /** The share of a measured iteration that may go to waiting for the compiler. */
  private static final double STALL = 0.06;

  private static final int MOST_STALLS = 40;

  private final Assignment.Warmup policy;
  private final List<Step> warmup = new ArrayList<>();
  private final List<Step> measured = new ArrayList<>();
  private double warmedMillis;
  private long warmedCalls;
  private int stalls;

  /** One iteration, and how long the compiler worked during it. */
  record Step(long calls, double millis, long compileMillis) {
    double perCall() {
      return millis / calls;
    }
  }

  Steadiness(Assignment.Warmup policy) {
    this.policy = policy;
  }

  void warmedUp(Step step) {
    warmup.add(step);
    warmedMillis += step.millis();
    warmedCalls += step.calls();
  }

  void measured(Step step) {
    measured.add(step);
  }

  boolean warmupIsOver() {
    boolean outOfPatience =
        warmedMillis >= policy.patienceMillis() && warmup.size() >= LEAST_ITERATIONS_TO_GIVE_UP;
    return warmup.size() >= policy.leastIterations()
        && warmedMillis >= policy.leastMillis()
        && ((warmedCalls >= policy.callsBeforeCalm() && settled()) || outOfPatience);
  }

  /** A fixed warm-up is the user's choice, and is not judged. */
  boolean settled() {
    if (policy.calmMillis() == 0) {
      return true;
    }
    int from = warmup.size();
    for (double millis = 0; millis < policy.calmMillis(); millis += warmup.get(from).millis()) {
      // The first iteration is never part of it: it loads the classes.
      if (--from < 1) {
        return false;
      }
    }
    List<Step> calm = warmup.subList(from, warmup.size());
    return !compiling(calm, COMPILING) && fall(calm, 2) <= FALLING;
  }

  /** Whether an iteration waited so long for the compiler that it should be run again. */
  boolean stalled(double millis, long compileMillis) {
    return compileMillis > STALL * millis && ++stalls <= MOST_STALLS;
  }

  boolean stayedSteady() {
    return stalls <= MOST_STALLS
        && (!compiling(measured, 2 * COMPILING) || fall(measured, 3) <= SHIFT);
  }

  private static boolean compiling(List<Step> steps, double share) {
    double spare = 0;
    for (Step step : steps) {
      spare += share * step.millis() - step.compileMillis();
    }
    return spare < 0;
  }

  /** How much faster the last part is than the first, by their best iterations: noise only adds. */
  private static double fall(List<Step> steps, int parts) {
    int size = steps.size() / parts;
    if (size < 2 || steps.get(steps.size() - 1).calls() < CALLS_FOR_TREND) {
      return 0;
    }
    return 1
        - best(steps.subList(steps.size() - size, steps.size())) / best(steps.subList(0, size));
  }

  private static double best(List<Step> steps) {
    double best = Double.MAX_VALUE;
    for (Step step : steps) {
      best = Math.min(best, step.perCall());
    }
    return best;
  }
}
