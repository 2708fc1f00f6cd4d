package dev.pqbench.run;

import dev.pqbench.results.RunInfo;
import dev.pqbench.results.RunInfo.Check;
import dev.pqbench.results.SavedRun;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** The state of a run, from which its files are written. Checkers' threads share it. */
final class Ledger {
  private final RunInfo start;
  private final String machine;
  private final List<Tally> tallies = new ArrayList<>();
  private final Set<RunInfo.Jvm> jvms;
  private final Map<List<String>, RunInfo.ProviderBuild> providers = new LinkedHashMap<>();
  private final Map<List<String>, Check> checks = new LinkedHashMap<>();

  Ledger(SavedRun saved, String cpu) {
    start = saved.info();
    machine = Objects.requireNonNullElse(start.plan().request().machine(), cpu);
    jvms = new LinkedHashSet<>(start.jvms());
    start
        .providers()
        .forEach(build -> providers.put(List.of(build.provider(), build.version()), build));
    checked(start.checks());
    for (int index = 0; index < start.plan().cases().size(); index++) {
      tallies.add(new Tally(start.plan(), index, machine));
    }
    saved.cases().forEach(progress -> tallies.get(progress.planned()).restore(progress));
  }

  /** Only one thread at a time works on a case. */
  Tally tally(int index) {
    return tallies.get(index);
  }

  String machine() {
    return machine;
  }

  synchronized void checked(List<Check> made) {
    made.forEach(
        check ->
            checks.put(
                List.of(check.algorithm(), check.provider(), check.jvm(), check.name()), check));
  }

  synchronized void sawJvm(RunInfo.Jvm jvm) {
    jvms.add(jvm);
  }

  synchronized void sawProvider(
      String provider, String version, Supplier<Map<String, String>> jarHashes) {
    providers.computeIfAbsent(
        List.of(provider, version),
        key -> new RunInfo.ProviderBuild(provider, version, jarHashes.get()));
  }

  synchronized SavedRun snapshot() {
    RunInfo info =
        new RunInfo(
            start.pqbench(),
            start.started(),
            start.command(),
            start.plan(),
            start.machine(),
            List.copyOf(jvms),
            List.copyOf(providers.values()),
            List.copyOf(checks.values()),
            start.shards());
    return new SavedRun(
        info, tallies.stream().flatMap(tally -> tally.progress().stream()).toList());
  }
}
