package dev.pqbench.run;

import dev.pqbench.common.Versions;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Check;
import dev.pqbench.plan.GroupRound;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.TurnGroup;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.run.host.Builds;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;

/** The state of a run, from which its files are written. Checkers' threads share it. */
final class RunState {
  private RunInfo start;
  private final String cpu;
  private final String machine;
  private final List<CaseAccumulator> accumulators = new ArrayList<>();
  private final Set<RunInfo.Jvm> jvms;
  private final List<RunInfo.ProviderBuild> providers;
  private final Map<List<String>, Map<String, String>> jarHashesSeen = new HashMap<>();
  private final Map<List<String>, Check> checks = new LinkedHashMap<>();

  RunState(SavedRun saved, String cpu) {
    start = saved.info();
    this.cpu = cpu;
    machine = Objects.requireNonNullElse(start.plan().request().machine(), cpu);
    jvms = new LinkedHashSet<>(start.jvms());
    providers = new ArrayList<>(start.providers());
    addChecks(start.checks());

    for (int index = 0; index < start.plan().cases().size(); index++) {
      accumulators.add(new CaseAccumulator(start.plan(), index, machine));
    }
    saved.cases().forEach(progress -> accumulators.get(progress.planned()).restore(progress));
  }

  /** Only one thread at a time works on a case. */
  CaseAccumulator accumulator(int index) {
    return accumulators.get(index);
  }

  List<CaseAccumulator> accumulators() {
    return List.copyOf(accumulators);
  }

  /** The cases of a group that have not failed or turned out to be unsupported. */
  List<Integer> members(TurnGroup group) {
    return group.cases().stream().filter(index -> !accumulator(index).hasEnded()).toList();
  }

  /** How many rounds a group has had. Not every case need have been in each. */
  int rounds(TurnGroup group) {
    return members(group).stream()
        .mapToInt(index -> accumulator(index).rounds(group.id()))
        .max()
        .orElse(0);
  }

  /**
   * Finishes the cases that have had their planned rounds, unless adaptive ones are still ahead of
   * them. Those that a precision adds only sharpen a finished row. Until a gate is decided, any
   * case may get more.
   */
  void finishAllBut(List<GroupRound> ahead) {
    Set<Integer> waiting = new HashSet<>();
    if (plan().request().protocol().stopsOnGates() && !ahead.isEmpty()) {
      return;
    }
    if (plan().adaptive() != null) {
      ahead.forEach(step -> waiting.addAll(step.cases()));
    }
    for (int index = 0; index < accumulators.size(); index++) {
      if (accumulator(index).isComplete() && !waiting.contains(index)) {
        accumulator(index).finish();
      }
    }
  }

  String cpu() {
    return cpu;
  }

  /** The run as it was when this state took it up, with its present plan. */
  RunInfo start() {
    return start;
  }

  Plan plan() {
    return start.plan();
  }

  /** Gives each of a group's forks a group of its own, and drops those that took turns in it. */
  synchronized void splitUp(TurnGroup group, TurnGroup.Apart cause) {
    start = start.with(plan().apart(group, cause));
    accumulators.forEach(accumulator -> accumulator.restart(group, plan()));
  }

  /** Whether it was joined from shards, whose machines are not this one. */
  boolean isMerged() {
    return start.shards() != null;
  }

  String machine() {
    return machine;
  }

  synchronized void addChecks(List<Check> made) {
    made.forEach(
        check ->
            checks.put(
                List.of(check.algorithm(), check.provider(), check.jvm(), check.name()), check));
  }

  synchronized void addJvm(RunInfo.Jvm jvm) {
    jvms.add(jvm);
  }

  /** Drops the failures of an earlier checker that did not finish an algorithm's checks. */
  synchronized void dropUnfinishedChecks(String algorithm, String jvm) {
    checks
        .values()
        .removeIf(
            check ->
                check.name().equals(Check.COMPLETION)
                    && check.algorithm().equals(algorithm)
                    && (check.jvm().equals(jvm) || check.jvm().isEmpty()));
  }

  /**
   * Records a provider, and returns the hashes of its jars. The version of one that did not load is
   * empty.
   */
  synchronized Map<String, String> addProvider(
      String provider, String version, Supplier<Map<String, String>> jarHashes) {
    Map<String, String> jars =
        jarHashesSeen.computeIfAbsent(List.of(provider, version), key -> jarHashes.get());
    if (version.isEmpty() && jars.isEmpty()) {
      return jars;
    }
    for (int at = 0; at < providers.size(); at++) {
      RunInfo.ProviderBuild earlier = providers.get(at);
      if (earlier.provider().equals(provider) && List.of(version, "").contains(earlier.version())) {
        Map<String, String> all = new TreeMap<>(earlier.jars());
        all.putAll(jars);
        providers.set(at, new RunInfo.ProviderBuild(provider, version, all));
        return jars;
      }
    }
    providers.add(new RunInfo.ProviderBuild(provider, version, jars));
    return jars;
  }

  /**
   * Stands for what a row does not show: pqbench's version, the jars, a labelled CPU, and the batch
   * that counts as one operation of a timed loop.
   */
  String fingerprint(Case timed, Map<String, String> jarHashes) {
    int batch = timed.benchmark().singleShots() ? 1 : timed.benchmark().batchSize();
    String facts =
        Versions.BUILD.pqbench()
            + " "
            + cpu
            + " "
            + Builds.ofEntries(jarHashes)
            + (batch > 1 ? " " + batch : "");
    return UUID.nameUUIDFromBytes(facts.getBytes(StandardCharsets.UTF_8)).toString();
  }

  synchronized SavedRun snapshot() {
    return new SavedRun(
        start.with(List.copyOf(jvms), List.copyOf(providers), List.copyOf(checks.values())),
        accumulators.stream().flatMap(accumulator -> accumulator.progress().stream()).toList());
  }
}
