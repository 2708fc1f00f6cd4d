package dev.pqbench.engine.fork;

import dev.pqbench.engine.protocol.WarmupPolicy;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides when a fork is warm. On a noisy machine the time alone cannot tell, so the compiler is
 * asked too: a fork is steady once it has nearly stopped compiling and its time has stopped
 * falling.
 */
final class WarmupDetector {
  /** The share of a steady stretch that may go to compiling. */
  private static final double MAX_COMPILING = 0.05;

  /** How much faster the second half of a steady stretch may be than the first. */
  private static final double MAX_WARMUP_FALL = 0.04;

  /** With fewer calls in an iteration, their own spread would hide any trend. */
  private static final int MIN_CALLS_FOR_TREND = 20;

  private static final int MIN_ITERATIONS_BEFORE_TIMEOUT = 6;

  /**
   * Memory that is touched for the first time costs page faults, which a long-running program no
   * longer pays. Growing by this much, they take about 2% of the time.
   */
  private static final double MAX_GROWTH_BYTES_A_MILLI = 20_000;

  /** The share of a measured iteration that may go to waiting for the compiler. */
  private static final double MAX_WAITING = 0.06;

  private static final int MAX_REPEATS = 100;

  /** About how long an adaptive warm-up takes; it only moves the progress bar. */
  private static final double TYPICAL_MILLIS = 1000;

  /**
   * A burst of compiling that is this near would fall into the turns, and split them in two speeds.
   */
  private static final double NEAR_MILLIS = 700;

  private final WarmupPolicy policy;
  private final long callsUntilOptimised;
  private final List<Step> warmup = new ArrayList<>();
  private final List<Step> measured = new ArrayList<>();
  private final List<Long> residentBytes = new ArrayList<>();
  private double warmupMillis;
  private long warmupCalls;
  private long lastResidentBytes;
  private double growingMillis;

  private int repeats;

  /** One iteration, and how long the compiler worked during it. */
  record Step(long calls, double millis, long compileMillis) {
    double perCall() {
      return millis / calls;
    }
  }

  /** {@code callsUntilOptimised} is as in {@link JitMonitor#callsUntilOptimised}. */
  WarmupDetector(WarmupPolicy policy, long callsUntilOptimised) {
    this.policy = policy;
    this.callsUntilOptimised = callsUntilOptimised;
  }

  /** Adds an iteration, with the JVM's peak of resident memory after it, or 0. */
  void addWarmup(Step step, long peakResidentBytes) {
    warmup.add(step);
    residentBytes.add(peakResidentBytes);
    lastResidentBytes = peakResidentBytes;
    warmupMillis += step.millis();
    warmupCalls += step.calls();
  }

  /** Corrects the memory after the last iteration. */
  void setResidentBytes(long peakResidentBytes) {
    residentBytes.set(residentBytes.size() - 1, peakResidentBytes);
    lastResidentBytes = peakResidentBytes;
  }

  /** Adds a turn, with all that was compiled during it, in repeated iterations too. */
  void addMeasured(Step step) {
    measured.add(step);
  }

  boolean warmupIsOver() {
    if (policy.iterations() > 0) {
      return warmup.size() >= policy.iterations();
    }
    boolean timedOut =
        warmupMillis >= policy.timeoutMillis() && warmup.size() >= MIN_ITERATIONS_BEFORE_TIMEOUT;
    return warmupMillis >= policy.minMillis() && (isWarm() || timedOut);
  }

  /** Where their number is fixed, iterations grow by a constant factor until the fork is warm. */
  long nextIterationMillis() {
    long least = policy.iterationMillis();
    if (policy.longestIterationMillis() == least || isWarm()) {
      return least;
    }
    double share = warmup.size() / Math.max(1.0, policy.iterations() - 1.0);
    return Math.round(least * Math.pow((double) policy.longestIterationMillis() / least, share));
  }

  /** Roughly how far the warm-up has come, from 0 to 1. */
  double progress() {
    double share;
    if (policy.iterations() > 0) {
      share = (double) warmup.size() / policy.iterations();
    } else if (!policy.isAdaptive()) {
      share = warmupMillis / policy.minMillis();
    } else if (policy.callsBeforeSteady() > 0) {
      share =
          Math.max(
              (double) warmupCalls / policy.callsBeforeSteady(),
              warmupMillis / policy.timeoutMillis());
    } else {
      share = warmupMillis / (warmupMillis + TYPICAL_MILLIS);
    }
    return Math.min(1, share);
  }

  /** A fixed warm-up is the user's choice, and is not judged. */
  boolean isSteady() {
    if (!policy.isAdaptive()) {
      return true;
    }
    List<Step> stretch = lastStretch();
    return !stretch.isEmpty()
        && !compiledOver(stretch, MAX_COMPILING)
        && fall(stretch, 2) <= MAX_WARMUP_FALL;
  }

  /** Whether a measured iteration waited so long for the compiler that it should be run again. */
  boolean mustRepeat(Step step) {
    return step.compileMillis() > MAX_WAITING * step.millis() && ++repeats <= MAX_REPEATS;
  }

  /**
   * Whether a measured iteration touched so much new memory that it should be run again. A
   * benchmark that never stops doing so is measured as it is, after a third of the warm-up's
   * timeout.
   */
  boolean mustRepeatForMemory(Step step, long peakResidentBytes) {
    long grown = peakResidentBytes - lastResidentBytes;
    lastResidentBytes = peakResidentBytes;
    if (!policy.isAdaptive() || grown <= MAX_GROWTH_BYTES_A_MILLI * step.millis()) {
      return false;
    }
    growingMillis += step.millis();
    return growingMillis <= policy.timeoutMillis() / 3.0;
  }

  /** Whether it gave up repeating iterations that waited for the compiler. */
  boolean ranOutOfRepeats() {
    return repeats > MAX_REPEATS;
  }

  /** How far the time fell during the measurement; 0 unless the compiler was at work. */
  double fallWhileCompiling() {
    return compiledOver(measured, 2 * MAX_COMPILING) ? fall(measured, 3) : 0;
  }

  private boolean isWarm() {
    return warmupCalls >= policy.callsBeforeSteady()
        && isSteady()
        && !(policy.isAdaptive() && (touchesNewMemory() || burstIsNear()));
  }

  private boolean burstIsNear() {
    return warmupCalls < callsUntilOptimised
        && (callsUntilOptimised - warmupCalls) * best(lastStretch()) < NEAR_MILLIS;
  }

  /** The last iterations that fill the steady time; none if there are too few. */
  private List<Step> lastStretch() {
    int from = warmup.size();
    for (double millis = 0; millis < policy.steadyMillis(); millis += warmup.get(from).millis()) {
      // The first iteration is never part of the stretch: it loads the classes.
      if (--from < 1) {
        return List.of();
      }
    }
    return warmup.subList(from, warmup.size());
  }

  private boolean touchesNewMemory() {
    List<Step> stretch = lastStretch();
    int last = warmup.size() - 1;
    double spare = (double) (residentBytes.get(last - stretch.size()) - residentBytes.get(last));
    for (Step step : stretch) {
      spare += MAX_GROWTH_BYTES_A_MILLI * step.millis();
    }
    return spare < 0;
  }

  private static boolean compiledOver(List<Step> steps, double share) {
    double spare = 0;
    for (Step step : steps) {
      spare += share * step.millis() - step.compileMillis();
    }
    return spare < 0;
  }

  /** How much faster the last part is than the first, by their best iterations: noise only adds. */
  private static double fall(List<Step> steps, int parts) {
    int size = steps.size() / parts;
    if (size < 2 || steps.get(steps.size() - 1).calls() < MIN_CALLS_FOR_TREND) {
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
