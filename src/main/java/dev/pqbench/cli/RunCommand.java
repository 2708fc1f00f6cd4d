package dev.pqbench.cli;

import dev.pqbench.app.Comparisons;
import dev.pqbench.app.Run;
import dev.pqbench.app.Runs;
import dev.pqbench.app.options.PlanFile;
import dev.pqbench.app.options.RequestOptions;
import dev.pqbench.common.AtomicFile;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Units;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.plan.Gate;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Preset;
import dev.pqbench.plan.RepeatCommand;
import dev.pqbench.plan.Request;
import dev.pqbench.report.comparison.ChangeSummary;
import dev.pqbench.report.plan.PlanTables;
import dev.pqbench.report.rows.ExactResults;
import dev.pqbench.report.rows.ReadableResults;
import dev.pqbench.report.table.Escape;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.results.ResultFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** {@code pqbench run}. */
@Command(name = "run", description = "Checks, measures, saves and prints the results.")
final class RunCommand extends Subcommand {
  private static final Set<String> GO_WITH_RESUME =
      Set.of(
          "--resume",
          "--format",
          "--forks",
          "--precision",
          "--max-time",
          "--jvm-arg",
          "--explain",
          "--fail-if-slower",
          "--fail-unless-within",
          "--fail-unless-faster");

  @Mixin private RequestOptions options = new RequestOptions();

  @Option(
      names = "--preset",
      paramLabel = "NAME",
      description =
          "A study that comes with pqbench; `presets` lists them. Other options override it.")
  private @Nullable Preset preset;

  @Option(
      names = "--plan",
      paramLabel = "FILE",
      description = "A file of these same arguments. Other options override it.")
  private @Nullable Path plan;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The run's folder; the default is a new one under `Benchmark Results`.")
  private @Nullable Path out;

  @Option(
      names = "--out-under",
      paramLabel = "DIR",
      description = "Make the run's folder under this one, with a new name each time.")
  private @Nullable Path outUnder;

  @Option(names = "--dry-run", description = "Print the cases and an estimated time, and stop.")
  private boolean dryRun;

  @Option(
      names = "--resume",
      paramLabel = "DIR",
      description =
          "Do what is missing of a run. With --precision, a gate or a higher --forks, extend it.")
  private @Nullable Path resume;

  @Mixin private ExplainOption explain = new ExplainOption();

  @Mixin private FormatOption format = new FormatOption();

  @Override
  public Integer call() {
    if (resume != null) {
      refuseOtherOptions();
      Run run = Runs.resume(resume, options.extension(), options.jvmArgs());
      say("Resuming " + RepeatCommand.text(run.plan().request()));
      return execute(run);
    }
    if (preset != null && plan != null) {
      throw new BadInputException("--preset and --plan each name a whole plan: give one");
    }
    if (preset != null) {
      PlanFile.of(preset).complete(spec, new RunCommand());
    } else if (plan != null) {
      PlanFile.read(plan).complete(spec, new RunCommand());
    }
    if (out != null && outUnder != null) {
      throw new BadInputException(
          "--out names the run's folder, and --out-under the one above it: give one");
    }
    Request request = options.request();
    Plan planned = Runs.plan(request);
    planned.notes().forEach(err()::println);
    int cases = planned.cases().size();
    String size =
        "%s; estimated time %s."
                .formatted(Units.count(cases, "case"), Units.duration(Runs.estimate(planned)))
            + Runs.estimateNote(planned).map(note -> " " + note).orElse("");
    if (dryRun) {
      Runs.check(planned);
      Optional.ofNullable(out).ifPresent(Runs::checkFolder);
      Optional.ofNullable(outUnder).ifPresent(AtomicFile::requireWritableFolder);
      Runs.warnings(planned).forEach(warning -> err().println("Warning: " + warning));
      format.print(PlanTables.cases(planned), out());
      prose(format.format()).println(size);
      return Cli.DONE;
    }
    Run run = Runs.start(request, out, Objects.requireNonNullElse(outUnder, Runs.DEFAULT_FOLDER));
    err().println(size);
    return execute(run);
  }

  private int execute(Run run) {
    try (InterruptHook unused = new InterruptHook(run::stop)) {
      Run.Summary summary = measure(run);
      List<ResultFile> results = List.of(summary.results());
      if (summary.stopped()) {
        // A program gets no table from a run that did not end.
        if (!summary.results().rows().isEmpty() && !format.format().forPrograms()) {
          format.print(ReadableResults.of(results), out());
          out().flush();
        }
        long rough = summary.roughCases();
        err()
            .printf(
                "Stopped, with %s of %s cases finished%s. To go on: pqbench run --resume \"%s\"%n",
                summary.results().rows().size() - rough,
                run.plan().cases().size(),
                rough == 0 ? "" : " and " + rough + " rough",
                summary.folder());
        return Cli.INTERRUPTED;
      }
      List<Gate> gates = run.plan().request().protocol().gates();
      boolean asked = explain.asked() || !gates.isEmpty();
      ComparisonOutput printer = new ComparisonOutput(this, format, new LayoutOptions());
      ChangeSummary changes =
          new ChangeSummary(
              Comparisons.within(summary.results()),
              gates,
              explain.asked() ? run.explain(summary.results(), printer::tell) : List.of());

      if (changes.isOfChange() && (asked || format.format() == TableFormat.MD)) {
        printer.print(changes, asked);
      } else {
        printRows(summary.results(), changes.compared());
      }
      Message.printed(summary.rounds().lines()).forEach(this::say);
      if (summary.rounds().roundsLeft()) {
        err()
            .printf(
                "To go on for as long again, or for another --max-time: pqbench run --resume \"%s\"%n",
                summary.folder());
      }
      err().println("Saved in " + summary.folder());
      return gates.isEmpty()
          ? (summary.anyFailed() ? Cli.FAILED : Cli.DONE)
          : printer.conclude(changes);
    }
  }

  private void printRows(ResultFile measured, ComparisonResults compared) {
    List<ResultFile> results = List.of(measured);
    format.print(
        format.format().forPrograms() ? ExactResults.of(results) : ReadableResults.of(results),
        out());
    List<String> findings = Comparisons.findings(measured, compared);
    if (!findings.isEmpty()) {
      prose(format.format()).println();
      findings.stream().map(Escape::terminal).forEach(prose(format.format())::println);
    }
    out().flush();
  }

  private void refuseOtherOptions() {
    for (ArgSpec given : spec.commandLine().getParseResult().matchedArgs()) {
      String name = given instanceof OptionSpec option ? option.longestName() : "the algorithms";
      if (!GO_WITH_RESUME.contains(name)) {
        throw new BadInputException(
            "--resume goes on with the plan that is saved in the folder, and changes only --forks, --precision, --max-time and the gates: leave out "
                + name);
      }
    }
  }
}
