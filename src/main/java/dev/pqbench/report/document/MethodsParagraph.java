package dev.pqbench.report.document;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.plan.KeyUse;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.report.Words;
import dev.pqbench.report.rows.MachineNotes;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Iteration;
import dev.pqbench.results.JvmSettings;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.Status;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** How results were measured, in sentences for a paper, from what the run recorded. */
public final class MethodsParagraph {
  private static final int MOST_NAMED = 6;

  private MethodsParagraph() {}

  public static String of(ResultFile file) {
    RunInfo run = file.run();
    if (run == null) {
      throw new BadInputException(
          file.name()
              + " does not record how it was measured. Name the run's folder, or its run.json.");
    }
    List<Row> rows =
        file.rows().stream().filter(row -> row.outcome().status().hasFigures()).toList();
    return rows.isEmpty()
        ? "No case has a figure."
        : Names.join(
            " ",
            subject(run, rows),
            file.shortfall() == null
                ? ""
                : "Not all of the planned cases and rounds were measured.",
            settings(run, rows),
            checks(rows),
            protocol(run.plan(), rows),
            scheduling(rows),
            statistics(rows));
  }

  private static String subject(RunInfo run, List<Row> rows) {
    List<RunInfo.Machine> machines =
        run.shards() == null
            ? List.of(run.machine())
            : run.shards().stream().map(RunInfo.Part::machine).toList();
    return "We measured %s with pqbench %s, which uses JMH, on %s. They ran on %s, with %s."
        .formatted(
            named(rows, Dimension.ALGORITHM::of),
            run.pqbench(),
            named(
                machines,
                one ->
                    "%s with %s and %s of memory, under %s"
                        .formatted(
                            one.cpu(),
                            Units.count(one.cores(), "core"),
                            Units.bytes((double) one.memoryBytes()),
                            one.os())),
            named(rows, row -> "the JVM " + row.where().jvm()),
            named(rows, row -> "the provider " + row.where().providerAndVersion()));
  }

  private static String settings(RunInfo run, List<Row> rows) {
    List<String> chosen = JvmSettings.inWords(rows.stream());
    long foreground = run.jvms().stream().filter(jvm -> jvm.flags().contains("-Xbatch")).count();
    return Names.join(
        " ",
        chosen.isEmpty() ? "" : "The JVMs used " + named(chosen, words -> words) + ".",
        foreground == 0
            ? "They compiled in the background, as HotSpot does by default."
            : (foreground == run.jvms().size() ? "They" : "Some of them")
                + " compiled in the foreground (-Xbatch), so that the forks of a round get like code.");
  }

  /** What was done against other work on the machine. */
  private static String scheduling(List<Row> rows) {
    List<ForkResult> forks = rows.stream().flatMap(row -> row.forks().stream()).toList();
    long pinned = forks.stream().filter(fork -> fork.core() != null).count();
    return Names.join(
        " ",
        pinned == 0
            ? "No fork was recorded as pinned to a core."
            : pinned == forks.size()
                ? "Each fork's measuring thread was pinned to one core."
                : "In %s of %s forks the measuring thread was pinned to one core."
                    .formatted(pinned, forks.size()),
        MachineNotes.disturbance(
                rows,
                "In %s of %s turns the measuring thread waited for its core. The wait was taken out, and was up to %s of a case's clocked time.")
            .orElse("No waiting for a core was taken out of the times."));
  }

  private static String checks(List<Row> rows) {
    return rows.stream().allMatch(row -> row.glossary().checksResults())
        ? "Each case was checked for correctness before it was timed."
        : "The benchmarks' results were not checked.";
  }

  private static String protocol(Plan plan, List<Row> rows) {
    Request.Protocol protocol = plan.request().protocol();
    List<ForkResult> forks = rows.stream().flatMap(row -> row.forks().stream()).toList();
    String warmup = range(forks, fork -> fork.warmup().size());
    long apart =
        plan.groups().stream()
            .filter(group -> group.apart() != null)
            .flatMap(group -> group.cases().stream())
            .distinct()
            .count();
    return Names.join(
        " ",
        "Each case ran in JVMs of its own, called forks (%s a case)."
            .formatted(range(rows, row -> row.forks().size())),
        protocol.mode() == TimingMode.COLD
            ? "A fork timed its first call, with no warm-up."
            : "A fork %s, and then timed %s calls."
                .formatted(
                    warmup.isEmpty()
                        ? "did not warm up"
                        : "warmed up for " + warmup + " iterations",
                    range(
                        forks, fork -> fork.measured().stream().mapToLong(Iteration::calls).sum())),
        rows.stream().anyMatch(row -> row.what().keyUse() == KeyUse.FRESH)
            ? "Keys were decoded in each call."
            : "",
        protocol.interleave() && apart < plan.cases().size()
            ? "Cases took turns in groups, one running at a time, so that drift of the machine cancels in the ratios within a group."
            : "Cases ran one after the other.",
        apart == 0
            ? ""
            : Units.count(apart, "case")
                + " whose forks disturbed each other took no turns, and had one fork alive at a time.",
        forks.stream().anyMatch(fork -> fork.reference() != null)
            ? "Fixed reference work ran between the turns. Ratios between groups are corrected with it for the machine's speed."
            : "");
  }

  private static String statistics(List<Row> rows) {
    long warned = rows.stream().filter(row -> row.outcome().status() == Status.UNSTEADY).count();
    return Names.join(
        " ",
        "A time is the mean of its forks' means.",
        rows.stream().anyMatch(row -> row.timing().ciLowNs() != null)
            ? "Its 95% interval is Student's, from one value for each fork."
            : "The times have no intervals.",
        warned == 0 ? "" : "In " + Units.count(warned, "case") + " the time did not settle.",
        rows.stream().anyMatch(Row::fromSmokeRun)
            ? "This was a smoke run, whose figures are not for quoting."
            : "");
  }

  private static <T> String named(List<T> items, Function<T, String> name) {
    List<String> names = items.stream().map(name).distinct().toList();
    return names.size() <= MOST_NAMED ? Words.list(names) : Names.some(names, MOST_NAMED);
  }

  /** Such as "3 to 12"; empty where every count is 0. */
  static <T> String range(List<T> items, ToLongFunction<T> count) {
    LongSummaryStatistics all = items.stream().mapToLong(count).summaryStatistics();
    if (all.getMax() <= 0) {
      return "";
    }
    String form = all.getMin() == all.getMax() ? "%,d" : "%,d to %,d";
    return String.format(Locale.ROOT, form, all.getMin(), all.getMax());
  }
}
