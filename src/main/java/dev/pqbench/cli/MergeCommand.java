package dev.pqbench.cli;

import dev.pqbench.app.Merging;
import dev.pqbench.common.Units;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pqbench merge}. */
@Command(name = "merge", description = "Joins the run folders of one plan's shards.")
final class MergeCommand extends Subcommand {

  @Parameters(
      arity = "1..*",
      paramLabel = "DIR",
      description = "The folders that `run --shard` made, in any order.")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder.")
  private Path out = Path.of("");

  @Override
  public Integer call() {
    Merging.Merged merged = Merging.merge(folders, out);
    merged.warnings().forEach(warning -> say("warning: " + warning));
    int cases = merged.results().rows().size();
    err().println("Saved " + Units.count(cases, "case") + " in " + out);
    return Cli.DONE;
  }
}
