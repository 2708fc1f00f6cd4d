package dev.pqbench.run;

import dev.pqbench.app.PrintedWidths;
import dev.pqbench.common.Groups;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.GroupRound;
import dev.pqbench.plan.Plan;
import dev.pqbench.results.Environment;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.Rows;
import java.util.List;
import java.util.Map;

/** A run whose forks are made up. Its state, schedule and intervals are the real ones. */
final class SimulatedRun {
  private static final RunInfo.Machine MACHINE = new RunInfo.Machine("cpu", 2, 1, "os", "");

  private final RunState state;
  private final RoundSchedule schedule;

  /** A fork's mean time. */
  interface Times {
    double ns(int index, int round);
  }

  SimulatedRun(SavedRun start) {
    state = new RunState(start, "cpu");
    schedule = new RoundSchedule(state, new PrintedWidths());
  }

  SimulatedRun(Plan plan) {
    this(Plans.unstarted(plan, MACHINE));
    for (CaseAccumulator one : state.accumulators()) {
      Case timed = one.timed();
      one.setEnvironment(
          new Environment(timed.build(), "", timed.jvm().nameInRows("17"), "cpu", null, null), "");
    }
  }

  RunState state() {
    return state;
  }

  /** The planned rounds that are missing, or else each group's next. */
  List<GroupRound> next() {
    List<GroupRound> ahead = schedule.ahead();
    return schedule.hasMissingRounds()
        ? ahead.stream().filter(step -> step.round() < state.plan().rounds()).toList()
        : Groups.by(ahead, GroupRound::group).values().stream().map(steps -> steps.get(0)).toList();
  }

  /** Does the next rounds, and returns whether there were any. */
  boolean advance(Times times) {
    List<GroupRound> steps = next();
    for (GroupRound step : steps) {
      for (int index : step.cases()) {
        state
            .accumulator(index)
            .add(
                Rows.fork(step.group().id(), step.round(), times.ns(index, step.round())),
                Map.of());
      }
    }
    state.finishAllBut(steps);
    return !steps.isEmpty();
  }

  SavedRun finish(Times times) {
    boolean advanced = true;
    while (advanced) {
      advanced = advance(times);
    }
    return state.snapshot();
  }
}
