package dev.pqbench.run;

import dev.pqbench.plan.Case;
import dev.pqbench.plan.Estimate;
import dev.pqbench.plan.Group;
import dev.pqbench.plan.Plan;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.Status;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Carries out what is missing of a plan: checks, then rounds of each group, then profiles. */
public final class Measurement {
  private final Plan plan;
  private final SavedRun start;
  private final Path folder;
  private final Children children = new Children();

  /**
   * Goes on from {@code start}, which holds no cases for a new run. Profiles and artifacts go into
   * the folder.
   */
  public Measurement(SavedRun start, Path folder) {
    this.plan = start.info().plan();
    this.start = start;
    this.folder = folder;
  }

  /**
   * Ends every fork at once. {@link #run} then throws {@link CancellationException}. Any thread may
   * call it.
   */
  public void cancel() {
    children.cancel();
  }

  /** Runs to the end, handing the state to {@code save} after every step. */
  public void run(String cpu, Consumer<RunEvent> events, Consumer<SavedRun> save) {
    try (Launcher launcher = new Launcher(plan.request().platforms(), children)) {
      if (launcher.scratch().hasCompany()) {
        events.accept(
            new RunEvent.Warned(
                "Another pqbench is at work on this machine, and the two will disturb each other's figures."));
      }
      new Pass(new Ledger(start, cpu), launcher, events, save).run();
    }
  }

  /** One go through the plan. */
  private final class Pass {
    private final Ledger ledger;
    private final Launcher launcher;
    private final Consumer<RunEvent> events;
    private final Consumer<SavedRun> save;
    private final Estimate estimate = new Estimate(plan, Host.cores());
    private final Pace pace;
    private final Set<Integer> prepared = new HashSet<>();
    private final Set<Integer> announced = new HashSet<>();

    Pass(Ledger ledger, Launcher launcher, Consumer<RunEvent> events, Consumer<SavedRun> save) {
      this.ledger = ledger;
      this.launcher = launcher;
      this.events = events;
      this.save = save;
      this.pace = new Pace((double) estimate.total().toMillis(), events);
    }

    void run() {
      record();
      List<Case> done = announced.stream().map(plan.cases()::get).toList();
      pace.skip(estimate.checkMillis(done));
      for (Group group : plan.groups()) {
        prepare(group);
        for (int round = 0; round < plan.rounds(); round++) {
          measure(group, round);
        }
      }
      Profiles profiles = new Profiles(plan, launcher, folder.resolve("profiles"), events);
      if (!plan.request().profilers().isEmpty()) {
        pace.step(
            "profiling",
            estimate.profileMillis(),
            progress -> profiles.write(ledger.snapshot(), progress));
      }
    }

    /** Prepares every case of the group's algorithms, so that each is checked once a run. */
    private void prepare(Group group) {
      Set<String> algorithms =
          open(group).stream()
              .map(index -> plan.cases().get(index).algorithm())
              .collect(Collectors.toSet());
      List<Integer> due =
          IntStream.range(0, plan.cases().size())
              .filter(index -> algorithms.contains(plan.cases().get(index).algorithm()))
              .filter(index -> !ledger.tally(index).isFinished() && prepared.add(index))
              .boxed()
              .toList();
      if (!due.isEmpty()) {
        List<Case> cases = due.stream().map(plan.cases()::get).toList();
        Preparation preparation = new Preparation(plan, ledger, launcher, folder, events);
        pace.step(
            "checking " + listed(cases),
            estimate.checkMillis(cases),
            progress -> preparation.prepare(due, progress));
        record();
      }
    }

    private void measure(Group group, int round) {
      List<Integer> open = open(group);
      if (open.stream().allMatch(index -> ledger.tally(index).has(group.id(), round))) {
        pace.skip(estimate.roundMillis(group));
        return;
      }
      List<Entrant> entrants = open.stream().map(index -> Entrant.of(plan, index)).toList();
      List<Case> cases = entrants.stream().map(Entrant::timed).toList();
      String name =
          describe(cases)
              + (plan.rounds() == 1 ? "" : ", round " + (round + 1) + " of " + plan.rounds());
      // SplittableRandom spreads neighbouring seeds, which Random alone does not.
      Random random =
          new Random(
              new SplittableRandom(plan.request().seed() + 1009L * group.id() + round).nextLong());
      pace.step(
          name,
          estimate.roundMillis(group),
          progress ->
              Round.run(entrants, launcher, random, events, progress)
                  .forEach(fork -> enter(fork, group, round)));
      record();
    }

    private void enter(ForkProcess fork, Group group, int round) {
      Optional.ofNullable(fork.jvm()).ifPresent(ledger::sawJvm);
      String failure = fork.failure();
      if (failure == null) {
        ledger.tally(fork.index()).add(fork.evidence(group.id(), round), fork.metrics());
      } else {
        ledger.tally(fork.index()).end(Status.FAILED, failure);
      }
      events.accept(new RunEvent.Moved(fork.index(), RunEvent.Stage.WAITING));
    }

    private List<Integer> open(Group group) {
      return group.cases().stream().filter(index -> !ledger.tally(index).isFinished()).toList();
    }

    /** Saves first, so that a case that has been announced is on disk. */
    private void record() {
      SavedRun state = ledger.snapshot();
      save.accept(state);
      for (SavedRun.Progress progress : state.cases()) {
        if (progress.finished() && announced.add(progress.planned())) {
          events.accept(new RunEvent.Finished(progress.planned(), progress.row()));
        }
      }
    }
  }

  private static String describe(List<Case> cases) {
    if (cases.size() == 1) {
      return cases.get(0).label();
    }
    long operations = cases.stream().map(Case::operation).distinct().count();
    return (operations == 1 ? cases.get(0).operation().id() : operations + " operations")
        + " of "
        + listed(cases);
  }

  private static String listed(List<Case> cases) {
    List<String> names = cases.stream().map(Case::algorithm).distinct().toList();
    return names.size() <= 2
        ? String.join(" and ", names)
        : names.get(0) + " and " + (names.size() - 1) + " more";
  }
}
