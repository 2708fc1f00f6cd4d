package dev.pqbench.cli;

import dev.pqbench.app.Inventories;
import dev.pqbench.app.KeyFiles;
import dev.pqbench.app.Outputs;
import dev.pqbench.app.Runs;
import dev.pqbench.app.WatchedCommand;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.FileNames;
import dev.pqbench.common.HomeFolder;
import dev.pqbench.report.document.MarkdownReport;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.studies.advice.AdvicePart;
import dev.pqbench.studies.advice.AdviceText;
import dev.pqbench.studies.inventory.InventoryReport;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pqbench inventory}. */
@Command(
    name = "inventory",
    description = "Finds which cryptography a Java service uses, how often, and what replaces it.",
    customSynopsis = "pqbench inventory [OPTIONS] [FILE...] [-- COMMAND...]",
    sortOptions = false)
final class InventoryCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      description = {
        "The agent's files or a folder of them, keystores, and PEM certificates. A keystore's password comes from PQBENCH_STOREPASS, or a prompt.",
        "After --, the command that starts the service. It is counted until it ends, or until Ctrl-C."
      })
  private List<String> words = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Also write a new service file for `capacity`, such as app.service.")
  private @Nullable Path out;

  @Option(
      names = "--cbom",
      paramLabel = "FILE",
      description = "Also write a CycloneDX bill of materials, in JSON.")
  private @Nullable Path cbom;

  @Option(
      names = "--results",
      paramLabel = "DIR",
      description = "Where a command's counts get their folder (default: `Benchmark Results`).")
  private Path parent = Runs.DEFAULT_FOLDER;

  @Mixin private FormatOption format = new FormatOption();

  @Override
  public Integer call() {
    List<String> typed = spec.root().commandLine().getParseResult().originalArgs();
    List<String> command =
        typed.contains("--") ? typed.subList(typed.indexOf("--") + 1, typed.size()) : List.of();
    List<Path> files =
        words.subList(0, words.size() - command.size()).stream()
            .map(word -> FileNames.parse(HomeFolder.expand(word)))
            .toList();
    if (words.isEmpty()) {
      throw new BadInputException(
          "give the command that starts your service, as in `pqbench inventory -- java -jar app.jar`, or a keystore. Or start the service with -javaagent:%s=app.inventory, and give that file",
          WatchedCommand.agent());
    }
    Stream<Path> named = command.stream().map(File::new).filter(File::isFile).map(File::toPath);
    Outputs.checkFiles(
        Stream.concat(Stream.ofNullable(out), Stream.ofNullable(cbom)).toList(),
        Stream.concat(files.stream(), named).toList());
    if (out != null && Files.exists(out)) {
      throw new BadInputException(
          "%s is there already, and may have your edits. Name another file, or remove it", out);
    }
    Inventories inventories = new Inventories(KeyFiles.prompting()).add(files);
    if (command.isEmpty()) {
      report(inventories);
      return Cli.DONE;
    }
    say("Counting until the command ends, or until Ctrl-C. Put the service under its usual load.");
    WatchedCommand service =
        WatchedCommand.start(command, parent, format.format() == TableFormat.TABLE ? null : err());
    try (InterruptHook unused = new InterruptHook(service::stop, Duration.ofSeconds(30))) {
      int status = service.await();
      if (status != 0) {
        say("The command ended with status " + status + ".");
        if (!service.hasCounts()) {
          return Cli.FAILED;
        }
      }
      try {
        inventories.add(service.recordings());
        say("The counts are saved in " + service.folder());
        report(inventories);
      } catch (BadInputException e) {
        // After Ctrl-C the JVM ends with the hook, before anyone else could print this.
        say("pqbench: " + e.getMessage());
        return Cli.BAD_USAGE;
      }
      return status == 0 ? Cli.DONE : Cli.FAILED;
    }
  }

  private void report(Inventories inventories) {
    InventoryReport report = new InventoryReport(inventories.inventory());
    switch (format.format()) {
      case TABLE -> out().write("\n" + AdviceText.terminal(List.of(report.part())));
      case MD -> out().write(MarkdownReport.fragment(AdvicePart.blocks(List.of(report.part()))));
      default -> {
        format.print(report.data(), out());
        say(report.answer());
        report.notes().forEach(this::say);
      }
    }
    out().flush();
    if (cbom != null) {
      inventories.saveCbom(cbom);
      say("Saved " + cbom);
    }
    if (out != null) {
      inventories.saveService(out);
      say("Saved %s. `pqbench capacity` makes a plan of it.".formatted(out));
    }
  }
}
