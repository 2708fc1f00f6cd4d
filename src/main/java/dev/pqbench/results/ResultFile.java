package dev.pqbench.results;

import dev.pqbench.common.Message;
import dev.pqbench.plan.Plan;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one file or run folder.
 *
 * @param name what to call it in legends and tables
 * @param rows for our own runs, in the order in which the user named things: baselines come first
 * @param run what pqbench recorded about the run; null for another tool's file, or a CSV by itself
 * @param doubts what the file's reader left out or assumed
 * @param shortfall which planned cases the file lacks, and the remedy; null if none is known to be
 *     missing. Rows that a filter drops do not count.
 * @param shortName for where there is little room: the run's label, or the folder of a results.csv
 * @param profiles by {@link #key}, the start of the path of each row's profiles
 * @param baselines by {@link #key}, the key of the baseline that the plan gave each row
 * @param hidden the rows that a user's filter has taken out of {@code rows}
 */
public record ResultFile(
    String name,
    List<Row> rows,
    @Nullable RunInfo run,
    List<Message> doubts,
    @Nullable Message shortfall,
    String shortName,
    Map<List<Object>, Path> profiles,
    Map<List<Object>, List<Object>> baselines,
    List<Row> hidden) {

  /** Rows of which nothing else is known. */
  public static ResultFile of(String name, List<Row> rows) {
    return new ResultFile(name, rows, null, List.of(), null, name, Map.of(), Map.of(), List.of());
  }

  /** The rows that a plan has so far, by the positions of their cases. */
  public static ResultFile of(String name, Plan plan, SortedMap<Integer, Row> rows) {
    return new ResultFile(
        name,
        List.copyOf(rows.values()),
        null,
        List.of(),
        null,
        name,
        Map.of(),
        baselines(plan, rows),
        List.of());
  }

  static Map<List<Object>, List<Object>> baselines(Plan plan, Map<Integer, Row> rows) {
    Map<List<Object>, List<Object>> baselines = new HashMap<>();
    rows.forEach(
        (index, row) -> {
          Row baseline = rows.get(plan.baselines().getOrDefault(index, -1));
          if (baseline != null) {
            baselines.put(key(row), key(baseline));
          }
        });
    return baselines;
  }

  /** Whether its run looked at its ratios to decide when to stop. */
  public boolean stoppedOnGates() {
    return run != null && run.plan().request().protocol().stopsOnGates();
  }

  /** What a user of these rows should know, the most important first. */
  public List<Message> warnings() {
    return Stream.concat(Stream.ofNullable(shortfall), doubts.stream()).toList();
  }

  /** A sentence for each of the files that lacks planned cases. */
  public static List<Message> shortfalls(List<ResultFile> files) {
    return files.stream()
        .filter(file -> file.shortfall() != null)
        .map(file -> Message.of("%s is incomplete: %s.", file.name(), file.shortfall()))
        .toList();
  }

  /** The rows of some files, in their order. */
  public static Stream<Row> rowsOf(List<ResultFile> files) {
    return files.stream().flatMap(file -> file.rows().stream());
  }

  /** The file of this very row. Another may have an equal one. */
  @SuppressWarnings("ReferenceEquality")
  public static Optional<ResultFile> holding(List<ResultFile> files, Row row) {
    return files.stream()
        .filter(file -> file.rows.stream().anyMatch(own -> own == row))
        .findFirst();
  }

  /** What tells a row from the others of its run. */
  public static List<Object> key(Row row) {
    return List.of(row.what(), row.where());
  }

  /** The same file with only some of its rows. */
  public ResultFile keeping(Predicate<Row> wanted) {
    return with(rows.stream().filter(wanted).toList(), doubts);
  }

  /** As {@link #keeping}, for a user's filter: the other rows still count as measured. */
  public ResultFile filtered(Predicate<Row> wanted) {
    return new ResultFile(
        name,
        rows.stream().filter(wanted).toList(),
        run,
        doubts,
        shortfall,
        shortName,
        profiles,
        baselines,
        Stream.concat(hidden.stream(), rows.stream().filter(wanted.negate())).toList());
  }

  public ResultFile with(List<Row> otherRows, List<Message> otherDoubts) {
    return new ResultFile(
        name, otherRows, run, otherDoubts, shortfall, shortName, profiles, baselines, hidden);
  }

  /** The same file with this shortfall, unless it has one. */
  public ResultFile lacking(Message cases) {
    return new ResultFile(
        name,
        rows,
        run,
        doubts,
        Objects.requireNonNullElse(shortfall, cases),
        shortName,
        profiles,
        baselines,
        hidden);
  }

  public ResultFile withProfiles(Map<List<Object>, Path> stems) {
    return new ResultFile(name, rows, run, doubts, shortfall, shortName, stems, baselines, hidden);
  }

  public ResultFile named(String other, String otherShortName) {
    return new ResultFile(
        other, rows, run, doubts, shortfall, otherShortName, profiles, baselines, hidden);
  }

  /** The same file, with its rows marked so that nothing is corrected for the machine's speed. */
  public ResultFile ignoringReference() {
    return with(rows.stream().map(Row::ignoringReference).toList(), doubts);
  }
}
