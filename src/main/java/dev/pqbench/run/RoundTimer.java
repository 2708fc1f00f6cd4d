package dev.pqbench.run;

import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.round.ForkOutcome;
import dev.pqbench.engine.round.ForkSpec;
import dev.pqbench.engine.round.RoundSpec;
import dev.pqbench.engine.round.Wave;
import dev.pqbench.plan.AdaptiveRounds;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.DurationModel;
import dev.pqbench.plan.GroupRound;
import dev.pqbench.plan.Plan;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Times the forks of one round, all together or one by itself, and repeats a disturbed try. It
 * holds the wave of rounds that have been warmed up beforehand.
 */
final class RoundTimer {
  /** How often a round is tried while one of its forks is killed from outside. */
  private static final int TRIES_AFTER_KILL = 3;

  /** How often it is tried while it is paused. */
  private static final int TRIES_AFTER_PAUSE = 10;

  private final DurationModel model;
  private final Plan plan;
  private final RoundRunner rounds;
  private final CaseJvms jvms;
  private final ProgressEstimator estimator;
  private final TimeKeeper time;
  private final Consumer<RunEvent> events;

  private final Map<RoundId, Warm> waiting = new HashMap<>();
  private @Nullable Wave wave;

  private record RoundId(int group, int round) {
    RoundId(GroupRound step) {
      this(step.group().id(), step.round());
    }
  }

  /**
   * A round that waits for its turns.
   *
   * @param position in its wave
   * @param warmup its share of the time that the wave took to warm up
   */
  private record Warm(int position, List<Case> forks, RoundEvents listener, Duration warmup) {}

  /** What came of some forks, and how long their last try took. */
  record Timed(Map<Case, ForkOutcome> outcomes, Duration took) {}

  RoundTimer(
      DurationModel model,
      RoundRunner rounds,
      CaseJvms jvms,
      ProgressEstimator estimator,
      TimeKeeper time,
      Consumer<RunEvent> events) {
    this.model = model;
    this.plan = model.plan();
    this.rounds = rounds;
    this.jvms = jvms;
    this.estimator = estimator;
    this.time = time;
    this.events = events;
  }

  /**
   * Warms several rounds up together. A fork that has a {@code silence} is hung after that long.
   */
  void warmUp(List<GroupRound> steps, Map<Case, Duration> silence) {
    List<Case> forks = plan.forksOf(steps);
    String name =
        "warming up %s forks for %s"
            .formatted(
                forks.size(), rounds(steps.get(0).round(), steps.get(steps.size() - 1).round()));
    start(steps, timed -> spec(timed, silence), estimator.begin(name, model.warmupMillis(forks)));
  }

  /** Whether the forks of this round have been warmed up, and still wait. */
  boolean isWarm(GroupRound step) {
    Warm warm = waiting.get(new RoundId(step));
    return warm != null && warm.forks().containsAll(plan.forksAt(step.cases()));
  }

  /** Ends the forks that still wait. */
  void endWave() {
    if (wave != null) {
      wave.close();
      wave = null;
    }
    waiting.values().forEach(warm -> warm.listener().moveAll(RunEvent.Stage.WAITING));
    waiting.clear();
  }

  /** A fork of each of the step's cases, in turns. */
  Timed together(GroupRound step, Map<Case, Duration> silence) {
    String name = RoundSchedule.describe(plan.forksAt(step.cases())) + name(step.round());
    Timed timed = repeated(name, step, fork -> spec(fork, silence));
    time.roundTook(step.group(), timed.took());
    return timed;
  }

  /** A fork like the one of that round, with no other JVM alive. */
  Timed alone(GroupRound step, Case timed) {
    endWave();
    events.accept(
        new RunEvent.Logged(timed.label(), "# Alone, as a check; this fork is in no row"));
    Timed alone =
        repeated(
            timed.label() + ", alone",
            step.withForks(plan, List.of(timed)),
            fork -> spec(fork, Map.of()).withoutReference());
    time.forkTook(step.group(), alone.took());
    return alone;
  }

  private ForkSpec spec(Case timed, Map<Case, Duration> silence) {
    ForkSpec spec = CaseForks.spec(plan.request(), timed, jvms);
    return spec.hungAfter(silence.getOrDefault(timed, spec.timeout()));
  }

  private static String rounds(int first, int last) {
    return first == last
        ? "round " + (first + 1)
        : "rounds %s to %s".formatted(first + 1, last + 1);
  }

  private String name(int round) {
    AdaptiveRounds adaptive = plan.adaptive();
    String number = ", round " + (round + 1);
    if (adaptive != null) {
      if (round < plan.rounds()) {
        return number + " of at least " + plan.rounds();
      }
      return number
          + " of at most "
          + adaptive.toDecide()
          + (round < adaptive.toNarrow() ? "" : ", as a verdict is close");
    }
    if (plan.request().protocol().stopsOnGates()) {
      return number + ", until the gate is decided";
    }
    if (round >= plan.rounds()) {
      return number + ", for ± " + plan.request().protocol().precision();
    }
    return plan.rounds() == 1 ? "" : number + " of " + plan.rounds();
  }

  private Timed repeated(String name, GroupRound step, Function<Case, ForkSpec> specs) {
    for (int tries = 1; ; tries++) {
      Timed timed = once(name, step, specs);
      Optional<ChildFailure> disturbance = disturbance(timed.outcomes().values(), tries);
      if (disturbance.isEmpty()) {
        return timed;
      }
      events.accept(
          new RunEvent.Warned("Repeating %s: %s.".formatted(name, disturbance.get().getMessage())));
      estimator.expectMore(model.roundMillis(plan.forksAt(step.cases())));
    }
  }

  private Timed once(String name, GroupRound step, Function<Case, ForkSpec> specs) {
    List<Case> forks = plan.forksAt(step.cases());
    boolean isWarm = isWarm(step);
    double warmupMillis = isWarm ? 0 : model.warmupMillis(forks);
    double millis = warmupMillis + model.turnsMillis(forks);
    double warmupShare = warmupMillis / millis;
    DoubleConsumer progress = estimator.begin(name, millis);
    if (!isWarm) {
      start(List.of(step), specs, share -> progress.accept(warmupShare * share));
    }
    Warm warm = Objects.requireNonNull(waiting.remove(new RoundId(step)));
    Duration before = estimator.elapsed();
    Map<Case, ForkOutcome> outcomes = new LinkedHashMap<>();
    Objects.requireNonNull(wave)
        .time(
            warm.position(),
            forks.stream().map(warm.forks()::indexOf).toList(),
            share -> progress.accept(warmupShare + (1 - warmupShare) * share))
        .forEach(outcome -> outcomes.put(forks.get(outcomes.size()), outcome));
    warm.listener().moveAll(RunEvent.Stage.WAITING);
    if (waiting.isEmpty()) {
      endWave();
    }
    return new Timed(outcomes, estimator.elapsed().minus(before).plus(warm.warmup()));
  }

  /** Starts a wave, in place of any that still waits. */
  private void start(
      List<GroupRound> steps, Function<Case, ForkSpec> specs, DoubleConsumer progress) {
    endWave();
    List<RoundEvents> listeners = new ArrayList<>();
    List<RoundSpec> all = new ArrayList<>();
    for (GroupRound step : steps) {
      // SplittableRandom spreads neighbouring seeds, which Random alone does not.
      long seed = plan.request().seed() + 1009L * step.group().id() + step.round();
      RoundEvents listener = new RoundEvents(plan, step, /* first= */ listeners.isEmpty(), events);
      listeners.add(listener);
      List<Case> own = plan.forksAt(step.cases());
      all.add(
          new RoundSpec(
              own.stream().map(specs).toList(),
              new Random(new SplittableRandom(seed).nextLong()),
              listener,
              plan.doublesIfNoisy(own)));
    }
    List<Case> forks = plan.forksOf(steps);
    Duration before = estimator.elapsed();
    time.watch(forks);
    wave = rounds.warmUp(all, jvms.launcher(), progress);
    Duration each = estimator.elapsed().minus(before).dividedBy(forks.size());
    for (int at = 0; at < steps.size(); at++) {
      List<Case> own = plan.forksAt(steps.get(at).cases());
      waiting.put(
          new RoundId(steps.get(at)),
          new Warm(at, own, listeners.get(at), each.multipliedBy(own.size())));
    }
    listeners.stream().skip(1).forEach(later -> later.moveAll(RunEvent.Stage.WAITING));
  }

  /** The outside cause for which a round that has been tried so often should be tried again. */
  private static Optional<ChildFailure> disturbance(Collection<ForkOutcome> outcomes, int tries) {
    return outcomes.stream()
        .flatMap(one -> one instanceof ForkOutcome.Failed f ? Stream.of(f.cause()) : Stream.of())
        .filter(
            cause ->
                switch (cause.kind()) {
                  case KILLED -> tries < TRIES_AFTER_KILL;
                  case PAUSED -> tries < TRIES_AFTER_PAUSE;
                  case FAULT, HUNG, OUT_OF_TIME -> false;
                })
        .findFirst();
  }
}
