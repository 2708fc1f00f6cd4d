package dev.pqbench.app;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.compare.Change;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.plan.Case;
import dev.pqbench.report.comparison.Explanation;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.profile.Profile;
import dev.pqbench.results.profile.ProfiledCase;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.results.store.RunSecrets;
import dev.pqbench.run.ProfilerPasses;
import dev.pqbench.run.RunEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Profiles the cases that have changed, and names the methods behind each change. */
public final class Explanations {
  /** Each takes two passes of a profiler. */
  private static final int MOST_PROFILED = 3;

  private static final int MOST_EXPLAINED = 20;

  private final Function<Path, SavedRun> runIn;
  private final Consumer<RunEvent> progress;

  /** {@code runIn} gives the run of a folder, with the real form of its secrets. */
  Explanations(Function<Path, SavedRun> runIn, Consumer<RunEvent> progress) {
    this.runIn = runIn;
    this.progress = progress;
  }

  /**
   * For saved results. The profiles that their run folders lack are recorded into them.
   *
   * @param progress hears of each profile, and of why one cannot be had
   */
  public static List<Explanation> of(
      List<ResultFile> files, CompareOptions options, Consumer<RunEvent> progress) {
    return new Explanations(
            folder -> ResumeSecrets.restore(RunFiles.read(folder), List.of()), progress)
        .explain(files, options);
  }

  List<Explanation> explain(List<ResultFile> files, CompareOptions options) {
    List<Change> changes = Change.among(files, options);
    if (changes.isEmpty()) {
      progress.accept(
          step(
              "Nothing to explain: no case was shown to differ from itself in another build, variant or run."));
    }
    // A method of a @Group has no profile of its own.
    List<Change> toProfile =
        changes.stream()
            .filter(one -> Case.groupMethodIn(one.time().row().what().operation()).isEmpty())
            .toList();
    for (ResultFile file : files) {
      profile(
          file,
          toProfile.stream()
              .limit(MOST_PROFILED)
              .flatMap(one -> Stream.of(one.time().baseline(), one.time().row()))
              .filter(
                  row ->
                      ResultFile.holding(List.of(file), row).isPresent()
                          && ProfiledCase.recordingOf(file, row).isEmpty())
              .map(ResultFile::key)
              .distinct()
              .toList());
    }
    if (toProfile.size() > MOST_PROFILED) {
      progress.accept(
          new RunEvent.Warned(
              Message.of(
                      "Only the first %s of %s changes were profiled.",
                      MOST_PROFILED, toProfile.size())
                  .then(
                      "Choose others with the filters of %s.",
                      Command.of("compare", Option.EXPLAIN))));
    }
    return changes.stream()
        .limit(MOST_EXPLAINED)
        .map(one -> Explanation.of(one, files, Profile::read))
        .toList();
  }

  private void profile(ResultFile file, List<List<Object>> keys) {
    if (keys.isEmpty()) {
      return;
    }
    try {
      Path stem = file.profiles().get(keys.get(0));
      if (stem == null) {
        throw new BadInputException("only a run folder says which files were timed");
      }
      Path folder = stem.toAbsolutePath().resolve("../..").normalize();
      SavedRun run = runIn.apply(folder);
      List<Integer> cases =
          run.cases().stream()
              .filter(one -> keys.contains(ResultFile.key(one.row())))
              .map(SavedRun.Progress::planned)
              .toList();
      try (RunFolder locked = RunFolder.open(folder)) {
        ProfilerPasses.add(run, cases, locked.path(), event -> tell(run, event));
      }
    } catch (BadInputException e) {
      Message why =
          e instanceof ResumeSecrets.Missing
              ? Message.text("its JVM flags hold secrets, which are not saved")
              : e.message();
      progress.accept(
          new RunEvent.Warned(
              Message.of(
                      "%s cannot be profiled, so no methods are named: %s",
                      file.name(), why.closed())
                  .then("Time both builds in one %s.", Command.of("run", Option.EXPLAIN))));
    }
  }

  private void tell(SavedRun run, RunEvent event) {
    if (event instanceof RunEvent.Moved moved) {
      progress.accept(
          step("Profiling " + run.info().plan().cases().get(moved.index()).label() + "."));
    } else if (event instanceof RunEvent.Warned warned) {
      progress.accept(new RunEvent.Warned(warned.warning().withText(RunSecrets.of(run)::hide)));
    }
  }

  /** The measuring is done, so the run as a whole stands at its end. */
  private static RunEvent step(String words) {
    return new RunEvent.Advanced(1, Duration.ZERO, words, 0);
  }
}
