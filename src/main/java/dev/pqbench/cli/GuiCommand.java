package dev.pqbench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code pqbench gui}. */
@Command(name = "gui", description = "Opens the window, as pqbench does with no command.")
final class GuiCommand extends Subcommand {

  @Parameters(paramLabel = "FILE", description = "Run folders or result files to graph.")
  private List<Path> files = new ArrayList<>();

  @Override
  public Integer call() {
    if (cli().window.test(files)) {
      return Cli.DONE;
    }
    err()
        .println(
            "pqbench: there is no display for the window, or this Java cannot open one. The commands below need none.");
    spec.root().commandLine().usage(out());
    return Cli.BAD_USAGE;
  }
}
