package dev.pqbench.plan;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** A model of how long a plan takes, from the rough costs that its suite gives. */
public record DurationModel(Plan plan, int cores, long memoryBytes) {
  private static final double JVM_START_MILLIS = 1100;
  private static final double DRY_RUN_MILLIS = 80;
  private static final double PROFILE_MILLIS = 9000;
  private static final double WRAP_UP_MILLIS = 2000;

  /** Starting the reference work, and saving the run. */
  private static final double WAVE_MILLIS = 400;

  /**
   * A turn's lead-in, its messages, the reference work after it, and a share of the repeated ones.
   */
  private static final double TURN_MILLIS = 7;

  /** A fork that compiles in the foreground spends no time on slow code while it waits. */
  private static final double FOREGROUND_WARMUP_SHARE = 0.6;

  /** One that compiles in the background keeps a compiler thread busy beside its own. */
  private static final double BACKGROUND_CORES = 1.33;

  /** The share of rounds that are taken to be noisy, and so to measure twice as long. */
  private static final double NOISY_SHARE = 0.8;

  /** What close verdicts add to a large run, in rounds of all its cases. */
  private static final double DECIDING_ROUNDS = 0.7;

  public Duration total() {
    Set<Integer> close = plan.casesOfTwoBuilds();
    List<GroupRound> steps =
        plan.groups().stream()
            .flatMap(
                group -> GroupRound.series(group, 0, plan.expectedRounds(group.cases(), close)))
            .sorted(Comparator.comparingInt(GroupRound::round))
            .toList();
    double alone = plan.groups().stream().mapToDouble(this::aloneMillis).sum();
    return Duration.ofMillis(
        (long)
            (WRAP_UP_MILLIS
                + checkMillis(plan.cases())
                + alone
                + millis(steps)
                + decidingMillis()
                + profileMillis()));
  }

  /** What a resumed run has done: these forks, or all that no longer remains. */
  public double doneMillis(List<Case> forks, double remainingMillis) {
    return forks.isEmpty() ? 0 : Math.max(roundMillis(forks), total().toMillis() - remainingMillis);
  }

  public Waves waves() {
    return new Waves(plan, cores, memoryBytes);
  }

  /** The rounds for close verdicts in a survey, whose cases otherwise get no more than planned. */
  public double decidingMillis() {
    return plan.isSurvey()
        ? DECIDING_ROUNDS
            * plan.groups().stream()
                .mapToDouble(group -> roundMillis(plan.forksAt(group.cases())))
                .sum()
        : 0;
  }

  /** Preparing these cases. */
  public double checkMillis(List<Case> cases) {
    double millis = plan.request().suite().prepareMillis(cases) + DRY_RUN_MILLIS * cases.size();
    return cases.isEmpty() ? 0 : JVM_START_MILLIS + millis / Math.max(1, cores / BACKGROUND_CORES);
  }

  /** These rounds, in the waves that they make. */
  public double millis(List<GroupRound> steps) {
    double millis = 0;
    for (int done = 0; done < steps.size(); ) {
      List<GroupRound> wave =
          waves()
              .first(
                  steps.subList(done, steps.size()),
                  timed -> timed.traits().heap().residentBytes(),
                  any -> true);
      millis += roundMillis(plan.forksOf(wave));
      done += wave.size();
    }
    return millis;
  }

  /** Warming these forks up together, and timing them. */
  public double roundMillis(List<Case> forks) {
    return warmupMillis(forks) + turnsMillis(forks);
  }

  /** Timing each fork of a group once by itself, where they could disturb each other. */
  public double aloneMillis(TurnGroup group) {
    List<Case> forks = plan.forksAt(group.cases());
    return TimingPolicy.timesAloneFirst(forks)
        ? forks.stream().mapToDouble(timed -> roundMillis(List.of(timed))).sum()
        : 0;
  }

  /** Starting these forks and warming them up, side by side. */
  public double warmupMillis(List<Case> forks) {
    double longest = 0;
    double work = 0;
    for (Case timed : forks) {
      TimingPolicy policy = TimingPolicy.of(plan.request(), timed);
      boolean foreground = policy.compilesInForeground(timed);
      IterationSpec fixed = policy.fixedWarmup(timed);
      CaseTraits traits = timed.traits();
      double call = traits.callMillis();
      double warmup =
          fixed == null
              ? Math.max(
                  traits.warmupMillis() * (foreground ? FOREGROUND_WARMUP_SHARE : 1), 3 * call)
              : fixed.millis() > 0 ? fixed.totalMillis() : fixed.count() * call;
      double own = traits.startMillis() + warmup;
      longest = Math.max(longest, own);
      work += own * Math.min(cores, timed.threads() * (foreground ? 1 : BACKGROUND_CORES));
    }
    return WAVE_MILLIS + Math.max(longest, work / cores);
  }

  /** The turns of these forks. */
  public double turnsMillis(List<Case> forks) {
    double millis = 0;
    for (Case timed : forks) {
      TimingPolicy policy = TimingPolicy.of(plan.request(), timed);
      double call = timed.traits().callMillis();
      millis +=
          policy.iterations(call)
              * (policy.iterationLength(call) + TURN_MILLIS / policy.iterationsPerTurn(call));
    }
    return millis * (plan.doublesIfNoisy(forks) ? 1 + NOISY_SHARE : 1);
  }

  /** The passes of the profilers that cannot run beside the timing. */
  public double profileMillis() {
    return PROFILE_MILLIS
        * plan.cases().stream().filter(timed -> timed.groupMethod().isEmpty()).count()
        * plan.request().profilers().stream().filter(Profiler::disturbsTiming).count();
  }
}
