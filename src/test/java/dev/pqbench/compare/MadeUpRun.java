package dev.pqbench.compare;

import dev.pqbench.plan.Case;
import dev.pqbench.plan.JmhBenchmark;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.TurnGroup;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.ReferenceReadings;
import dev.pqbench.results.Row;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.Status;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;

/** Fills a real plan with made-up forks. Each group meets a slower machine than the one before. */
final class MadeUpRun {
  private MadeUpRun() {}

  /** The cases at the positions that are {@code failed} have no figure. */
  static SavedRun of(Plan plan, IntPredicate failed) {
    Random random = new Random(20_240_813);
    List<SavedRun.Progress> cases = new ArrayList<>();
    for (int index = 0; index < plan.cases().size(); index++) {
      List<ForkResult> forks = failed.test(index) ? List.of() : forks(plan, index, random);
      Row row = row(plan.cases().get(index), forks);
      cases.add(new SavedRun.Progress(index, true, row, null, null, null));
    }
    return new SavedRun(
        Plans.unstarted(plan, new RunInfo.Machine("cpu", 2, 1, "os", "")).info(), cases);
  }

  /** The reference work sees only a part of the slowdown, as it does on a real machine. */
  private static List<ForkResult> forks(Plan plan, int index, Random random) {
    List<ForkResult> forks = new ArrayList<>();
    for (TurnGroup group : plan.groups()) {
      long kernelNs = 1000 + 30L * group.id();
      ReferenceReadings readings =
          new ReferenceReadings(
              Rows.SOURCE, List.of(new ReferenceReadings.Reading(0, kernelNs, kernelNs)));
      for (int round = 0; round < 5 && group.cases().contains(index); round++) {
        double ns =
            1e5 * (1 + 0.1 * index) * (1 + 0.2 * group.id()) * (1 + random.nextDouble() / 50);
        forks.add(Rows.withReference(Rows.fork(group.id(), round, ns), readings));
      }
    }
    return forks;
  }

  private static Row row(Case timed, List<ForkResult> forks) {
    Long payload = timed.payloadBytes() == null ? null : Long.valueOf(timed.payloadBytes());
    Row row =
        Rows.of(timed.subject())
            .operation(timed.operation())
            .provider(timed.build())
            .jvm(timed.jvm().home())
            .forks(forks);
    Status status = forks.isEmpty() ? Status.FAILED : Status.OK;
    String benchmark = timed.benchmarkToState().map(JmhBenchmark::name).orElse(null);
    return new Row(
        new CaseKey(
            timed.subject(),
            timed.operation(),
            payload,
            timed.threads(),
            timed.mode().id(),
            timed.params()),
        row.where(),
        new Outcome(
            "standard", forks.size(), status, "", List.of(), benchmark, null, null, null, null),
        row.timing(),
        row.resources(),
        row.sizes(),
        forks,
        Map.of());
  }
}
