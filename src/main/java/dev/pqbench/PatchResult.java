package dev.pqbench;

import dev.pqbench.app.EmbeddedRun;
import dev.pqbench.compare.Comparison;
import dev.pqbench.plan.Gate;
import dev.pqbench.report.comparison.ChangeSummary;
import dev.pqbench.report.comparison.ComparisonTables;
import dev.pqbench.results.CaseKey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What {@link PqBench#run} has measured. An assertion goes on measuring until it can decide, so the
 * builds must stay where they are. Its intervals allow for that.
 *
 * <p>An assertion throws an {@link AssertionError} whose first line is the outcome and its cause,
 * such as "Failed: countWords takes 4.3 times as long; 63 µs more under Text.tidy." It also throws
 * if a benchmark fails or is gone, and if the time ends before it can decide. An interrupt ends it
 * as it ends {@link PqBench#run}.
 *
 * <p>Use an instance from one thread at a time.
 */
public final class PatchResult {
  private final EmbeddedRun run;
  private ChangeSummary summary;

  PatchResult(EmbeddedRun run) {
    this.run = run;
    summary = LibraryWords.around(run::start);
  }

  /**
   * Passes only if each benchmark is shown to be slower by no more than a share. Being faster
   * passes.
   *
   * @param share 0.03 for 3%
   */
  public void assertWithin(double share) {
    require(Gate.Demand.SHOWN_WITHIN, share);
  }

  /**
   * Fails only where a slowdown is shown, and its estimate is over a share. So it passes a
   * benchmark that is too noisy to rule one out, once the time is over.
   *
   * @param share 0.03 for 3%
   */
  public void assertNotSlower(double share) {
    require(Gate.Demand.NOT_SLOWER, share);
  }

  /**
   * Passes only if each benchmark is shown to save a share of its time.
   *
   * @param share 0.5 for twice as fast
   */
  public void assertFaster(double share) {
    require(Gate.Demand.SHOWN_FASTER, share);
  }

  /**
   * The figures as they stand.
   *
   * @return one for each benchmark that both builds have run
   */
  public List<BenchmarkRatio> ratios() {
    return summary.compared().comparisons().stream()
        .filter(one -> one.ratio() != null)
        .map(PatchResult::ratio)
        .toList();
  }

  /**
   * The outcome as it stands, with that of the last assertion.
   *
   * @return Markdown that can be posted as it is
   */
  public String toMarkdown() {
    return summary.markdown(ComparisonTables.readable(summary.compared()));
  }

  /**
   * Where it is saved.
   *
   * @return the run's folder; empty without {@link PqBench#saveUnder}
   */
  public Optional<Path> folder() {
    return run.folder();
  }

  private void require(Gate.Demand demand, double share) {
    if (!(share >= 0 && share < 1)) {
      throw new IllegalArgumentException(
          "Give a share from 0 to below 1, such as 0.03 for 3%, not " + share + ".");
    }
    summary = LibraryWords.around(() -> run.decide(new Gate(demand, share)));
    Gate.Decision decision = summary.compared().decision(summary.gates());
    if (decision != Gate.Decision.PASSED) {
      List<String> lines = new ArrayList<>(summary.lines());
      run.warnings().forEach(warning -> lines.add("Warning: " + LibraryWords.of(warning)));
      if (decision == Gate.Decision.UNDECIDED) {
        lines.add("Allow more time with maxTime(), or a larger share, or use a quieter machine.");
      }
      folder().ifPresent(path -> lines.add("Saved in " + path));
      throw new AssertionError(String.join("\n", lines));
    }
  }

  private static BenchmarkRatio ratio(Comparison one) {
    CaseKey what = one.row().what();
    return new BenchmarkRatio(
        what.algorithm() + "." + what.operation(),
        Map.copyOf(what.params()),
        Objects.requireNonNull(one.baseline().timing().meanNs()),
        Objects.requireNonNull(one.row().timing().meanNs()),
        Objects.requireNonNull(one.ratio()),
        Objects.requireNonNullElse(one.low(), 0.0),
        Objects.requireNonNullElse(one.high(), Double.POSITIVE_INFINITY));
  }
}
