package dev.pqbench.cli;

import dev.pqbench.app.Outputs;
import dev.pqbench.app.Run;
import dev.pqbench.report.table.Escape;
import dev.pqbench.report.table.TableFormat;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command of {@code pqbench}. Its {@link #call} returns the exit status. */
abstract class Subcommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  final Cli cli() {
    return (Cli) spec.root().userObject();
  }

  /** For data. */
  final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  /** For progress, warnings and errors. */
  final PrintWriter err() {
    return spec.commandLine().getErr();
  }

  /**
   * Prints a line to {@link #err}. It may hold text from a file, so control characters are
   * replaced.
   */
  final void say(String line) {
    err().println(Escape.terminal(line));
  }

  /**
   * Refuses the files that these options name, unless they may be written. Every other path among
   * the arguments counts as an input.
   */
  final void checkOutputs(String... options) {
    List<? extends ArgSpec> outputs = Stream.of(options).map(spec::findOption).toList();
    Stream<Path> inputs =
        spec.args().stream().filter(arg -> !outputs.contains(arg)).flatMap(Subcommand::paths);
    Outputs.checkFiles(outputs.stream().flatMap(Subcommand::paths).toList(), inputs.toList());
  }

  private static Stream<Path> paths(ArgSpec arg) {
    Object value = arg.getValue();
    Stream<?> values =
        value instanceof Collection<?> several ? several.stream() : Stream.ofNullable(value);
    return values.filter(Path.class::isInstance).map(Path.class::cast);
  }

  /** Carries a run out, and shows its progress on {@link #err}. */
  final Run.Summary measure(Run run) {
    try (ProgressView progress = new ProgressView(run.plan(), run.folder(), err())) {
      return run.execute(cli().rounds, progress);
    }
  }

  /** Sentences go with a table for the terminal, and stay out of any other format. */
  final PrintWriter prose(TableFormat format) {
    return format == TableFormat.TABLE ? out() : err();
  }
}
