package dev.pqbench.charts;

import dev.pqbench.common.Names;
import java.util.List;

/** The charts that can be drawn from results. */
public enum ChartKind {
  TIME("Time per call", "Cases ranked by mean time, with intervals; a panel per operation"),
  THROUGHPUT("Throughput", "Cases ranked by calls per second, all threads together"),
  RATIO("Time relative to the baseline", "Each case's time over its baseline's, with intervals"),
  TREND("Time over runs", "Each case from run to run, without the machine's drift, and its steps"),
  PAYLOAD("Cost against payload", "How time and MB/s go with the size of the message"),
  PARETO("Time against size", "Which are both small and fast: the Pareto front"),
  DISTRIBUTION("Distribution of times", "The spread behind each mean, as a box inside a violin"),
  TOTALS("Total time per algorithm", "Each algorithm's operations, stacked"),
  RESOURCES("Memory and CPU", "Allocation, retained heap, peak memory and processor use"),
  WARMUP("Warm-up", "The time of each iteration of each fork, from its start"),
  CORRELATION("Correlation", "A heat map of how time, memory and sizes rank together"),
  SCATTER("Pairwise scatter", "Time, memory and sizes, each against each"),
  PREDICTED(
      "Measured against predicted", "How well the forecast predicts sizes that it did not see"),
  RESIDUALS(
      "Residuals of the forecast", "By how much the forecast misses sizes that it did not see"),
  LOSS(
      "Loss of the neural forecast", "The network's error on training and held-out rows, by epoch");

  /** What a user looks for in some kinds, in the order of a menu. */
  public enum Topic {
    SPEED(TIME, THROUGHPUT, PAYLOAD, TOTALS),
    COMPARISON(RATIO, TREND),
    SIZE_AND_MEMORY(PARETO, RESOURCES, CORRELATION, SCATTER),
    STEADINESS(DISTRIBUTION, WARMUP);

    @SuppressWarnings("ImmutableEnumChecker") // Made by List.of.
    private final List<ChartKind> kinds;

    Topic(ChartKind... kinds) {
      this.kinds = List.of(kinds);
    }

    /** The diagnostics of a forecast are in none. */
    public List<ChartKind> kinds() {
      return kinds;
    }
  }

  private final String title;
  private final String description;

  ChartKind(String title, String description) {
    this.title = title;
    this.description = description;
  }

  /** The name after {@code --chart}. */
  public String id() {
    return Names.id(this);
  }

  public String title() {
    return title;
  }

  public String description() {
    return description;
  }
}
