package dev.pqbench.app;

import dev.pqbench.common.Option;
import dev.pqbench.common.Units;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.Verdict;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Request;
import dev.pqbench.pqc.SelfCheckPlan;
import dev.pqbench.results.ForkStatistics;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.run.PlanExecutor;
import dev.pqbench.run.RoundRunner;
import dev.pqbench.run.RunEvent;
import dev.pqbench.run.host.Host;
import dev.pqbench.stats.Interval;
import dev.pqbench.stats.Student;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds out how far figures from this machine can be trusted, by measuring known answers. */
public final class SelfCheck {
  private static final double POWER = 0.8;
  private static final double BUSY = 0.1;
  private static final double STOLEN = 0.02;
  private static final double DRIFTING = 0.05;

  private final Plan plan;
  private final PlanExecutor executor;
  private final RunInfo.Machine machine = Host.describe();
  private SavedRun state;

  /**
   * What was found.
   *
   * @param ran false if one of its cases failed
   */
  public record Outcome(List<String> sentences, boolean ran) {}

  public SelfCheck(Effort effort, @Nullable Integer forks) {
    plan = SelfCheckPlan.of(effort, forks, Request.newSeed());
    Runs.check(plan);
    state = Runs.unstarted(plan, machine);
    // The plan asks for no profiles or artifacts, so nothing is written there.
    executor = new PlanExecutor(state, Path.of(""), new PrintedWidths());
  }

  public Plan plan() {
    return plan;
  }

  /** From any thread; {@link #run} then throws {@link CancellationException}. */
  public void stop() {
    executor.cancel();
  }

  public Outcome run(Consumer<RunEvent> listener) {
    double load = Host.load();
    executor.run(machine.cpu(), RoundRunner.FORKS, listener, saved -> state = saved);
    List<Row> rows = state.rows();
    for (Row row : rows) {
      if (!row.outcome().status().hasFigures()) {
        return new Outcome(
            List.of("The check could not run: " + row.outcome().explanation()), false);
      }
    }
    Comparison twin = against(rows.get(0), rows.get(1));
    Comparison extra = against(rows.get(0), rows.get(2));
    boolean falseAlarm = twin.verdict().differs();
    List<String> sentences = new ArrayList<>();
    sentences.add(
        "SHA3-256 against itself: "
            + reading(twin)
            + (falseAlarm
                ? ". That is a false alarm, as one run in twenty may be."
                : ". No false alarm."));
    sentences.add(
        "Against %s more work: %s%s"
            .formatted(
                Units.percent(SelfCheckPlan.EXTRA_WORK),
                reading(extra),
                extra.verdict() == Verdict.SLOWER ? ". Detected." : ". Missed."));
    sentences.add(
        "With %s rounds this machine resolves a difference of about %s between two cases of one run (four times out of five)."
            .formatted(plan.rounds(), Units.percent(resolution(List.of(twin, extra)))));
    sentences.addAll(advice(load, rows.get(0)));
    return new Outcome(sentences, true);
  }

  private static Comparison against(Row baseline, Row row) {
    return Comparer.compare(
            List.of(ResultFile.of("selfcheck", List.of(baseline, row))), CompareOptions.DEFAULT)
        .get(0);
  }

  /** The smallest true difference whose interval excludes 1 with the stated power. */
  private double resolution(List<Comparison> comparisons) {
    double freedom = plan.rounds() - 1.0;
    double meanSquare =
        comparisons.stream()
            .mapToDouble(
                each ->
                    Math.log(
                            Objects.requireNonNull(each.high())
                                / Objects.requireNonNull(each.low()))
                        / 2)
            .map(halfWidth -> halfWidth * halfWidth)
            .average()
            .orElseThrow();
    return Math.expm1(
        Math.sqrt(meanSquare)
            * (1
                + Student.critical(freedom, 2 * (1 - POWER))
                    / Student.critical(freedom, Interval.ALPHA)));
  }

  private List<String> advice(double load, Row base) {
    List<String> advice = new ArrayList<>();
    DoubleSummaryStatistics means =
        Arrays.stream(ForkStatistics.forkMeans(base.forks())).summaryStatistics();
    double drift = means.getMax() / means.getMin() - 1;
    advice.add(
        "The same case's time ranged over %s from round to round%s"
            .formatted(
                Units.percent(drift),
                drift > DRIFTING
                    ? ": compare within one run, and quote ratios rather than times."
                    : "."));
    if (load > BUSY) {
      advice.add(
          "Other programs kept %s of the cores busy before the check: close them."
              .formatted(Units.percent(load)));
    }
    if (machine.governor().isEmpty()) {
      advice.add(
          "No frequency governor is visible, as is usual in a virtual machine: dedicated cores, or on a laptop mains power and a performance plan, are steadier.");
    } else if (!machine.governor().equals("performance")) {
      advice.add(
          "The governor is '%s', which varies the clock: try `sudo cpupower frequency-set -g performance`."
              .formatted(machine.governor()));
    }
    if (Host.stolenShare() > STOLEN) {
      advice.add(
          "The hypervisor has given %s of this machine's CPU time to others: use a dedicated instance."
              .formatted(Units.percent(Host.stolenShare())));
    }
    advice.add(
        "Four times the rounds (%s %s) resolve about half that difference."
            .formatted(Option.FORKS, 4 * plan.rounds()));
    return advice;
  }

  private static String reading(Comparison comparison) {
    return String.format(
        Locale.ROOT,
        "ratio %.3f (95%% interval %.3f to %.3f)",
        comparison.ratio(),
        comparison.low(),
        comparison.high());
  }
}
