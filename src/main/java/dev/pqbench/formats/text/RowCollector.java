package dev.pqbench.formats.text;

import dev.pqbench.common.Message;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a reader has found so far. */
public final class RowCollector {
  public final List<Row> rows = new ArrayList<>();
  public final Set<Message> warnings = new LinkedHashSet<>();
  private final Map<Object, Object> shared = new HashMap<>();
  private final Set<String> kindsLeftOut = new HashSet<>();

  /** By table, source and number of planned cases: how many rows there are of that run. */
  private final Map<Run, Integer> rowsOfRuns = new LinkedHashMap<>();

  private int tables;
  private @Nullable Message shortfall;

  private record Run(int table, String source, int plannedCases) {}

  /** The rows that follow are of other runs than those so far, as in files that were joined. */
  public void startTable() {
    tables++;
  }

  /** Counts a row towards its run, if it says how many cases that run planned. */
  public void count(String source, Outcome outcome) {
    Integer plannedCases = outcome.plannedCases();
    if (plannedCases != null) {
      rowsOfRuns.merge(new Run(tables, source, plannedCases), 1, Integer::sum);
    }
    if (outcome.status() == Status.ROUGH) {
      lacks(
          Message.text(
              "some of its rows are rough, as its run had more rounds to do; resume the run"));
    }
  }

  /** Says that cases were planned and have not finished. */
  public void lacks(@Nullable Message cases) {
    shortfall = cases;
  }

  /** Which planned cases have not finished; null if none is known to be missing. */
  public @Nullable Message shortfall() {
    return rowsOfRuns.entrySet().stream()
        .filter(run -> run.getValue() < run.getKey().plannedCases())
        .findFirst()
        .map(
            run ->
                Message.of(
                    "it has only %s of the %s cases that its run planned; unless they were filtered out, resume the run or merge its shards",
                    run.getValue(), run.getKey().plannedCases()))
        .orElse(shortfall);
  }

  public void warn(String text) {
    warnings.add(Message.text(text));
  }

  /** Warns of the first line of each kind that gave no row. */
  public void leftOut(String kind, String example) {
    if (kindsLeftOut.add(kind)) {
      warn("left out " + kind + ", such as " + FileText.quote(example));
    }
  }

  /** One object for equal values: large files repeat the same few names, places and sizes. */
  @SuppressWarnings("unchecked") // equal objects are interchangeable
  public <T> T share(T value) {
    return (T) shared.computeIfAbsent(value, first -> first);
  }
}
