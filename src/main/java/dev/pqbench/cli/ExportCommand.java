package dev.pqbench.cli;

import dev.pqbench.app.Verification;
import dev.pqbench.plan.Check;
import dev.pqbench.report.check.CheckTables;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pqbench export}. */
@Command(
    name = "export",
    description =
        "Writes throwaway keys, a payload, its ciphertext or signature, the verdict and a size table.")
final class ExportCommand extends CheckCommand {

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder.")
  private Path out = Path.of("");

  @Override
  public Integer call() {
    List<Check> checks =
        Verification.export(
            algorithms(), platforms.platforms(), out, name -> err().println("exporting " + name));
    err().println("Saved in " + out);
    return print(checks, CheckTables.of(checks, output.format()));
  }
}
