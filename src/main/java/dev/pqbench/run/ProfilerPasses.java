package dev.pqbench.run;

import dev.pqbench.common.AtomicFile;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.FileProblem;
import dev.pqbench.common.HomeFolder;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.common.Secrets;
import dev.pqbench.common.Units;
import dev.pqbench.engine.fork.ProfiledFork;
import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.process.ChildJvm;
import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.engine.protocol.ForkMessage;
import dev.pqbench.engine.protocol.ForkOptions;
import dev.pqbench.engine.protocol.ProfileOptions;
import dev.pqbench.engine.protocol.WarmupPolicy;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Profiler;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.plan.TimingPolicy;
import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.SecondaryMetric;
import dev.pqbench.results.profile.Profile;
import dev.pqbench.results.store.ProfileFiles;
import dev.pqbench.results.store.RunSecrets;
import dev.pqbench.run.host.Builds;
import dev.pqbench.run.host.Host;
import dev.pqbench.run.host.JmhProfilers;
import dev.pqbench.run.host.Preflight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.options.ProfilerConfig;

/** Writes the output of the chosen profilers for every case that has a figure. */
public final class ProfilerPasses {
  private static final Duration PASS_TIMEOUT = Duration.ofMinutes(5);
  private static final int PASS_ITERATIONS = 3;

  private static final Map<String, String> GC_FIGURES =
      Map.of(
          "gc.alloc.rate",
          "What is allocated in a second of calls",
          SecondaryMetric.ALLOCATION,
          "What one call allocates",
          "gc.count",
          "How often the collector ran in a fork",
          "gc.time",
          "How long that took in all");

  private final Plan plan;
  private final CaseJvms jvms;
  private final String machine;
  private final Path folder;
  private final Consumer<RunEvent> events;

  ProfilerPasses(
      Plan plan, CaseJvms jvms, String machine, Path runFolder, Consumer<RunEvent> events) {
    this.plan = plan;
    this.jvms = jvms;
    this.machine = machine;
    this.folder = runFolder.resolve(ProfileFiles.FOLDER);
    this.events = events;
  }

  /** Moves a case's profiles from one run folder to another. */
  static void move(Case timed, Path from, Path to) {
    for (Profiler profiler : Profiler.values()) {
      for (String ending : List.of(".txt", ".jfr")) {
        Path file = Path.of(ProfileFiles.FOLDER, name(timed, profiler) + ending);
        try {
          if (Files.exists(from.resolve(file))) {
            Files.createDirectories(to.resolve(ProfileFiles.FOLDER));
            Files.move(from.resolve(file), to.resolve(file));
          }
        } catch (IOException e) {
          throw new BadInputException(
              Message.of(
                  "cannot move %s to %s (%s). Fix that, then use %s",
                  from.resolve(file), to, FileProblem.reason(e), Option.RESUME),
              e);
        }
      }
    }
  }

  private static String name(Case timed, Profiler profiler) {
    return ProfileFiles.fileName(timed.label()) + "-" + profiler.id();
  }

  /**
   * Profiles these cases of a run that has ended, with the best sampler that runs here.
   *
   * @throws BadInputException if a build is gone, or is no longer the one that was timed
   */
  public static void add(
      SavedRun run, List<Integer> cases, Path folder, Consumer<RunEvent> events) {
    Plan plan = run.info().plan();
    Preflight.check(plan);
    ChildJvms children = new ChildJvms();
    try (JvmLauncher launcher = new JvmLauncher(children)) {
      Builds builds = Builds.copied(plan, launcher.temp().folder(), children::checkCancelled);
      Set<String> changed = builds.changedSince(run.info().providers());
      if (plan.casesAt(cases).stream().map(Case::build).anyMatch(changed::contains)) {
        throw new BadInputException(
            "the files of %s have changed since they were timed", String.join(" and ", changed));
      }
      CaseJvms jvms = new CaseJvms(builds.platforms(), launcher, run::collectorOf);
      String machine = Objects.requireNonNullElse(plan.request().machine(), Host.describe().cpu());
      ProfilerPasses passes = new ProfilerPasses(plan, jvms, machine, folder, events);
      Profiler sampler =
          JmhProfilers.problem(Profiler.ASYNC).isEmpty() ? Profiler.ASYNC : Profiler.JFR;
      for (SavedRun.Progress done : run.cases()) {
        if (cases.contains(done.planned())) {
          Case timed = plan.cases().get(done.planned());
          events.accept(new RunEvent.Moved(done.planned(), RunEvent.Stage.PROFILING));
          passes.write(timed, done.row(), sampler, name(timed, sampler), RunSecrets.of(run));
        }
      }
    }
  }

  /**
   * Runs the passes that are missing. The gc figures are written anew, as forks may have been
   * added.
   */
  void write(SavedRun run, DoubleConsumer progress) {
    Secrets secrets = RunSecrets.of(run);
    for (SavedRun.Progress done : run.cases()) {
      Case timed = plan.cases().get(done.planned());
      for (Profiler profiler : plan.request().profilers()) {
        String name = name(timed, profiler);
        if (done.row().outcome().status().hasFigures()
            && timed.groupMethod().isEmpty()
            && !(profiler.disturbsTiming() && Files.exists(folder.resolve(name + ".txt")))) {
          events.accept(new RunEvent.Moved(done.planned(), RunEvent.Stage.PROFILING));
          write(timed, done.row(), profiler, name, secrets);
          events.accept(new RunEvent.Moved(done.planned(), RunEvent.Stage.WAITING));
        }
      }
      progress.accept((done.planned() + 1.0) / plan.cases().size());
    }
  }

  private void write(Case timed, Row row, Profiler profiler, String name, Secrets secrets) {
    try {
      Files.createDirectories(folder);
      List<String> lines = new ArrayList<>();
      if (profiler.disturbsTiming()
          && timed.mode() == TimingMode.COLD
          && !timed.benchmark().singleShots()) {
        lines.add("# " + Profiler.WARM_CALLS_ONLY);
      }
      lines.addAll(
          profiler.disturbsTiming() ? pass(timed, row, profiler, name) : gcFigures(timed, row));
      String text = HomeFolder.hide(secrets.hide(String.join("\n", lines) + "\n"));
      AtomicFile.write(folder.resolve(name + ".txt"), text);
    } catch (ChildFailure | IOException | BadInputException e) {
      String reason = e instanceof IOException file ? FileProblem.reason(file) : e.getMessage();
      events.accept(
          new RunEvent.Warned(
              "No %s profile of %s: %s".formatted(profiler.id(), timed.label(), reason)));
    }
  }

  private static List<String> gcFigures(Case timed, Row row) {
    if (timed.traits().timesOneSide()) {
      return List.of(
          "# No gc figures: both peers run in one JVM, and the profiler cannot tell their allocation apart. The operation `handshake` has the figures of both together.");
    }
    List<String> lines =
        new ArrayList<>(
            List.of("# JMH's gc profiler during the measured turns; the mean of the forks"));
    row.secondary()
        .forEach(
            (name, metric) -> {
              if (name.startsWith("gc.")) {
                Optional.ofNullable(GC_FIGURES.get(name))
                    .ifPresent(meaning -> lines.add("\n# " + meaning));
                lines.add(name + ": " + Units.number(metric.score()) + " " + metric.unit());
              }
            });
    return lines;
  }

  private List<String> pass(Case timed, Row row, Profiler profiler, String name)
      throws ChildFailure, IOException {
    requireSame(row.where().machine(), machine);
    ForkOptions fork = forkOf(timed);
    if (profiler == Profiler.ASM) {
      ProfilerConfig config = JmhProfilers.config(profiler);
      return pass(
          timed, row, List.of(), new ProfileOptions(config.getKlass(), config.getOpts(), fork));
    }
    Path temp = Files.createTempDirectory(jvms.launcher().temp().folder(), "profile");
    ProfilerConfig config = JmhProfilers.sampler(profiler, temp);
    pass(
        timed,
        row,
        // Samples then fall where the thread was, and not at its next safepoint.
        List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+DebugNonSafepoints"),
        new ProfileOptions(config.getKlass(), config.getOpts(), fork));
    Path recording = folder.resolve(name + ".jfr");
    // JMH names a folder and a file for async-profiler.
    try (Stream<Path> files = Files.walk(temp)) {
      Path written =
          files
              .filter(file -> file.toString().endsWith(".jfr"))
              .findFirst()
              .orElseThrow(() -> new IOException("it wrote no recording"));
      Files.move(written, recording, StandardCopyOption.REPLACE_EXISTING);
    }
    List<String> lines =
        new ArrayList<>(
            List.of(
                "# From "
                    + name
                    + ".jfr, which the Profile tab, a report and JDK Mission Control show.\n"));
    lines.addAll(Profile.read(recording).summary());
    return lines;
  }

  /** Single shots run as they were measured, and any other case in a warm loop. */
  private ForkOptions forkOf(Case timed) {
    if (timed.benchmark().singleShots()) {
      return CaseForks.spec(plan.request(), timed, jvms).options();
    }
    boolean smoke = plan.request().protocol().effort() == Effort.SMOKE;
    long millis = smoke ? 100 : 1000;
    return new ForkOptions(
        timed.benchmark().name(),
        timed.traits().params(),
        timed.threads(),
        CaseForks.loop(timed),
        millis,
        PASS_ITERATIONS,
        WarmupPolicy.iterations(smoke ? 1 : PASS_ITERATIONS, millis),
        /* gcProfiler= */ false,
        timed.traits().isExternal());
  }

  /** Runs a profiler's pass, and returns what it printed. */
  private List<String> pass(Case timed, Row row, List<String> flags, ProfileOptions options)
      throws ChildFailure {
    List<String> lines = Collections.synchronizedList(new ArrayList<>());
    Duration timeout = PASS_TIMEOUT.plus(TimingPolicy.of(plan.request()).timeout(timed));
    JvmSpec jvm = jvms.timing(timed).with(flags);
    try (ChildJvm child =
        jvms.launcher().startBenchmark(jvm, ProfiledFork.class, options, lines::add)) {
      requireSame(
          row.where().jvm(),
          timed.jvm().nameInRows(child.receive(ForkMessage.Started.class, timeout).jvm()));
      if (child.receive(ForkMessage.class, timeout) instanceof ForkMessage.Threw threw) {
        throw new ChildFailure(ChildFailure.Kind.FAULT, "threw " + threw.exception());
      }
    }
    return List.copyOf(lines);
  }

  /** A profile from another JVM or machine would not explain the row beside it. */
  private static void requireSame(String measuredOn, String now) throws ChildFailure {
    if (!measuredOn.equals(now)) {
      throw new ChildFailure(
          ChildFailure.Kind.FAULT,
          "it was measured on %s, and this is %s. Resume the run there."
              .formatted(measuredOn, now));
    }
  }
}
