package dev.pqbench.compare;

import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ReferenceFit;
import dev.pqbench.results.ReferenceSummary;
import dev.pqbench.results.Row;
import dev.pqbench.results.Timing;
import dev.pqbench.stats.Bootstrap;
import dev.pqbench.stats.Inference;
import dev.pqbench.stats.Interval;
import dev.pqbench.stats.MannWhitney;
import dev.pqbench.stats.Student;
import dev.pqbench.stats.Widened;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * A pair's ratio as estimated from its forks, before the correction for the number of comparisons.
 *
 * @param ratio null if one of the two has no figure
 * @param inference about the ratio's logarithm; null with fewer than two values a side
 * @param values the number of rounds if paired, else the smaller number of forks
 * @param machine the logarithm of the machine's part in the measured ratio, and the error that its
 *     removal leaves; null where nothing was removed
 * @param stated without an inference, the ratio's interval from the two that the files state
 * @param sides what a sum of mean times needs of it
 */
record RatioEstimate(
    @Nullable Double ratio,
    @Nullable Inference inference,
    RatioBasis basis,
    int values,
    @Nullable Student machine,
    @Nullable Interval stated,
    @Nullable Sides sides) {

  /** An error of a lower or unknown level may be a standard deviation, or anything. */
  private static final double MIN_STATED_LEVEL = 0.95;

  private record Round(int group, int round) {}

  /** The values of two rows' forks, for each round in which they took turns. */
  @SuppressWarnings("ArrayRecordComponent") // it is never compared
  private record Rounds(double[] own, double[] theirs) {}

  static RatioEstimate of(RowPair pair, CompareOptions options) {
    Metric metric = options.metric();
    Row row = pair.row();
    Row baseline = pair.baseline();
    Double figure = metric.positive(row);
    Double baselineFigure = metric.positive(baseline);
    if (figure == null || baselineFigure == null) {
      return new RatioEstimate(null, null, RatioBasis.UNPAIRED, 0, null, null, null);
    }
    double measured = figure / baselineFigure;
    if (pair.inOneFile()) {
      Rounds rounds = rounds(row, baseline, metric);
      int fewer = Math.min(forkValues(row, metric).length, forkValues(baseline, metric).length);
      int count = rounds.own().length;
      if ((count == 1 && fewer == 1) || (count > 1 && !options.test().ranksForks())) {
        return paired(rounds, measured, options);
      }
    }
    Optional<MachineSpeed> speed =
        metric.unit() == Metric.Unit.TIME
            ? MachineSpeed.commonTo(List.of(row, baseline))
            : Optional.empty();
    if (speed.isPresent()) {
      return corrected(row, baseline, measured, speed.get(), options);
    }
    return isTestOfMeans(options)
        ? unpairedMeans(pair, figure, baselineFigure)
        : unpaired(forkValues(row, metric), forkValues(baseline, metric), measured, null, options);
  }

  /** A baseline that was in several groups has forks beside these, and the machine was in those. */
  private static RatioEstimate paired(Rounds rounds, double measured, CompareOptions options) {
    int count = rounds.own().length;
    Sides sides = Sides.paired(rounds.own(), rounds.theirs());
    double ofMeans = sides.own() / sides.theirs();
    Student machine =
        options.metric() == Metric.MEAN ? new Student(Math.log(measured / ofMeans), 0, 1) : null;
    Inference inference = null;
    if (count > 1) {
      double[] logs = new double[count];
      Arrays.setAll(logs, at -> Math.log(rounds.own()[at] / rounds.theirs()[at]));
      inference =
          options.test() == StatisticalTest.T
              ? sides.error(1, 1).at(Math.log(ofMeans))
              : Bootstrap.median(logs);
    }
    return new RatioEstimate(
        ratio(inference, ofMeans), inference, RatioBasis.PAIRED, count, machine, null, sides);
  }

  private static RatioEstimate corrected(
      Row row, Row baseline, double measured, MachineSpeed speed, CompareOptions options) {
    Student slowdown = speed.logSlowdown(row);
    Student baselineSlowdown = speed.logSlowdown(baseline);
    Student machine = slowdown.minus(baselineSlowdown);
    double ratio = measured / Math.exp(machine.estimate());
    if (!isTestOfMeans(options)) {
      return unpaired(
          correctedValues(row, speed, options.metric()),
          correctedValues(baseline, speed, options.metric()),
          ratio,
          machine,
          options);
    }
    // From the rows' summaries, so that results.csv gives what its run folder gives.
    Student own = correctedMean(row);
    Student theirs = correctedMean(baseline);
    Sides sides =
        new Sides(
            speed.meanNs(row),
            speed.meanNs(baseline),
            Sides.independent(own, theirs),
            slowdown.standardError(),
            baselineSlowdown.standardError());
    Student inference = sides.hasError() ? sides.error(1, 1).minus(machine) : null;
    return new RatioEstimate(
        ratio(inference, ratio),
        inference,
        RatioBasis.CORRECTED,
        forks(own, theirs),
        machine,
        null,
        sides);
  }

  private static RatioEstimate unpairedMeans(RowPair pair, double mean, double baselineMean) {
    Student own = measuredMean(pair.row());
    Student theirs = measuredMean(pair.baseline());
    Sides sides = new Sides(mean, baselineMean, Sides.independent(own, theirs), 0, 0);
    Student inference = sides.hasError() ? sides.error(1, 1) : null;
    return new RatioEstimate(
        ratio(inference, mean / baselineMean),
        inference,
        RatioBasis.UNPAIRED,
        forks(own, theirs),
        null,
        inference == null ? stated(pair.row(), pair.baseline()) : null,
        sides);
  }

  /**
   * From the forks' values, which have the part of the {@code machine} taken out if there is one.
   */
  private static RatioEstimate unpaired(
      double[] own,
      double[] theirs,
      double ratio,
      @Nullable Student machine,
      CompareOptions options) {
    int fewer = Math.min(own.length, theirs.length);
    Inference inference = fewer < 2 ? null : test(own, theirs, options);
    if (inference != null && machine != null) {
      inference = new Widened(inference, machine.standardError());
    }
    RatioBasis basis = machine == null ? RatioBasis.UNPAIRED : RatioBasis.CORRECTED;
    return new RatioEstimate(ratio(inference, ratio), inference, basis, fewer, machine, null, null);
  }

  /**
   * The worst case of both errors at once, since JMH's pools iterations that are not independent.
   */
  private static @Nullable Interval stated(Row row, Row baseline) {
    Interval own = statedInterval(row);
    Interval theirs = statedInterval(baseline);
    return own == null || theirs == null
        ? null
        : new Interval(own.low() / theirs.high(), own.high() / theirs.low());
  }

  /** The interval of a row's mean as its file gives it, if that can bound a ratio. */
  private static @Nullable Interval statedInterval(Row row) {
    Double low = row.timing().ciLowNs();
    Double high = row.timing().ciHighNs();
    Double level = row.timing().ciLevel();
    return low == null || high == null || level == null || level < MIN_STATED_LEVEL || low <= 0
        ? null
        : new Interval(low, high);
  }

  /** The ratio's interval, tested at this alpha or else as stated; null if it has neither. */
  @Nullable Interval interval(double alpha) {
    return inference == null ? stated : inference.interval(alpha).map(Interval::exp).orElse(null);
  }

  /** The same ratio, without an interval. */
  RatioEstimate untested() {
    return new RatioEstimate(ratio, null, basis, values, machine, null, null);
  }

  static boolean isTestOfMeans(CompareOptions options) {
    return options.metric() == Metric.MEAN && options.test() == StatisticalTest.T;
  }

  private static Inference test(double[] own, double[] theirs, CompareOptions options) {
    return switch (options.test()) {
      case T -> Student.logRatioOfMeans(own, theirs);
      case MANN_WHITNEY, KRUSKAL_WALLIS -> new MannWhitney(logs(own), logs(theirs));
      case BOOTSTRAP -> Bootstrap.medianDifference(logs(own), logs(theirs));
    };
  }

  private static double ratio(@Nullable Inference inference, double untested) {
    return inference == null ? untested : Math.exp(inference.estimate());
  }

  private static int forks(@Nullable Student one, @Nullable Student other) {
    return one == null || other == null
        ? 1
        : 1 + (int) Math.min(one.degreesOfFreedom(), other.degreesOfFreedom());
  }

  /** The logarithm of a row's mean, with the error that is left among its corrected forks. */
  static @Nullable Student correctedMean(Row row) {
    Double error = Objects.requireNonNull(row.timing().reference()).error();
    int forks = Objects.requireNonNullElse(row.outcome().forks(), 0);
    return error == null || forks < 2
        ? null
        : new Student(Math.log(Objects.requireNonNull(row.timing().meanNs())), error, forks - 1);
  }

  /**
   * The same with the error of its forks as they were measured. A table's interval stands in for
   * the forks only in a row that pqbench measured: other tables' intervals may rest on iterations.
   */
  private static @Nullable Student measuredMean(Row row) {
    double[] values = forkValues(row, Metric.MEAN);
    if (values.length >= 2) {
      return Student.logOfMean(values);
    }
    Timing timing = row.timing();
    int forks = Objects.requireNonNullElse(row.outcome().forks(), 0);
    return row.outcome().effort().isEmpty()
            || timing.meanNs() == null
            || timing.ciHighNs() == null
            || timing.ciLevel() == null
            || forks < 2
        ? null
        : Student.ofInterval(
            Math.log(timing.meanNs()),
            timing.ciHighNs() / timing.meanNs() - 1,
            timing.ciLevel(),
            forks - 1);
  }

  /** One value for each of the row's forks that has one. */
  static double[] forkValues(Row row, Metric metric) {
    return forkValues(row, metric, fork -> 1);
  }

  private static double[] forkValues(Row row, Metric metric, ToDoubleFunction<ForkResult> divisor) {
    DoubleStream.Builder values = DoubleStream.builder();
    for (ForkResult fork : row.forks()) {
      Double value = metric.positive(row, fork);
      if (value != null) {
        values.add(value / divisor.applyAsDouble(fork));
      }
    }
    return values.build().toArray();
  }

  private static double[] correctedValues(Row row, MachineSpeed speed, Metric metric) {
    if (row.forks().stream().anyMatch(fork -> fork.reference() == null)) {
      return new double[0];
    }
    ReferenceSummary own = Objects.requireNonNull(row.timing().reference());
    return forkValues(row, metric, fork -> speed.slowdown(row) * ReferenceFit.slowdown(fork, own));
  }

  private static Rounds rounds(Row row, Row baseline, Metric metric) {
    Map<Round, ForkResult> others = byRound(baseline);
    DoubleStream.Builder own = DoubleStream.builder();
    DoubleStream.Builder theirs = DoubleStream.builder();
    byRound(row)
        .forEach(
            (round, fork) -> {
              ForkResult other = others.get(round);
              Double value = metric.positive(row, fork);
              Double otherValue = other == null ? null : metric.positive(baseline, other);
              if (value != null && otherValue != null) {
                own.add(value);
                theirs.add(otherValue);
              }
            });
    return new Rounds(own.build().toArray(), theirs.build().toArray());
  }

  private static Map<Round, ForkResult> byRound(Row row) {
    Map<Round, ForkResult> forks = new LinkedHashMap<>();
    for (ForkResult fork : row.forks()) {
      Integer group = fork.group();
      if (group != null) {
        forks.put(new Round(group, fork.round()), fork);
      }
    }
    return forks;
  }

  private static double[] logs(double[] values) {
    return Arrays.stream(values).map(Math::log).toArray();
  }
}
