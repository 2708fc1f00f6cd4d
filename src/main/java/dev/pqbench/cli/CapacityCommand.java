package dev.pqbench.cli;

import dev.pqbench.app.CapacityStudy;
import dev.pqbench.app.Inventories;
import dev.pqbench.app.KeyFiles;
import dev.pqbench.app.ResultFiles;
import dev.pqbench.app.Run;
import dev.pqbench.app.Runs;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Units;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Request;
import dev.pqbench.results.ResultFile;
import dev.pqbench.studies.capacity.Capacity;
import dev.pqbench.studies.capacity.CapacityPage;
import dev.pqbench.studies.capacity.Service;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pqbench capacity}. */
@Command(
    name = "capacity",
    description = "Measures what a service needs, and plans its migration on one page.",
    sortOptions = false)
final class CapacityCommand extends Subcommand {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "SERVICE",
      description = "The file that describes the service.")
  private @Nullable Path file;

  @Parameters(
      index = "1..*",
      paramLabel = "RESULTS",
      description = "Runs or result files to use, beside those that earlier calls have saved.")
  private List<Path> results = new ArrayList<>();

  @Option(names = "--example", description = "Print a service file to start from, and stop.")
  private boolean example;

  @Mixin private PolicyOption policy = new PolicyOption();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Also save the page; the name ends in .html, .md or .txt.")
  private @Nullable Path out;

  @Option(
      names = "--results",
      paramLabel = "DIR",
      description =
          "Where its runs are saved and found again; the default is under `Benchmark Results`.")
  private @Nullable Path folder;

  @Option(
      names = "--effort",
      paramLabel = "EFFORT",
      description = "As for run (default: standard, with 3 forks).")
  private Effort effort = Effort.STANDARD;

  @Option(
      names = "--dry-run",
      description = "Measure nothing, and print the commands for what is missing.")
  private boolean dryRun;

  @Override
  public Integer call() {
    if (example) {
      out().write(CapacityStudy.example());
      return Cli.DONE;
    }
    CapacityStudy study = study();
    boolean failed = false;
    Capacity before = study.assess();
    announce(before.requests());
    List<Request> missing = dryRun ? List.of() : before.requests();
    for (int at = 0; at < missing.size(); at++) {
      say("Run %s of %s.".formatted(at + 1, missing.size()));
      Run run = Runs.start(missing.get(at), null, study.folder());
      try (InterruptHook unused = new InterruptHook(run::stop)) {
        Run.Summary summary = measure(run);
        if (summary.stopped()) {
          say("Stopped. What has finished is saved, and the same command goes on from there.");
          return Cli.INTERRUPTED;
        }
        failed |= summary.anyFailed();
        say("Saved in " + summary.folder());
      }
    }
    out().write((missing.isEmpty() ? new CapacityPage(before) : study.page()).terminal());
    if (out != null) {
      study.save(out);
      say("Saved " + out);
    }
    return failed ? Cli.FAILED : Cli.DONE;
  }

  /** Mistakes that need no measuring come first. */
  private CapacityStudy study() {
    if (file == null) {
      throw new BadInputException(
          "name a service file. `pqbench capacity --example > my.service` writes one to start from");
    }
    Service read = read(file);
    Service service = Optional.ofNullable(policy.policy()).map(read::with).orElse(read);
    Optional.ofNullable(out).ifPresent(CapacityStudy::writer);
    checkOutputs("--out");
    List<ResultFile> given =
        results.isEmpty() ? List.of() : ResultFiles.open(results, ReadOptions.DEFAULT);
    InputOptions.printWarnings(given, err());
    return new CapacityStudy(
        service,
        folder != null ? folder : CapacityStudy.folderOf(service, Runs.DEFAULT_FOLDER),
        given,
        effort);
  }

  private static Service read(Path file) {
    try {
      return CapacityStudy.parse(
          file.toString(), CapacityStudy.text(file), file.resolveSibling(""), KeyFiles.prompting());
    } catch (BadInputException mistake) {
      if (Files.isRegularFile(file) && Inventories.reads(file)) {
        throw new BadInputException(
            "%s is no service file. `pqbench inventory %1$s --out app.service` writes one from it",
            file);
      }
      throw mistake;
    }
  }

  private void announce(List<Request> missing) {
    List<Plan> plans = missing.stream().map(Runs::plan).toList();
    if (!dryRun) {
      plans.forEach(Runs::check);
    }
    if (!plans.isEmpty()) {
      say(
          "%s %s in %s; estimated time %s."
              .formatted(
                  dryRun ? "Without --dry-run it would measure" : "Measuring",
                  Units.count(plans.stream().mapToInt(plan -> plan.cases().size()).sum(), "case"),
                  Units.count(plans.size(), "run"),
                  Units.duration(
                      plans.stream().map(Runs::estimate).reduce(Duration.ZERO, Duration::plus))));
    }
  }
}
