package dev.pqbench.results.merge;

import dev.pqbench.common.Units;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.RepeatCommand;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.Sharding;
import dev.pqbench.plan.TurnGroup;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Row;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Joins the shards of one plan into the run that one machine would have saved. */
public final class Merge {
  private final List<ShardRun> shards;
  private final SortedMap<Integer, Case> cases = new TreeMap<>();
  private final SortedMap<Integer, SavedRun.Progress> rows = new TreeMap<>();
  private final SortedMap<Integer, Integer> baselines = new TreeMap<>();
  private final List<TurnGroup> groups = new ArrayList<>();

  private Merge(List<ShardRun> shards) {
    this.shards = shards;
    shards.forEach(this::add);
  }

  /**
   * The whole run, in the order of the whole plan.
   *
   * @throws BadInputException if a shard is missing, doubled, unfinished, or of another plan or
   *     build
   */
  public static SavedRun of(List<ShardRun> shards) {
    MergeCheck.requireWhole(shards);
    Merge merge =
        new Merge(
            shards.stream()
                .filter(one -> !one.plan().cases().isEmpty())
                .sorted(Comparator.comparingInt(one -> one.shard().index()))
                .toList());
    return new SavedRun(merge.info(), List.copyOf(merge.rows.values()));
  }

  /**
   * Forks with the same group and round count as having taken turns, so each shard gets its own
   * group ids.
   */
  private void add(ShardRun one) {
    List<Integer> positions = one.share().positions();
    int offset = groups.size();
    for (int index = 0; index < positions.size(); index++) {
      cases.put(positions.get(index), one.plan().cases().get(index));
    }
    one.plan()
        .baselines()
        .forEach((index, baseline) -> baselines.put(positions.get(index), positions.get(baseline)));
    for (TurnGroup group : one.plan().groups()) {
      groups.add(
          new TurnGroup(
              offset + group.id(),
              group.cases().stream().map(positions::get).toList(),
              group.apart()));
    }
    for (SavedRun.Progress progress : one.run().cases()) {
      int position = positions.get(progress.planned());
      rows.put(
          position,
          new SavedRun.Progress(
              position, true, regrouped(progress.row(), offset), null, null, null));
    }
  }

  private static Row regrouped(Row row, int offset) {
    List<ForkResult> forks =
        row.forks().stream()
            .map(fork -> fork.inGroup(fork.group() == null ? null : fork.group() + offset))
            .toList();
    return row.with(forks, row.secondary());
  }

  private RunInfo info() {
    ShardRun first = shards.get(0);
    String label = first.plan().request().machine();
    boolean oneLabel =
        shards.stream().allMatch(one -> Objects.equals(label, one.plan().request().machine()));
    Request request =
        first.plan().request().toBuilder().shard(null).machine(oneLabel ? label : null).build();
    List<String> notes = new ArrayList<>(first.plan().notes());
    notes.remove(Sharding.note(first.shard()));
    notes.add(
        "This run was merged from shards. Only cases of one shard ran on one machine, and can have taken turns.");
    shards.forEach(one -> notes.add(origin(one)));
    return new RunInfo(
        first.info().pqbench(),
        Collections.min(shards.stream().map(one -> one.info().started()).toList()),
        RepeatCommand.text(request),
        new Plan(
            request,
            List.copyOf(cases.values()),
            baselines,
            List.copyOf(groups),
            first.plan().rounds(),
            first.plan().adaptive(),
            List.copyOf(notes)),
        machines(),
        union(RunInfo::jvms),
        union(RunInfo::providers),
        union(RunInfo::checks),
        shards.stream().map(Merge::part).toList());
  }

  private static RunInfo.Part part(ShardRun one) {
    RunInfo info = one.info();
    return new RunInfo.Part(
        one.shard().index(),
        one.share().positions(),
        info.started(),
        info.command(),
        info.machine(),
        info.jvms(),
        info.providers(),
        info.checks());
  }

  private static String origin(ShardRun one) {
    RunInfo.Machine machine = one.info().machine();
    String label = one.plan().request().machine();
    return "Shard %s (%s) ran on %s%s; cores: %s; memory: %s; %s; started %s; seed %s."
        .formatted(
            one.shard(),
            one.plan().cases().stream()
                .map(timed -> timed.traits().topic())
                .distinct()
                .collect(Collectors.joining(", ")),
            label == null ? "" : label + ": ",
            machine.cpu(),
            machine.cores(),
            Units.bytes((double) machine.memoryBytes()),
            machine.os(),
            one.info().started(),
            one.plan().request().seed());
  }

  /** For code that expects one machine for a run: every name, and the least cores and memory. */
  private RunInfo.Machine machines() {
    List<RunInfo.Machine> all = shards.stream().map(one -> one.info().machine()).toList();
    return new RunInfo.Machine(
        listed(all, RunInfo.Machine::cpu),
        all.stream().mapToInt(RunInfo.Machine::cores).min().orElseThrow(),
        all.stream().mapToLong(RunInfo.Machine::memoryBytes).min().orElseThrow(),
        listed(all, RunInfo.Machine::os),
        listed(all, RunInfo.Machine::governor));
  }

  private static String listed(List<RunInfo.Machine> all, Function<RunInfo.Machine, String> fact) {
    return all.stream()
        .map(fact)
        .filter(value -> !value.isEmpty())
        .distinct()
        .collect(Collectors.joining("; "));
  }

  private <T> List<T> union(Function<RunInfo, List<T>> facts) {
    return shards.stream().flatMap(one -> facts.apply(one.info()).stream()).distinct().toList();
  }
}
