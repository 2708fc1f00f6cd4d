package dev.pqbench.run;

import dev.pqbench.common.Units;
import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.round.ForkOutcome;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.GroupRound;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.TimingPolicy;
import dev.pqbench.plan.TurnGroup;
import dev.pqbench.plan.TurnGroup.Apart;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds out whether the forks of a group disturb each other. JMH has one fork alive at a time, so a
 * benchmark may write a file under a fixed name, take a lock or bind a port. Each is therefore
 * timed alone before its group's first round, and must behave beside the others as it did then.
 */
final class Interference {
  /** A gap between a time alone and one beside others that noise seldom explains. */
  private static final double SUSPECT_GAP = 1.15;

  /** The same for a smoke run, whose forks are not warm. */
  private static final double SUSPECT_SMOKE_GAP = 3;

  /** A gap so large that one round is proof enough, if its fork was warm and had several turns. */
  private static final double PLAIN_GAP = 2;

  private static final int MIN_TURNS_FOR_PROOF = 4;

  /** One fork can be slow by chance. So a gap must hold for this many alone, and rounds. */
  private static final int TIMES_TO_CONFIRM = 3;

  /** Less is a timer, or the JVM's own housekeeping. */
  private static final double MIN_BACKGROUND_CORES = 0.05;

  /** A fork that is silent for this many times its whole life alone is waiting for another. */
  private static final int SILENCE_FACTOR = 5;

  private static final Duration MIN_SILENCE = Duration.ofSeconds(10);

  private final Plan plan;
  private final RoundTimer timer;
  private final boolean smoke;
  private final long memoryBytes;
  private final Set<Integer> checked;
  private final Map<Case, Duration> silence;
  private final Map<Case, TimeRange> timesAlone;
  private final Map<Case, Long> bytesAlone;

  /** What came of a round. */
  sealed interface Result {}

  /** The outcomes count. */
  record Sound(Map<Case, ForkOutcome> outcomes) implements Result {}

  /** The group must run without turns; {@code evidence} is a clause that says what was seen. */
  record Found(Apart cause, String evidence) implements Result {}

  Interference(Plan plan, RoundTimer timer, long memoryBytes, AloneChecks known) {
    checked = known.groups();
    silence = known.silence();
    timesAlone = known.times();
    bytesAlone = known.bytes();
    this.plan = plan;
    this.timer = timer;
    this.smoke = plan.request().protocol().effort() == Effort.SMOKE;
    this.memoryBytes = memoryBytes;
  }

  /** Whether this group's forks have been timed alone, or need not be. */
  boolean hasChecked(TurnGroup group) {
    return checked.contains(group.id());
  }

  /**
   * The memory that a case's fork takes. One that has yet to be timed alone may take all there is.
   */
  long residentBytes(Case timed) {
    return timed.traits().isExternal()
        ? bytesAlone.getOrDefault(timed, memoryBytes)
        : timed.traits().heap().residentBytes();
  }

  /** Warms several rounds up together. */
  void warmUp(List<GroupRound> steps) {
    timer.warmUp(steps, silence);
  }

  /** Times a round. */
  Result round(GroupRound step) {
    List<Case> forks = plan.forksAt(step.cases());
    return checked.add(step.group().id()) && TimingPolicy.timesAloneFirst(forks)
        ? firstRound(step, forks)
        : together(step, forks, false);
  }

  private Result firstRound(GroupRound step, List<Case> forks) {
    Map<Case, ForkOutcome> outcomes = new HashMap<>();
    List<Case> sound = new ArrayList<>();
    long bytes = 0;
    for (Case timed : forks) {
      ForkOutcome outcome = alone(step, timed);
      if (outcome instanceof ForkOutcome.Completed fork) {
        sound.add(timed);
        long own =
            Objects.requireNonNullElse(fork.memory().peakResidentBytes(), 0L)
                + fork.memory().touchedBytes();
        bytesAlone.put(timed, own);
        bytes += own;
      } else {
        outcomes.put(timed, outcome);
      }
    }
    if (sound.size() > 1 && bytes > memoryBytes / 2) {
      return new Found(
          Apart.MEMORY,
          "%s forks would take %s together, which is over half of the memory"
              .formatted(sound.size(), Units.bytes((double) bytes)));
    }
    Result result = sound.isEmpty() ? new Sound(Map.of()) : confirmed(step, sound);
    if (result instanceof Sound round) {
      outcomes.putAll(round.outcomes());
      return new Sound(outcomes);
    }
    return result;
  }

  /**
   * A round, and more of them while some time is suspect. Which fork is harmed can change from
   * round to round. Only the first counts, as picking one by its times would bias the row.
   */
  private Result confirmed(GroupRound step, List<Case> forks) {
    Result first = together(step, forks, true);
    Result latest = first;
    for (int rounds = 1; latest instanceof Sound round; rounds++) {
      Optional<Found> gap =
          gapIn(step, round.outcomes(), smoke ? SUSPECT_SMOKE_GAP : SUSPECT_GAP, 0);
      if (gap.isEmpty()) {
        return first;
      }
      latest = rounds == TIMES_TO_CONFIRM ? gap.get() : together(step, forks, true);
    }
    return latest;
  }

  /** A round, in which no fork may fail that works alone, and none may work out of its turn. */
  private Result together(GroupRound step, List<Case> forks, boolean workedAlone) {
    if (!TimingPolicy.timesAloneFirst(forks)) {
      return new Sound(timer.together(step.withForks(plan, forks), Map.of()).outcomes());
    }
    Map<Case, ForkOutcome> outcomes =
        new LinkedHashMap<>(timer.together(step.withForks(plan, forks), silence).outcomes());
    for (Case timed : forks) {
      ForkOutcome outcome = outcomes.get(timed);
      if (outcome instanceof ForkOutcome.Failed failed && mayComeFromOthers(failed.cause())) {
        if (!workedAlone && alone(step, timed) instanceof ForkOutcome.Failed own) {
          outcomes.put(timed, own);
        } else {
          return new Found(
              Apart.FAILURE,
              "%s works alone, but failed beside the other forks (%s)"
                  .formatted(timed.label(), failed.cause().reason()));
        }
      } else if (outcome instanceof ForkOutcome.Completed fork
          && fork.backgroundCores() >= MIN_BACKGROUND_CORES) {
        return new Found(
            Apart.WORKING_THREADS,
            "%s leaves threads working between its turns (%s of a core)"
                .formatted(timed.label(), Units.percent(fork.backgroundCores())));
      }
    }
    Optional<Found> plain =
        smoke ? Optional.empty() : gapIn(step, outcomes, PLAIN_GAP, MIN_TURNS_FOR_PROOF);
    return plain.isPresent() ? plain.get() : new Sound(outcomes);
  }

  /** The first time of a round that stays this far from those of its case alone. */
  private Optional<Found> gapIn(
      GroupRound step, Map<Case, ForkOutcome> round, double gap, int minTurns) {
    for (Map.Entry<Case, ForkOutcome> one : round.entrySet()) {
      if (round.size() > 1
          && one.getValue() instanceof ForkOutcome.Completed fork
          && fork.whole().turns().size() >= minTurns) {
        for (Case part : partsOf(one.getKey())) {
          TimeRange beside = TimeRange.of(CaseForks.measured(part, fork));
          if (staysApart(step, part, beside, gap)) {
            return Optional.of(
                new Found(
                    Apart.OTHER_TIME,
                    "%s takes %s beside the other forks and %s alone, as when they share a file"
                        .formatted(
                            part.label(),
                            Units.time(beside.middleNs()),
                            Units.time(timesAlone.getOrDefault(part, beside).middleNs()))));
          }
        }
      }
    }
    return Optional.empty();
  }

  /**
   * More forks alone are cheaper than more rounds, and also show whether the machine has changed.
   */
  private boolean staysApart(GroupRound step, Case part, TimeRange beside, double gap) {
    for (int forks = 1; beside.isApartFrom(timesAlone.getOrDefault(part, beside), gap); forks++) {
      if (forks == TIMES_TO_CONFIRM) {
        return true;
      }
      alone(step, part.forked());
    }
    return false;
  }

  private ForkOutcome alone(GroupRound step, Case timed) {
    RoundTimer.Timed alone = timer.alone(step, timed);
    Duration life = alone.took();
    silence.put(
        timed,
        MIN_SILENCE
            .plus(life.multipliedBy(SILENCE_FACTOR))
            .plusMillis(timed.benchmark().timeoutMillis()));
    ForkOutcome outcome = Objects.requireNonNull(alone.outcomes().get(timed));
    if (outcome instanceof ForkOutcome.Completed fork) {
      for (Case part : partsOf(timed)) {
        timesAlone.merge(part, TimeRange.of(CaseForks.measured(part, fork)), TimeRange::join);
      }
    }
    return outcome;
  }

  private static List<Case> partsOf(Case timed) {
    return Stream.concat(Stream.of(timed), timed.groupMethods().stream()).toList();
  }

  private static boolean mayComeFromOthers(ChildFailure cause) {
    return switch (cause.kind()) {
      case FAULT, HUNG, KILLED -> true;
      case OUT_OF_TIME, PAUSED -> false;
    };
  }
}
