package dev.pqbench.cli;

import dev.pqbench.app.Runs;
import dev.pqbench.app.Tables;
import dev.pqbench.plan.Preset;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code pqbench presets}. */
@Command(name = "presets", description = "Lists the presets, or prints one as a plan file to edit.")
final class PresetsCommand implements Callable<Integer> {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "The preset to print.")
  private @Nullable Preset preset;

  @Mixin private FormatOption output = new FormatOption();

  @Spec private CommandSpec spec;

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    if (preset == null) {
      Tables.print(Runs.presets(), output.format(), out);
    } else {
      out.print(preset.text());
    }
    return Cli.DONE;
  }
}
