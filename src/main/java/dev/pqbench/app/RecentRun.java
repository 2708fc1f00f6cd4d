package dev.pqbench.app;

import dev.pqbench.common.BadInputException;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.Plan;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.run.GroupStanding;
import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A run in the results folder.
 *
 * @param saved when its figures were last written
 * @param finished how many of the {@code planned} cases have had all their rounds
 * @param rough how many of the others have a figure
 * @param roundsLeft whether a resume would measure more, as after a time limit
 */
public record RecentRun(
    Path folder,
    Instant saved,
    String name,
    String subject,
    Effort effort,
    int finished,
    int planned,
    int rough,
    boolean roundsLeft) {
  private static final int MOST_RUNS = 20;

  public boolean complete() {
    return finished >= planned && !roundsLeft;
  }

  public boolean hasRows() {
    return finished + rough > 0;
  }

  /** The newest runs first. Folders that hold no readable run are skipped. */
  public static List<RecentRun> under(Path parent) {
    File[] folders = parent.toFile().listFiles(File::isDirectory);
    Map<Path, Instant> saved = new HashMap<>();
    for (File folder : folders == null ? new File[0] : folders) {
      long millis = new File(folder, RunFiles.RUN_JSON).lastModified();
      if (millis != 0) {
        saved.put(folder.toPath(), Instant.ofEpochMilli(millis));
      }
    }
    return saved.entrySet().stream()
        .sorted(Map.Entry.<Path, Instant>comparingByValue().reversed())
        .limit(MOST_RUNS)
        .flatMap(entry -> read(entry.getKey(), entry.getValue()).stream())
        .toList();
  }

  private static Optional<RecentRun> read(Path folder, Instant saved) {
    try {
      SavedRun run = RunFiles.read(folder);
      Plan plan = run.info().plan();
      Effort effort = plan.request().protocol().effort();
      return Optional.of(
          new RecentRun(
              folder,
              saved,
              RunNames.of(plan, folder),
              RunNames.subjectOf(plan),
              effort,
              run.finishedCount(),
              plan.cases().size(),
              run.roughCount(),
              RoundsReport.standings(run).stream().anyMatch(GroupStanding::needsRounds)));
    } catch (BadInputException unreadable) {
      return Optional.empty();
    }
  }
}
