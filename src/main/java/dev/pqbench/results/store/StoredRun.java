package dev.pqbench.results.store;

import static dev.pqbench.results.store.Stored.each;
import static dev.pqbench.results.store.Stored.ifPresent;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.plan.Check;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.StoredRow.Figure;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A {@link SavedRun} as {@code run.json} holds it. The components of this record, and of those
 * below it, are the file's keys. So they keep their names, and a new one is nullable.
 */
record StoredRun(int format, Info info, List<Progress> cases) {
  static StoredRun of(SavedRun from) {
    return new StoredRun(RunJson.FORMAT, Info.of(from.info()), each(from.cases(), Progress::of));
  }

  SavedRun value() {
    return new SavedRun(info.value(), each(cases, Progress::value));
  }

  record Info(
      String pqbench,
      String started,
      String command,
      StoredPlan plan,
      Machine machine,
      List<Jvm> jvms,
      List<Files> providers,
      List<Checked> checks,
      @Nullable List<Part> shards) {
    static Info of(RunInfo from) {
      return new Info(
          from.pqbench(),
          from.started(),
          from.command(),
          StoredPlan.of(from.plan()),
          Machine.of(from.machine()),
          each(from.jvms(), Jvm::of),
          each(from.providers(), Files::of),
          each(from.checks(), Checked::of),
          ifPresent(from.shards(), all -> each(all, Part::of)));
    }

    RunInfo value() {
      return new RunInfo(
          pqbench,
          started,
          command,
          plan.value(),
          machine.value(),
          each(jvms, Jvm::value),
          each(providers, Files::value),
          each(checks, Checked::value),
          ifPresent(shards, all -> each(all, Part::value)));
    }
  }

  record Part(
      int shard,
      List<Integer> cases,
      String started,
      String command,
      Machine machine,
      List<Jvm> jvms,
      List<Files> providers,
      List<Checked> checks) {
    static Part of(RunInfo.Part from) {
      return new Part(
          from.shard(),
          from.cases(),
          from.started(),
          from.command(),
          Machine.of(from.machine()),
          each(from.jvms(), Jvm::of),
          each(from.providers(), Files::of),
          each(from.checks(), Checked::of));
    }

    RunInfo.Part value() {
      return new RunInfo.Part(
          shard,
          cases,
          started,
          command,
          machine.value(),
          each(jvms, Jvm::value),
          each(providers, Files::value),
          each(checks, Checked::value));
    }
  }

  record Machine(String cpu, int cores, long memoryBytes, String os, String governor) {
    static Machine of(RunInfo.Machine from) {
      return new Machine(from.cpu(), from.cores(), from.memoryBytes(), from.os(), from.governor());
    }

    RunInfo.Machine value() {
      return new RunInfo.Machine(cpu, cores, memoryBytes, os, governor);
    }
  }

  record Jvm(String name, String vm, List<String> flags) {
    static Jvm of(RunInfo.Jvm from) {
      return new Jvm(from.name(), from.vm(), from.flags());
    }

    RunInfo.Jvm value() {
      return new RunInfo.Jvm(name, vm, flags);
    }
  }

  record Files(String provider, String version, Map<String, String> jars) {
    static Files of(RunInfo.ProviderBuild from) {
      return new Files(from.provider(), from.version(), from.jars());
    }

    RunInfo.ProviderBuild value() {
      return new RunInfo.ProviderBuild(provider, version, jars);
    }
  }

  record Checked(
      String algorithm,
      String provider,
      String jvm,
      String name,
      CheckStatus result,
      String detail) {
    static Checked of(Check from) {
      return new Checked(
          from.algorithm(), from.provider(), from.jvm(), from.name(), from.result(), from.detail());
    }

    Check value() {
      return new Check(algorithm, provider, jvm, name, result, detail);
    }
  }

  record Progress(
      int planned,
      boolean finished,
      StoredRow row,
      @Nullable String fingerprint,
      @Nullable List<StoredFork> retryFrom,
      @Nullable List<Profiled> profiled) {
    static Progress of(SavedRun.Progress from) {
      return new Progress(
          from.planned(),
          from.finished(),
          StoredRow.of(from.row()),
          from.fingerprint(),
          ifPresent(from.retryFrom(), all -> each(all, StoredFork::of)),
          ifPresent(from.profiled(), all -> each(all, Profiled::of)));
    }

    SavedRun.Progress value() {
      return new SavedRun.Progress(
          planned,
          finished,
          row.value(),
          fingerprint,
          ifPresent(retryFrom, all -> each(all, StoredFork::value)),
          ifPresent(profiled, all -> each(all, Profiled::value)));
    }
  }

  record Profiled(int group, int round, Map<String, Figure> figures) {
    static Profiled of(SavedRun.Profiled from) {
      return new Profiled(from.group(), from.round(), each(from.figures(), Figure::of));
    }

    SavedRun.Profiled value() {
      return new SavedRun.Profiled(group, round, each(figures, Figure::value));
    }
  }
}
