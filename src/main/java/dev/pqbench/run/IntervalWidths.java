package dev.pqbench.run;

import dev.pqbench.plan.Gate;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.List;

/** How wide the intervals are that a run would print for some rows. */
public interface IntervalWidths {
  /**
   * The interval of a ratio, or of the time of a row that has nothing to compare with.
   *
   * @param baseline for a time, the row again
   * @param reach how far the farther end lies from the estimate, as a share of it; infinite where
   *     there are too few forks for an interval
   * @param undecided whether the ratio's verdict is close or open, so that more rounds could change
   *     it
   */
  record Width(Row row, Row baseline, double reach, boolean undecided) {}

  /** The rows all have figures, and each is in at least one of the widths. */
  List<Width> of(ResultFile results);

  /** A ratio that needs about so many more rounds before a gate looks at it again. */
  record Open(Width width, int rounds) {}

  /**
   * The ratios that are next in line for these gates; none once they are decided. The rows include
   * those without figures.
   */
  List<Open> openFor(List<Gate> gates, ResultFile results);
}
