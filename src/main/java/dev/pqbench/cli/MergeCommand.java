package dev.pqbench.cli;

import dev.pqbench.app.Merging;
import dev.pqbench.app.Tables;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code pqbench merge}. */
@Command(name = "merge", description = "Joins the run folders of one plan's shards.")
final class MergeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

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
    PrintWriter err = spec.commandLine().getErr();
    Merging.Merged merged = Merging.merge(folders, out);
    merged.warnings().forEach(warning -> err.println("warning: " + Tables.printable(warning)));
    int cases = merged.results().rows().size();
    err.println("Saved " + cases + (cases == 1 ? " case in " : " cases in ") + out);
    return Cli.DONE;
  }
}
