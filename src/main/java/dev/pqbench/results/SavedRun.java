package dev.pqbench.results;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/**
 * What {@code run.json} holds: enough to show a run and to resume it.
 *
 * @param cases the planned cases that have begun
 */
public record SavedRun(RunInfo info, List<Progress> cases) {

  /**
   * How far one planned case has come.
   *
   * @param planned its position in the plan's cases
   * @param finished false while rounds are missing; the row then only carries the forks so far
   */
  public record Progress(int planned, boolean finished, Row row) {}

  /** The finished rows, in the plan's order. */
  public List<Row> rows() {
    return cases.stream()
        .filter(Progress::finished)
        .sorted(Comparator.comparingInt(Progress::planned))
        .map(Progress::row)
        .toList();
  }

  /** The finished rows, under the name of the run's folder. */
  public ResultSet resultsIn(Path folder) {
    String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    return new ResultSet(name, rows(), info, List.of());
  }
}
