package dev.pqbench.results.merge;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Option;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Shard;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.RunFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The saved run of one shard, and the folder that it is from. */
public record ShardRun(Path folder, SavedRun run) {
  /** Reads a shard's folder, which may be named by its {@code run.json}. */
  public static ShardRun read(Path path) {
    Path folder = path.endsWith(RunFiles.RUN_JSON) ? path.resolveSibling("") : path;
    if (Files.exists(folder) && !Files.exists(folder.resolve(RunFiles.RUN_JSON))) {
      throw new BadInputException(
          path + " is not a run folder: it has no run.json. Name the folder of each shard.");
    }
    SavedRun run = RunFiles.read(folder);
    Plan plan = run.info().plan();
    Shard shard = plan.request().shard();
    if (shard == null) {
      throw new BadInputException(
          "%s is not a shard: it %s. Leave it out; show, compare and plot take several runs as they are.",
          path, run.info().shards() == null ? "ran without " + Option.SHARD : "is already merged");
    }
    if (shard.share() == null || shard.share().positions().size() != plan.cases().size()) {
      throw new BadInputException(path + " is damaged: its cases are not those of its shard");
    }
    return new ShardRun(folder, run);
  }

  public Shard shard() {
    return Objects.requireNonNull(plan().request().shard());
  }

  Shard.Share share() {
    return Objects.requireNonNull(shard().share());
  }

  RunInfo info() {
    return run.info();
  }

  Plan plan() {
    return info().plan();
  }
}
