package dev.pqbench.run;

import dev.pqbench.results.ResultFile;
import java.util.List;

/** How wide the intervals are that a run would print for some rows. */
public interface IntervalWidths {
  /**
   * The interval of a ratio, or of the time of a row that has nothing to compare with.
   *
   * @param row a position in the rows
   * @param baseline the position of its baseline; for a time, that of the row again
   * @param reach how far the farther end lies from the estimate, as a share of it; infinite where
   *     there are too few forks for an interval
   */
  record Width(int row, int baseline, double reach) {}

  /** The rows all have figures, and each is in at least one of the widths. */
  List<Width> of(ResultFile results);
}
