package dev.pqbench.run;

import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.DurationModel;
import dev.pqbench.plan.GroupRound;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Profiler;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.TimeLimit;
import dev.pqbench.plan.TimingPolicy;
import dev.pqbench.plan.TurnGroup;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Holds a run to its time limit: it starts only the rounds that should fit, and has children ended
 * that are silent when the time is over.
 */
final class TimeKeeper {
  /** A profiler's pass says nothing until it ends. Disassembling takes longest. */
  private static final Duration PASS = Duration.ofSeconds(15);

  private static final Duration ASM_PASS = Duration.ofMinutes(2);

  private final Plan plan;
  private final DurationModel model;
  private final ProgressEstimator estimator;
  private final ChildJvms children;
  private final Duration limit;

  /** How long the last round of each group took. */
  private final Map<Integer, Duration> roundTimes = new HashMap<>();

  TimeKeeper(DurationModel model, ProgressEstimator estimator, ChildJvms children) {
    this.plan = model.plan();
    this.model = model;
    this.estimator = estimator;
    this.children = children;
    this.limit = TimeLimit.of(model).duration();
    Request.Protocol protocol = plan.request().protocol();
    if (isLimited() || protocol.precision() != null || protocol.stopsOnGates()) {
      estimator.endWithin(limit);
    }
  }

  /** Whether the user gave a limit. Only that cuts planned rounds, and ends children. */
  boolean isLimited() {
    return plan.request().protocol().maxTime() != null;
  }

  /** Whether no round has been run yet. The first always runs, so that each resume gets further. */
  boolean isFirstRound() {
    return roundTimes.isEmpty();
  }

  boolean hasTimeLeft() {
    return isFirstRound() || estimator.elapsed().compareTo(limit) < 0;
  }

  /** Whether these rounds should end within the time limit. */
  boolean hasTimeFor(List<GroupRound> wave) {
    GroupRound last = wave.get(wave.size() - 1);
    if (!isLimited() && (last.round() < plan.rounds() || plan.adaptive() != null)) {
      return true;
    }
    Duration end = estimator.elapsed();
    for (GroupRound step : wave) {
      Duration took = roundTimes.get(step.group().id());
      end =
          end.plus(
              took != null
                  ? took
                  : estimator.predict(
                      model.aloneMillis(step.group()) + model.millis(List.of(step))));
    }
    return (isFirstRound() && wave.size() == 1) || end.compareTo(limit) <= 0;
  }

  /** Whether a round that is warm already should still be timed. */
  boolean mayTime() {
    return !isLimited() || hasTimeLeft();
  }

  /** A fork that ran alone stands in for its group's round until that has been timed. */
  void forkTook(TurnGroup group, Duration time) {
    roundTimes.putIfAbsent(group.id(), time);
  }

  void roundTook(TurnGroup group, Duration time) {
    roundTimes.put(group.id(), time);
  }

  /** Call it before these cases are checked or timed. */
  void watch(List<Case> cases) {
    watch(cases, Duration.ZERO);
  }

  /** Call it before the profilers' passes. */
  void watchProfiles() {
    boolean asm = plan.request().profilers().contains(Profiler.ASM);
    Duration round =
        roundTimes.values().stream().max(Comparator.naturalOrder()).orElse(Duration.ZERO);
    // A pass runs the set-ups and the calls that a round does.
    watch(plan.cases(), round.plus(asm ? ASM_PASS : PASS));
  }

  private void watch(List<Case> cases, Duration more) {
    if (isLimited()) {
      Duration patience =
          cases.stream()
              .map(timed -> TimingPolicy.of(plan.request(), timed).patience(timed))
              .max(Comparator.naturalOrder())
              .orElse(Duration.ZERO);
      children.limit(limit.minus(estimator.elapsed()), patience.plus(more));
    }
  }
}
