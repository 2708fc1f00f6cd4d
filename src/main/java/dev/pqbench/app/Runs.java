package dev.pqbench.app;

import dev.pqbench.app.options.PlanFile;
import dev.pqbench.common.AtomicFile;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Build;
import dev.pqbench.common.Message;
import dev.pqbench.common.Secrets;
import dev.pqbench.common.Versions;
import dev.pqbench.jars.JmhSelection;
import dev.pqbench.plan.DurationModel;
import dev.pqbench.plan.Extension;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Planner;
import dev.pqbench.plan.Precision;
import dev.pqbench.plan.Profiler;
import dev.pqbench.plan.RepeatCommand;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.TimeLimit;
import dev.pqbench.report.plan.PlanTables;
import dev.pqbench.report.table.Table;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.run.host.Host;
import dev.pqbench.run.host.Jdks;
import dev.pqbench.run.host.JmhProfilers;
import dev.pqbench.run.host.Preflight;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plans, starts and resumes runs. Everything here may block, or throw {@link BadInputException}.
 */
public final class Runs {
  /** Where runs go unless the user names a folder. */
  public static final Path DEFAULT_FOLDER = Path.of("Benchmark Results");

  private Runs() {}

  public static Plan plan(Request request) {
    return Planner.plan(request, Host.memoryBytes());
  }

  /** The benchmarks in a user's jars that the patterns match; all of them if there is none. */
  public static Table benchmarks(
      List<String> jars, List<String> patterns, Function<Message, String> words) {
    return PlanTables.benchmarks(JmhSelection.of(Build.parse(jars), patterns, List.of()), words);
  }

  /** How long a plan would take here: modelled, not measured. */
  public static Duration estimate(Plan plan) {
    return model(plan).total();
  }

  /** How close verdicts, a precision or a time limit bear on the {@link #estimate}. */
  public static Optional<String> estimateNote(Plan plan) {
    Precision precision = plan.request().protocol().precision();
    TimeLimit limit = timeLimit(plan);
    if (limit.duration().compareTo(estimate(plan)) < 0) {
      return Optional.of(
          "The time limit of %s will probably end it before the planned rounds are done."
              .formatted(limit));
    }
    if (plan.request().protocol().stopsOnGates()) {
      return Optional.of(
          "Rounds are added until the gate is decided, up to a time limit of %s.".formatted(limit));
    }
    if (plan.adaptive() != null) {
      return Optional.of("Close verdicts take more rounds, and can double the time.")
          .filter(unused -> !plan.baselines().isEmpty());
    }
    return precision == null
        ? Optional.empty()
        : Optional.of(
            "The estimate is for %s rounds. More are added until the intervals are within ± %s, up to a time limit of %s."
                .formatted(plan.rounds(), precision, limit));
  }

  private static DurationModel model(Plan plan) {
    return new DurationModel(plan, Host.cores(), Host.memoryBytes());
  }

  static TimeLimit timeLimit(Plan plan) {
    return TimeLimit.of(model(plan));
  }

  /** Refuses a plan whose providers, JVMs, profilers or memory are not available here. */
  public static void check(Plan plan) {
    Secrets.requireReal(plan.request().platforms().allJvmArgs());
    Preflight.check(plan);
  }

  /** Refuses a folder that a new run could not have, and changes nothing. */
  public static void checkFolder(Path out) {
    RunFolder.requireUnused(out);
    AtomicFile.requireWritableFolder(out);
  }

  /** What affects the figures here but does not stop the plan. A run also sends these as events. */
  public static List<Message> warnings(Plan plan) {
    return Preflight.warnings(plan);
  }

  /** Makes the run's folder: {@code out} itself, or else a new one under {@code parent}. */
  public static Run start(Request request, @Nullable Path out, Path parent) {
    Plan plan = plan(request);
    check(plan);
    RunInfo.Machine machine = Host.describe();
    return new Run(RunFolder.create(out, parent, plan), unstarted(plan, machine), machine.cpu());
  }

  static SavedRun unstarted(Plan plan, RunInfo.Machine machine) {
    String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    RunInfo info =
        new RunInfo(
            Versions.BUILD.pqbench(),
            now,
            RepeatCommand.text(plan.request()),
            plan,
            machine,
            List.of(),
            List.of(),
            List.of(),
            null);
    return new SavedRun(info, List.of());
  }

  /**
   * Resumes a run; only what is missing, or what the extension adds, will be measured.
   *
   * @param jvmArgs the real form of the flags that were saved masked
   * @throws ResumeSecrets.Missing if they are not all there
   */
  public static Run resume(Path folder, Extension extension, List<String> jvmArgs) {
    Supplier<SavedRun> saved =
        () -> ResumeSecrets.restore(extended(RunFiles.readForResume(folder), extension), jvmArgs);
    check(saved.get().info().plan());
    RunFolder locked = RunFolder.open(folder);
    return new Run(locked, saved.get(), Host.describe().cpu());
  }

  static SavedRun extended(SavedRun run, Extension extension) {
    RunInfo info = run.info();
    if (extension.equals(Extension.NONE)) {
      return run;
    }
    if (info.shards() != null) {
      throw new BadInputException(
          "this run was merged from shards, so it gets no more rounds here. Resume each shard with these options on its machine, and merge them again");
    }
    Plan plan = extension.applyTo(info.plan());
    if (extension.addsRounds() && !info.pqbench().equals(Versions.BUILD.pqbench())) {
      throw new BadInputException(
          "this run was measured by pqbench %s, and forks of %s do not belong in its rows. Start a new run: %s",
          info.pqbench(), Versions.BUILD.pqbench(), RepeatCommand.text(plan.request()));
    }
    return new SavedRun(info.with(plan), run.cases());
  }

  /** The presets, with what each would take here. */
  public static Table presets() {
    return PlanTables.presets(
        preset -> plan(PlanFile.of(preset).request(List.of())), Runs::estimate);
  }

  /** The part of the estimate that the profilers' passes take. */
  public static Duration estimateOfProfiles(Plan plan) {
    return Duration.ofMillis((long) model(plan).profileMillis());
  }

  /** Why a profiler cannot run here, with the remedy. */
  public static Optional<String> problem(Profiler profiler) {
    return JmhProfilers.problem(profiler);
  }

  /** The Java installations that {@code --jvm} could name. */
  public static List<Jdks.Jdk> installedJdks() {
    return Jdks.installed();
  }
}
