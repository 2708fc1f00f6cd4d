package dev.pqbench.cli;

import dev.pqbench.app.Runs;
import dev.pqbench.app.Verification;
import dev.pqbench.app.options.PlatformOptions;
import dev.pqbench.common.Message;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Selection;
import dev.pqbench.report.check.AlgorithmTable;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pqbench list}. */
@Command(
    name = "list",
    description =
        "Lists algorithms with their category, standing, sizes, and the providers that run them here; or the benchmarks in a JMH jar.")
final class ListCommand extends Subcommand {

  @Parameters(
      paramLabel = "ALG",
      description = "Sets or families; the default is every one. With --jmh, patterns.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--jmh",
      paramLabel = "[NAME=]JAR",
      description = "List the benchmarks in this jar or class path, as JMH's -l does. Repeatable.")
  private List<String> jmhJars = new ArrayList<>();

  @Mixin private PlatformOptions platforms = new PlatformOptions();
  @Mixin private FormatOption format = new FormatOption();

  @Override
  public Integer call() {
    if (!jmhJars.isEmpty()) {
      format.print(Runs.benchmarks(jmhJars, names, Message::toString), out());
      return Cli.DONE;
    }
    Selection selection =
        names.isEmpty()
            ? new Selection(Catalog.algorithms(), List.of())
            : Catalog.select(names, true);
    selection.notes().forEach(err()::println);
    List<AlgorithmTable.Probe> probes =
        Verification.probe(
            selection.algorithms(), platforms.platforms(Verification.providersHere()));
    format.print(AlgorithmTable.of(selection.algorithms(), probes, format.format()), out());
    return Cli.DONE;
  }
}
