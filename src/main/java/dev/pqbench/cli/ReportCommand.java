package dev.pqbench.cli;

import dev.pqbench.app.Reports;
import dev.pqbench.compare.Baseline;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pqbench report}. */
@Command(
    name = "report",
    description = "Writes a whole report: findings, environment, method, tables and charts.")
final class ReportCommand extends Subcommand {
  @Mixin private InputOptions input = new InputOptions();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "NAME.html for one self-contained page, or NAME.md with images in NAME-images.")
  @SuppressWarnings("NullAway.Init")
  private Path out;

  @Override
  public Integer call() {
    checkOutputs("--out");
    Reports.requireUsable(out);
    Reports.write(input.open(err()), Baseline.CLASSICAL, out);
    say("Wrote " + out);
    return Cli.DONE;
  }
}
