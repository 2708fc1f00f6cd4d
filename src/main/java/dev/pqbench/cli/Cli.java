package dev.pqbench.cli;

import dev.pqbench.app.options.Converters;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.FileNames;
import dev.pqbench.common.Names;
import dev.pqbench.common.Versions;
import dev.pqbench.report.table.Escape;
import dev.pqbench.run.RoundRunner;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line: its commands, and how mistakes become messages and exit statuses. */
@Command(
    name = "pqbench",
    description = "Benchmarks post-quantum and classical cryptography on this machine.",
    mixinStandardHelpOptions = true,
    versionProvider = Cli.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    subcommands = {
      GuiCommand.class,
      ListCommand.class,
      RunCommand.class,
      PresetsCommand.class,
      VerifyCommand.class,
      ExportCommand.class,
      SelfCheckCommand.class,
      ShowCommand.class,
      CompareCommand.class,
      PlotCommand.class,
      ReportCommand.class,
      AdviseCommand.class,
      InventoryCommand.class,
      CapacityCommand.class,
      ForecastCommand.class,
      ShorCommand.class,
      MergeCommand.class,
      CommandLine.HelpCommand.class,
    })
public final class Cli {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int BAD_USAGE = 2;
  static final int UNDECIDED = 3;
  static final int INTERRUPTED = 130;

  final Predicate<List<Path>> window;
  final RoundRunner rounds;

  private Cli(Predicate<List<Path>> window, RoundRunner rounds) {
    this.window = window;
    this.rounds = rounds;
  }

  /** Runs one command. Data goes to {@code out}, progress and warnings to {@code err}. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    return run(out, err, files -> false, RoundRunner.FORKS, args);
  }

  /**
   * As above, with a {@code window} that shows files until it is closed, or returns false if there
   * is no display, and with what times the {@code rounds} of a run.
   */
  public static int run(
      PrintWriter out,
      PrintWriter err,
      Predicate<List<Path>> window,
      RoundRunner rounds,
      String... args) {
    CommandLine line =
        Converters.register(new CommandLine(new Cli(window, rounds))).setOut(out).setErr(err);
    line.setParameterExceptionHandler((mistake, typed) -> explain(mistake));
    line.setExecutionExceptionHandler(
        (problem, command, parsed) -> {
          if (problem instanceof BadInputException) {
            err.println("pqbench: " + problem.getMessage());
            return BAD_USAGE;
          }
          if (problem instanceof CancellationException) {
            return INTERRUPTED;
          }
          // A name from a saved run or a folder, which no option's converter has seen.
          if (problem instanceof InvalidPathException invalid) {
            return explain(invalid, err);
          }
          throw problem;
        });
    try {
      return line.execute(args);
    } catch (ExceptionInInitializerError error) {
      // Parts of the JDK fail to start in a working folder whose name it cannot encode.
      if (error.getCause() instanceof InvalidPathException invalid) {
        return explain(invalid, err);
      }
      throw error;
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static int explain(InvalidPathException invalid, PrintWriter err) {
    err.println("pqbench: " + Escape.terminal(FileNames.describe(invalid)));
    return BAD_USAGE;
  }

  private static int explain(ParameterException mistake) {
    CommandLine command = mistake.getCommandLine();
    PrintWriter err = command.getErr();
    err.println("pqbench: " + Converters.describe(mistake));
    if (mistake instanceof UnmatchedArgumentException unmatched) {
      suggest(unmatched, err);
    }
    err.println("See `" + command.getCommandSpec().qualifiedName() + " --help`.");
    return BAD_USAGE;
  }

  private static void suggest(UnmatchedArgumentException mistake, PrintWriter err) {
    CommandLine command = mistake.getCommandLine();
    if (command.getParent() == null && !mistake.isUnknownOption()) {
      // picocli goes by pairs of letters, and so offers `shor` for `shwo`.
      Names.suggestion(mistake.getUnmatched().get(0), command.getSubcommands().keySet())
          .strip()
          .lines()
          .forEach(err::println);
      return;
    }
    mistake.printSuggestions(err);
    if (command.getCommand() instanceof InventoryCommand) {
      err.println("If it belongs to the command that starts your service, put -- before that.");
    }
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {Versions.BUILD.inWords()};
    }
  }
}
