package dev.pqbench.compare;

import dev.pqbench.common.Message;
import dev.pqbench.common.Units;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.stats.Bootstrap;
import dev.pqbench.stats.Inference;
import dev.pqbench.stats.Interval;
import dev.pqbench.stats.Looks;
import dev.pqbench.stats.MannWhitney;
import dev.pqbench.stats.Student;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a pair's estimated ratio into a verdict, or says why there is none. */
final class VerdictRule {
  private static final int MAX_FORKS_SUGGESTED = 200;

  private final CompareOptions options;
  private final double alpha;

  /** {@code alpha} is the error that one interval may have. */
  VerdictRule(CompareOptions options, double alpha) {
    this.options = options;
    this.alpha = alpha;
  }

  /**
   * Judges one pair.
   *
   * @param p adjusted; null if there are too few forks for a test
   */
  Comparison judge(ComparedPair pair, RatioEstimate estimate, @Nullable Double p) {
    Inference inference = estimate.inference();
    List<Message> notes = new ArrayList<>();
    Interval interval = estimate.interval(alpha);
    Verdict verdict =
        interval == null ? Verdict.INCONCLUSIVE : Verdict.of(interval, options.tolerance());
    Integer needed = null;
    if (p == null && interval == null) {
      notes.add(whyUntested(pair, estimate));
    } else if (p != null) {
      if (interval == null) {
        needed = forksToReach(estimate);
        notes.add(Message.text("too few forks for this test"));
      } else if (verdict.differs() && p >= Interval.ALPHA) {
        // An interval that excludes 1 implies a low p value, except where forks tie in a rank test.
        verdict = Verdict.INCONCLUSIVE;
      }
      if (verdict == Verdict.INCONCLUSIVE
          && inference instanceof Student student
          && !pair.wasWatched()) {
        needed = forksToResolve(student, estimate);
        if (needed == null) {
          notes.add(
              Message.text(
                  estimate.basis() == RatioBasis.CORRECTED
                      ? "too close to call, as the two did not take turns"
                      : "needs over " + MAX_FORKS_SUGGESTED + " forks"));
        }
      }
      if (estimate.basis() == RatioBasis.UNPAIRED && options.metric().unit() == Metric.Unit.TIME) {
        notes.add(Message.text("unpaired"));
      }
    }
    Double binding =
        interval == null || verdict == Verdict.SAME
            ? null
            : BindingGap.of(
                List.of(pair.rows()), options.metric(), Objects.requireNonNull(estimate.ratio()));
    if (binding != null) {
      verdict = Verdict.INCONCLUSIVE;
      needed = null;
      notes.clear();
      notes.add(
          Message.text(
              "the gap is less than the native binding's estimated cost of "
                  + Units.time(binding)));
    }
    notes.addAll(caveats(pair));
    return new Comparison(
        pair.compared().file().name(),
        pair.compared().row(),
        pair.baseline().row(),
        pair.context(),
        pair.label(),
        pair.baselineLabel(),
        pair.unnamedProvider(),
        estimate.ratio(),
        estimate.machine() == null ? null : Math.exp(estimate.machine().estimate()),
        interval == null ? null : interval.low(),
        interval == null ? null : interval.high(),
        p,
        verdict,
        estimate.basis(),
        estimate.values(),
        pair.wasWatched(),
        needed,
        binding,
        notes.stream().distinct().toList());
  }

  /** The forks needed either to show a difference or to rule one out, whichever are fewer. */
  private @Nullable Integer forksToResolve(Student student, RatioEstimate estimate) {
    double seen = Math.abs(student.estimate());
    double gap = Math.max(seen, Math.log1p(options.tolerance()) - seen);
    double fixed = estimate.machine() == null ? 0 : estimate.machine().standardError();
    OptionalInt forks =
        student.valuesToResolve(gap, alpha, fixed, estimate.values(), MAX_FORKS_SUGGESTED);
    return forks.isPresent() ? forks.getAsInt() : null;
  }

  private @Nullable Integer forksToReach(RatioEstimate estimate) {
    for (int n = 2; n <= MAX_FORKS_SUGGESTED; n++) {
      if ((estimate.basis() == RatioBasis.PAIRED ? Bootstrap.leastP(n) : MannWhitney.leastP(n, n))
          < alpha) {
        return n > estimate.values() ? n : null;
      }
    }
    return null;
  }

  private Message whyUntested(ComparedPair pair, RatioEstimate estimate) {
    if (estimate.ratio() != null) {
      return Message.text(whyNoInterval(pair));
    }
    boolean own = options.metric().positive(pair.compared().row()) == null;
    Outcome outcome = (own ? pair.compared() : pair.baseline()).row().outcome();
    String fact =
        (own ? "" : "the baseline ")
            + (outcome.status() == Status.FAILED ? "failed" : "has no " + options.metric().noun());
    return outcome.note().isEmpty()
        ? Message.text(fact)
        : Message.of("%s: %s", fact, outcome.explanation());
  }

  private String whyNoInterval(ComparedPair pair) {
    List<Row> rows = List.of(pair.compared().row(), pair.baseline().row());
    if (pair.wasWatched()) {
      return "no interval: the gate's run ended before this case had " + Looks.FIRST + " rounds";
    }
    if (rows.stream().anyMatch(Comparison::hasOneRound)) {
      return "no interval from one fork";
    }
    return RatioEstimate.isTestOfMeans(options)
        ? "no interval: a file gives no error, no level for it, or one that is larger than the score"
        : "no interval: the file has no values of single forks";
  }

  private List<Message> caveats(ComparedPair pair) {
    Row row = pair.compared().row();
    Row baseline = pair.baseline().row();
    List<Message> notes = new ArrayList<>();
    if (row.outcome().status() == Status.UNSTEADY) {
      notes.add(Message.text("unsteady"));
    }
    if (baseline.outcome().status() == Status.UNSTEADY) {
      notes.add(Message.text("the baseline is unsteady"));
    }
    if (pair.compared().hasFigures() && !row.outcome().note().isEmpty()) {
      notes.add(row.outcome().explanation());
    }
    Message baselineNote = baseline.outcome().explanation();
    if (pair.baseline().hasFigures()
        && !baselineNote.equals(Message.NONE)
        && !notes.contains(baselineNote)) {
      notes.add(Message.of("baseline: %s", baselineNote));
    }
    // The note of a measured smoke row says so itself.
    boolean saysSmoke =
        Stream.of(row, baseline)
            .filter(Row::fromSmokeRun)
            .map(Row::outcome)
            .anyMatch(one -> one.status().hasFigures() && !one.note().isEmpty());
    if ((row.fromSmokeRun() || baseline.fromSmokeRun()) && !saysSmoke) {
      notes.add(Message.text("smoke figures are not for quoting"));
    }
    if ((row.what().payloadBytes() == null) != (baseline.what().payloadBytes() == null)) {
      notes.add(Message.text("one of the two states no payload"));
    }
    if (pair.differsIn(Dimension.THREADS) && options.metric().unit() == Metric.Unit.TIME) {
      notes.add(Message.text("time of a call as one thread sees it"));
    }
    return notes;
  }
}
