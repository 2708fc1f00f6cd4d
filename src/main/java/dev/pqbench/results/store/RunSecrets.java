package dev.pqbench.results.store;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.common.Secrets;
import dev.pqbench.plan.Check;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Row;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import java.util.List;
import java.util.stream.Stream;

/** Takes the secrets of a run's JVM flags out of all that is saved or shown of it. */
public final class RunSecrets {
  private RunSecrets() {}

  public static Secrets of(SavedRun run) {
    return Secrets.in(flags(run.info()));
  }

  /** The run with its flags masked, and without their secrets in what its failures say. */
  public static SavedRun masked(SavedRun run) {
    RunInfo info = run.info();
    List<String> flags = flags(info);
    if (Secrets.mask(flags).equals(flags)) {
      return run;
    }
    Secrets secrets = Secrets.in(flags);
    List<RunInfo.Part> shards = info.shards();
    return new SavedRun(
        new RunInfo(
            info.pqbench(),
            info.started(),
            Secrets.maskFlagsIn(info.command()),
            info.plan()
                .withJvmArgs(Secrets::mask, timed -> Secrets.mask(timed.benchmark().jvmArgs())),
            info.machine(),
            masked(info.jvms()),
            info.providers(),
            masked(info.checks(), secrets),
            shards == null ? null : shards.stream().map(one -> masked(one, secrets)).toList()),
        run.cases().stream().map(one -> masked(one, secrets)).toList());
  }

  /** Only a failure's note quotes what a fork said. */
  public static Row masked(Row row, Secrets secrets) {
    Outcome outcome = row.outcome();
    return outcome.status().hasFigures()
        ? row
        : row.with(outcome.with(outcome.status(), secrets.hide(outcome.note()), outcome.steps()));
  }

  public static List<Check> masked(List<Check> checks, Secrets secrets) {
    return checks.stream()
        .map(
            one ->
                new Check(
                    one.algorithm(),
                    one.provider(),
                    one.jvm(),
                    one.name(),
                    one.result(),
                    one.result() == CheckStatus.PASSED ? one.detail() : secrets.hide(one.detail())))
        .toList();
  }

  private static SavedRun.Progress masked(SavedRun.Progress done, Secrets secrets) {
    return new SavedRun.Progress(
        done.planned(),
        done.finished(),
        masked(done.row(), secrets),
        done.fingerprint(),
        done.retryFrom(),
        done.profiled());
  }

  private static RunInfo.Part masked(RunInfo.Part shard, Secrets secrets) {
    return new RunInfo.Part(
        shard.shard(),
        shard.cases(),
        shard.started(),
        Secrets.maskFlagsIn(shard.command()),
        shard.machine(),
        masked(shard.jvms()),
        shard.providers(),
        masked(shard.checks(), secrets));
  }

  /** A resumed run has each JVM twice: as it was saved, and as its new forks report it. */
  private static List<RunInfo.Jvm> masked(List<RunInfo.Jvm> jvms) {
    return jvms.stream()
        .map(jvm -> new RunInfo.Jvm(jvm.name(), jvm.vm(), Secrets.mask(jvm.flags())))
        .distinct()
        .toList();
  }

  /** The forks also report the flags that they read from a file of options. */
  private static List<String> flags(RunInfo info) {
    return Stream.concat(
            info.plan().allJvmArgs().stream(),
            info.jvms().stream().flatMap(jvm -> jvm.flags().stream()))
        .distinct()
        .toList();
  }
}
