package dev.pqbench.run;

import dev.pqbench.plan.Case;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.TurnGroup;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Row;
import dev.pqbench.results.SecondaryMetric;
import dev.pqbench.run.host.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a reader should know about a row that has figures. */
final class RowNotes {
  private static final double MIN_CPU_SHARE = 0.8;

  private RowNotes() {}

  /** The note of the row of the plan's case at this position. */
  static String of(Plan plan, int index, Row row, boolean lacksForks) {
    Case timed = plan.cases().get(index);
    List<TurnGroup> groups = plan.groupsOf(index);
    List<String> notes = new ArrayList<>();
    if (row.fromSmokeRun()) {
      notes.add(Outcome.SMOKE_NOTE);
    }

    groups.stream()
        .flatMap(group -> Stream.ofNullable(group.apart()))
        .findFirst()
        .ifPresent(cause -> notes.add(cause.note()));
    notes.addAll(timed.traits().notes());
    if (row.secondary().containsKey(SecondaryMetric.THROTTLED)) {
      notes.add("the processor was throttled, so the time reads high");
    }
    int forks = row.forks().size();
    if (lacksForks) {
      notes.add("only %s of %s planned forks".formatted(forks, groups.size() * plan.rounds()));
    }
    long unsteady = row.forks().stream().filter(fork -> !fork.steady()).count();
    if (unsteady > 0) {
      notes.add(
          forks == 1
              ? "the time never settled"
              : "the time did not settle in %s of %s forks".formatted(unsteady, forks));
    }
    if (wasKeptWaiting(row)) {
      notes.add(
          timed.traits().isExternal()
              ? "its thread spent part of the time waiting, for itself or for a busy machine"
              : "the machine was busy, so the time reads high");
    }
    if (timed.forked().threads() > Host.cores()) {
      notes.add("more threads than cores, so the time includes waiting for one");
    }
    return String.join("; ", notes);
  }

  /** A thread that gets less than its core was kept waiting, and that wait is in its figure. */
  private static boolean wasKeptWaiting(Row row) {
    Double cpu = row.resources().cpuNsPerOp();
    Double mean = row.timing().meanNs();
    return cpu != null && mean != null && row.what().threads() == 1 && cpu / mean < MIN_CPU_SHARE;
  }
}
