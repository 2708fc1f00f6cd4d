package dev.pqbench.testing;

import dev.pqbench.app.options.PlanFile;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Planner;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import java.util.List;

/** Plans from the options of {@code run}. */
public final class Plans {
  /** Saves a third of the CPU time of a short-lived checker or fork. */
  public static final String C1_ONLY = "--jvm-arg=-XX:TieredStopAtLevel=1";

  private Plans() {}

  /** Memory sets no limit to its groups. */
  public static Plan of(String options) {
    return of(options, Long.MAX_VALUE);
  }

  public static Plan of(String options, long memoryBytes) {
    return Planner.plan(PlanFile.parse("test", options).request(List.of()), memoryBytes);
  }

  /** A run of this plan that has measured nothing yet. */
  public static SavedRun unstarted(Plan plan, RunInfo.Machine machine) {
    RunInfo info = new RunInfo("", "", "", plan, machine, List.of(), List.of(), List.of(), null);
    return new SavedRun(info, List.of());
  }
}
