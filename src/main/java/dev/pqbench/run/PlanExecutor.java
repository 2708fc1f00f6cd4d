package dev.pqbench.run;

import dev.pqbench.common.Message;
import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.round.ForkOutcome;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.DurationModel;
import dev.pqbench.plan.GroupRound;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.TurnGroup;
import dev.pqbench.results.Row;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.SecondaryMetric;
import dev.pqbench.run.host.Builds;
import dev.pqbench.run.host.Preflight;
import dev.pqbench.run.host.ThermalState;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/**
 * Carries out what is missing of a plan: the rounds that {@link RoundSchedule} asks for, in {@link
 * Waves}, and then profiles. A case is checked when its first round is due.
 *
 * <p>Forks with the same group and round count as having taken turns. So a planned round that one
 * case lacks is run again for every case of its group, including those that had finished.
 */
public final class PlanExecutor {
  private final Plan plan;
  private final SavedRun start;
  private final Path folder;
  private final IntervalWidths widths;
  private final AloneChecks alone;
  private final ChildJvms children = new ChildJvms();

  /**
   * Goes on from {@code start}, which holds no cases for a new run. Profiles and artifacts go into
   * the folder.
   */
  public PlanExecutor(SavedRun start, Path folder, IntervalWidths widths) {
    this(start, folder, widths, new AloneChecks());
  }

  private PlanExecutor(SavedRun start, Path folder, IntervalWidths widths, AloneChecks alone) {
    this.alone = alone;
    this.plan = start.info().plan();
    this.start = start;
    this.folder = folder;
    this.widths = widths;
  }

  /** For an extension of the run that this has just done. No fork is checked alone again. */
  public PlanExecutor continuing(SavedRun extended, Path otherFolder) {
    return new PlanExecutor(extended, otherFolder, widths, alone);
  }

  /**
   * Ends every fork at once. {@link #run} then throws {@link CancellationException}. Any thread may
   * call it.
   */
  public void cancel() {
    children.cancel();
  }

  /** Runs to the end or to the time limit, handing the state to {@code save} after every step. */
  public void run(
      String cpu, RoundRunner rounds, Consumer<RunEvent> events, Consumer<SavedRun> save) {
    try (JvmLauncher launcher = new JvmLauncher(children)) {
      Preflight.warnings(plan).stream().map(RunEvent.Warned::new).forEach(events);
      if (launcher.temp().anotherRunIsActive()) {
        events.accept(
            new RunEvent.Warned(
                "Another pqbench is at work on this machine, and the two will disturb each other's figures."));
      }
      if (start.cases().isEmpty()) {
        // A run that is stopped while its builds are copied can be resumed too.
        save.accept(start);
      }
      Builds builds = Builds.copied(plan, launcher.temp().folder(), children::checkCancelled);
      CaseJvms jvms = new CaseJvms(builds.platforms(), launcher, start::collectorOf);
      new Execution(cpu, rounds, builds, jvms, new LogBudget(events), save).run();
    }
  }

  /** The state of one call of {@link #run}. */
  private final class Execution {
    private final RunState state;
    private final Interference interference;
    private final Builds builds;
    private final Set<String> changed;
    private final CaseJvms jvms;
    private final Consumer<RunEvent> events;
    private final Consumer<SavedRun> save;
    private final DurationModel model;
    private final RoundTimer timer;
    private final ProgressEstimator estimator;
    private final ResumeGuard guard;
    private final RoundSchedule schedule;
    private final TimeKeeper time;
    private final Set<Integer> prepared = new HashSet<>();

    private boolean warnedOfHeat;
    private final Map<Integer, Row> announced = new HashMap<>();
    private List<GroupRound> ahead = List.of();

    Execution(
        String cpu,
        RoundRunner rounds,
        Builds builds,
        CaseJvms jvms,
        Consumer<RunEvent> events,
        Consumer<SavedRun> save) {
      this.guard = new ResumeGuard(start, folder, events);

      this.builds = builds;
      this.changed = builds.changedSince(start.info().providers());
      // A merged run is never measured here.
      this.state =
          new RunState(start.info().shards() == null ? guard.without(changed) : start, cpu);
      this.jvms = jvms;
      this.events = events;
      this.save = save;
      this.model = new DurationModel(plan, rounds.cores(), rounds.memoryBytes());
      this.estimator = new ProgressEstimator(events);
      this.time = new TimeKeeper(model, estimator, children);
      this.schedule = new RoundSchedule(state, widths);
      this.timer = new RoundTimer(model, rounds, jvms, estimator, time, events);
      this.interference =
          new Interference(
              plan, timer, rounds.memoryBytes(), changed.isEmpty() ? alone : new AloneChecks());
    }

    void run() {
      takeStock();
      estimator.resumeAfter(model.doneMillis(start.forks(), remainingMillis()));
      List<CaseAccumulator> waiting = new ArrayList<>(state.accumulators());
      waiting.removeIf(one -> !one.awaitsRetry());
      boolean advanced = true;
      while (advanced) {
        // What hung before comes after the others' planned rounds, or it would take their time.
        if (!waiting.isEmpty() && !schedule.hasMissingRounds() && time.hasTimeLeft()) {
          waiting.forEach(CaseAccumulator::tryAgain);
          waiting.clear();
          ahead = schedule.ahead();
        }
        advanced = advance();
      }
      if ((time.isLimited() || plan.request().protocol().stopsOnGates()) && !state.isMerged()) {
        state.accumulators().forEach(CaseAccumulator::finish);
        saveAndAnnounce();
      }
      if (!plan.request().profilers().isEmpty() && (changed.isEmpty() || !state.isMerged())) {
        ProfilerPasses profiles = new ProfilerPasses(plan, jvms, state.machine(), folder, events);
        time.watchProfiles();
        estimator.endWithin(null);
        estimator.expect(model.profileMillis());
        profiles.write(state.snapshot(), estimator.begin("profiling", model.profileMillis()));
      }
    }

    /** Does the next wave that there is time for, and returns whether there was one. */
    private boolean advance() {
      List<GroupRound> inTime =
          ahead.stream().filter(step -> time.hasTimeFor(List.of(step))).toList();
      List<GroupRound> wave =
          model.waves().first(inTime, interference::residentBytes, time::hasTimeFor);
      List<Integer> cases = wave.stream().flatMap(step -> step.cases().stream()).toList();
      if (wave.isEmpty()) {
        return false;
      }
      // Preparing a case can end it or discard its forks, which changes what is due.
      if (!prepared.containsAll(cases)) {
        prepare(cases);
      } else {
        try {
          measure(wave);
        } catch (CancellationException stopped) {
          // The rounds of this wave that were timed are kept. An interrupted thread cannot write.
          if (!Thread.currentThread().isInterrupted()) {
            takeStock();
          }
          throw stopped;
        }
      }
      takeStock();
      return true;
    }

    /** Prepares these cases, and the others of their subjects that lie ahead: one check a run. */
    private void prepare(List<Integer> cases) {
      Set<String> subjects =
          plan.casesAt(cases).stream().map(Case::subject).collect(Collectors.toSet());
      List<Integer> due =
          ahead.stream()
              .flatMap(step -> step.cases().stream())
              .filter(index -> subjects.contains(plan.cases().get(index).subject()))
              .filter(prepared::add)
              .sorted()
              .toList();
      boolean checks =
          plan.request().suite().glossary().checksResults()
              && due.stream().anyMatch(index -> !state.accumulator(index).hasForks());
      time.watch(plan.casesAt(due));
      DoubleConsumer progress =
          estimator.begin(
              (checks ? "checking " : "preparing ") + RoundSchedule.subjects(plan.casesAt(due)),
              model.checkMillis(plan.casesAt(due)));
      IntConsumer count = done -> progress.accept(done / (double) due.size());
      new CheckPhase(state, builds, jvms, folder, events, count, new AtomicInteger()).prepare(due);
      builds.requireUnchanged();
      guard.check(due.stream().map(state::accumulator).toList());
    }

    /**
     * Warms a wave up, and times those of its rounds that are still due when their turn comes.
     * Saving waits for its end, so that pqbench is quiet meanwhile.
     */
    private void measure(List<GroupRound> wave) {
      boolean hadAllTheTime = time.isFirstRound();
      if (wave.size() > 1) {
        interference.warmUp(wave);
      }
      boolean goesOn = measure(wave.get(0), hadAllTheTime);
      for (GroupRound later : wave.subList(1, wave.size())) {
        if (goesOn && time.mayTime()) {
          goesOn =
              schedule
                  .due(later)
                  .filter(timer::isWarm)
                  .map(step -> measure(step, hadAllTheTime))
                  .orElse(true);
        }
      }
      timer.endWave();
    }

    /** Times a round, and returns whether it counts. Otherwise its group has been split up. */
    private boolean measure(GroupRound step, boolean hadAllTheTime) {
      ThermalState before = ThermalState.now();
      Interference.Result result = interference.round(step);
      builds.requireUnchanged();
      if (result instanceof Interference.Sound sound) {
        ThermalState after = thermalStateSince(before);
        // A fork from an earlier try of this round has not taken turns with these.
        step.group()
            .cases()
            .forEach(index -> state.accumulator(index).remove(step.group().id(), step.round()));
        for (int index : step.cases()) {
          CaseAccumulator accumulator = state.accumulator(index);
          Case timed = accumulator.timed();
          ForkOutcome outcome = sound.outcomes().get(timed.forked());
          if (outcome instanceof ForkOutcome.Completed fork) {
            addFork(accumulator, fork, step, CaseForks.profiled(timed, fork, before, after));
          } else if (outcome instanceof ForkOutcome.Failed failed) {
            addFailure(accumulator, failed.cause(), hadAllTheTime);
          }
        }
      } else if (result instanceof Interference.Found found) {
        splitUp(step.group(), found);
      }
      return result instanceof Interference.Sound;
    }

    private ThermalState thermalStateSince(ThermalState before) {
      ThermalState after = ThermalState.now();
      if (after.throttledSince(before) && !warnedOfHeat) {
        warnedOfHeat = true;
        events.accept(
            new RunEvent.Warned(
                "The processor is being throttled, so times read high. Cool it, and check its power supply."));
      }
      return after;
    }

    private void splitUp(TurnGroup group, Interference.Found found) {
      events.accept(
          new RunEvent.Warned(
              "%s. So it and the cases that it would take turns with run one fork at a time, as under plain JMH."
                  .formatted(found.evidence())));
      guard.keepForksOf(group);
      state.splitUp(group, found.cause());
    }

    private void addFork(
        CaseAccumulator accumulator,
        ForkOutcome.Completed fork,
        GroupRound step,
        Map<String, SecondaryMetric> figures) {
      String jvm = accumulator.timed().jvm().nameInRows(fork.jvm().jvm());
      state.addJvm(new RunInfo.Jvm(jvm, fork.jvm().vm(), fork.jvm().flags()));
      accumulator.setCollector(fork.jvm().collector());
      accumulator.add(
          CaseForks.result(accumulator.timed(), fork, step.group().id(), step.round(), state.cpu()),
          figures);
    }

    /**
     * A case that is silent at the time limit has hung, unless its first round may only have begun
     * too late. A row of its earlier forks would pass a gate.
     */
    private void addFailure(
        CaseAccumulator accumulator, ChildFailure cause, boolean hadAllTheTime) {
      if (cause.kind() == ChildFailure.Kind.OUT_OF_TIME
          && !accumulator.hasForks()
          && !hadAllTheTime) {
        accumulator.setAside();
        events.accept(
            new RunEvent.Warned(
                Message.of("Stopped %s: %s.", accumulator.timed().label(), cause.message())));
      } else {
        accumulator.fail(cause.reason(), cause.mayBeExternal(), cause.steps());
      }
    }

    /** Finds out what lies ahead now, finishes the other cases, and saves. */
    private void takeStock() {
      ahead = schedule.ahead();
      state.finishAllBut(ahead);
      saveAndAnnounce();
      estimator.expect(remainingMillis());
    }

    /** The modelled time of all that lies ahead. */
    private double remainingMillis() {
      List<Integer> unprepared =
          ahead.stream()
              .flatMap(step -> step.cases().stream())
              .distinct()
              .filter(index -> !prepared.contains(index))
              .toList();
      double aloneMillis =
          ahead.stream()
              .map(GroupRound::group)
              .distinct()
              .filter(group -> !interference.hasChecked(group))
              .mapToDouble(model::aloneMillis)
              .sum();
      return model.checkMillis(plan.casesAt(unprepared))
          + aloneMillis
          + model.millis(ahead)
          + (schedule.hasMissingRounds() ? model.decidingMillis() : 0)
          + model.profileMillis();
    }

    /** Saves first, so that a row that has been announced is on disk. */
    @SuppressWarnings("ReferenceEquality") // a row that has not changed is the same object
    private void saveAndAnnounce() {
      SavedRun snapshot = state.snapshot();
      guard.keepFailedRows(snapshot);
      save.accept(snapshot);
      for (SavedRun.Progress progress : snapshot.withRows().toList()) {
        if (announced.put(progress.planned(), progress.row()) != progress.row()) {
          events.accept(new RunEvent.Saved(progress.planned(), snapshot.rowOf(progress)));
        }
      }
    }
  }
}
