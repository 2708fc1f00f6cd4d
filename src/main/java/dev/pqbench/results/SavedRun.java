package dev.pqbench.results;

import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.plan.Case;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code run.json} holds: enough to show a run and to resume it.
 *
 * @param cases the planned cases that have begun
 */
public record SavedRun(RunInfo info, List<Progress> cases) {
  /** Follows the statement that a run lacks cases. */
  public static final Message RESUME =
      Message.of("; if it has stopped, %s does the rest", Command.RESUME);

  private static final String ROUGH_NOTE = "more rounds are due";

  /**
   * How far one planned case has come.
   *
   * @param planned its position in the plan's cases
   * @param finished whether it has had the rounds that it needs, or a time limit has ended them;
   *     until then a row with figures is shown as rough
   * @param fingerprint identifies the CPU, the provider's jars and the pqbench that its forks ran
   *     on
   * @param retryFrom where it may have failed for an outside reason, the forks that it had by then
   * @param profiled the gc profiler's figures of each fork; the row has their means
   */
  public record Progress(
      int planned,
      boolean finished,
      Row row,
      @Nullable String fingerprint,
      @Nullable List<ForkResult> retryFrom,
      @Nullable List<Profiled> profiled) {}

  /** The secondary metrics, by name, of a case's fork in this group and round. */
  public record Profiled(int group, int round, Map<String, SecondaryMetric> figures) {}

  /** The rows so far, in the plan's order, each with what the plan says of it. */
  public List<Row> rows() {
    return withRows().map(this::rowOf).toList();
  }

  /** One of the {@link #rows}. */
  public Row rowOf(Progress progress) {
    int planned = info.plan().wholeCaseCount();
    Outcome outcome = progress.row().outcome().inRun(planned, jvmSettings(progress));
    return progress
        .row()
        .with(
            progress.finished()
                ? outcome
                : outcome.with(
                    Status.ROUGH, Names.join("; ", ROUGH_NOTE, outcome.note()), outcome.steps()));
  }

  /** The planned case of each of the {@link #rows}. */
  public List<Case> casesOfRows() {
    return info.plan().casesAt(withRows().map(Progress::planned).toList());
  }

  /** The planned case of each fork that it has. */
  public List<Case> forks() {
    return cases.stream()
        .flatMap(
            one ->
                Collections.nCopies(
                    one.row().forks().size(), info.plan().cases().get(one.planned()))
                    .stream())
        .toList();
  }

  public int finishedCount() {
    return (int) cases.stream().filter(Progress::finished).count();
  }

  public int roughCount() {
    return (int) withRows().count() - finishedCount();
  }

  /** What it lacks of its whole plan, and the remedy; null if every case has finished. */
  public @Nullable Message shortfall() {
    int own = info.plan().cases().size();
    if (finishedCount() < own) {
      int rough = roughCount();
      String finished =
          finishedCount() == 0
              ? "none of its %s cases has finished".formatted(own)
              : "only %s of its %s cases have finished".formatted(finishedCount(), own);
      String figures =
          rough == 1 ? ", and 1 has a rough figure" : ", and " + rough + " have rough figures";
      return Message.of("%s%s%s", finished, rough == 0 ? "" : figures, RESUME);
    }
    int planned = info.plan().wholeCaseCount();
    return own < planned
        ? Message.of(
            "as shard %s it has only %s of the plan's %s cases%s",
            info.plan().request().shard(),
            own,
            planned,
            Message.of("; %s joins the shards", Command.of("merge")))
        : null;
  }

  /** The rows so far, under the name of the run's folder. */
  public ResultFile resultsIn(Path folder) {
    return results(String.valueOf(folder.toAbsolutePath().normalize().getFileName()));
  }

  public ResultFile results(String name) {
    return new ResultFile(
        name, rows(), info, List.of(), shortfall(), name, Map.of(), baselines(), List.of());
  }

  /** As {@link ResultFile#baselines}. */
  public Map<List<Object>, List<Object>> baselines() {
    return ResultFile.baselines(
        info.plan(), withRows().collect(Collectors.toMap(Progress::planned, Progress::row)));
  }

  /** The collector of its forks so far in this case's JVM, with its flags; empty if it has none. */
  public String collectorOf(Case timed) {
    return cases.stream()
        .filter(
            one -> {
              Case other = info.plan().cases().get(one.planned());
              return other.jvm().equals(timed.jvm())
                  && other.benchmark().jvmArgs().equals(timed.benchmark().jvmArgs());
            })
        .flatMap(one -> Stream.ofNullable(jvmSettings(one)))
        .map(JvmSettings::collector)
        .findFirst()
        .orElse("");
  }

  /** The cases that have finished or have a figure, in the plan's order. */
  public Stream<Progress> withRows() {
    return cases.stream()
        .filter(one -> one.finished() || one.row().outcome().status().hasFigures())
        .sorted(Comparator.comparingInt(Progress::planned));
  }

  /** A row that was saved without its settings has the collector that its JVM's flags chose. */
  private @Nullable JvmSettings jvmSettings(Progress progress) {
    Row row = progress.row();
    if (row.outcome().jvmSettings() != null || !row.outcome().status().hasFigures()) {
      return row.outcome().jvmSettings();
    }
    List<String> collectors =
        info.jvms().stream()
            .filter(jvm -> jvm.name().equals(row.where().jvm()))
            .map(jvm -> JvmSettings.collectorIn(jvm.flags()))
            .distinct()
            .toList();
    return JvmSettings.of(
        collectors.size() == 1 ? collectors.get(0) : "",
        info.plan(),
        info.plan().cases().get(progress.planned()));
  }
}
