package dev.pqbench.cli;

import dev.pqbench.app.Charts;
import dev.pqbench.charts.ImageFormat;
import dev.pqbench.charts.Theme;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.studies.shor.ShorCharts;
import dev.pqbench.studies.shor.ShorRun;
import dev.pqbench.studies.shor.ShorTables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pqbench shor}. */
@Command(
    name = "shor",
    description = "Factors small numbers by simulating Shor's quantum circuit.",
    sortOptions = false)
final class ShorCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "N",
      description = "Numbers up to 1023, such as 15 21 35 143. Above 255, each takes minutes.")
  private List<String> numbers = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Repeats the bases and outcomes of a run.")
  private @Nullable Long seed;

  @Option(
      names = "--outcomes",
      paramLabel = "FILE",
      description = "Save a chart of the outcomes' peaks, as .png, .svg or .pdf.")
  private @Nullable Path outcomes;

  @Option(
      names = "--growth",
      paramLabel = "FILE",
      description = "Save a chart of how the circuit and its simulation grow.")
  private @Nullable Path growth;

  @Mixin private FormatOption output = new FormatOption();

  @Override
  public Integer call() {
    Stream.of(outcomes, growth).filter(Objects::nonNull).forEach(ImageFormat::of);
    checkOutputs("--outcomes", "--growth");
    ShorRun run =
        ShorRun.of(
            String.join(" ", numbers),
            seed,
            outcomes != null,
            new ShorRun.Watcher(this::say, () -> false));
    run.explained().forEach(output.format() == TableFormat.TABLE ? out()::println : this::say);
    output.print(
        output.format().forPrograms() ? List.of(ShorTables.exact(run)) : ShorTables.all(run),
        out());
    if (outcomes != null) {
      Charts.save(ShorCharts.outcomes(run, Theme.LIGHT), outcomes);
      say("Saved " + outcomes);
    }
    if (growth != null) {
      Charts.save(ShorCharts.growth(run, Theme.LIGHT), growth);
      say("Saved " + growth);
    }
    return Cli.DONE;
  }
}
