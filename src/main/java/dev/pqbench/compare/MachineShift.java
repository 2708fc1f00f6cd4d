package dev.pqbench.compare;

import dev.pqbench.common.Groups;
import dev.pqbench.common.Units;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Row;
import dev.pqbench.stats.Means;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Says what the machine's speed did between two files: from the reference work where both have it,
 * and otherwise from whether unlike cases all moved by about the same factor.
 */
final class MachineShift {
  /** A smaller shift of the machine is not worth a sentence. */
  private static final double MIN_SHIFT = 0.03;

  /** Sharing a core and a lower clock together explain no more than this. */
  private static final double MAX_COMMON_FACTOR = 2.5;

  /** A case moved with the others if its shift is within this share of the median shift. */
  private static final double CLOSE = 0.6;

  private static final double MIN_SHARE_CLOSE = 0.9;

  private MachineShift() {}

  /** At most one sentence for each file after the first. The lists run in parallel. */
  static List<String> sentences(
      List<ComparedPair> pairs, List<Comparison> comparisons, CompareOptions options) {
    if (options.metric().unit() != Metric.Unit.TIME) {
      return List.of();
    }
    List<Integer> across =
        IntStream.range(0, pairs.size())
            .filter(at -> pairs.get(at).acrossFiles() && comparisons.get(at).ratio() != null)
            .boxed()
            .toList();
    List<String> sentences = new ArrayList<>();
    for (List<Integer> ofFile : Groups.by(across, at -> pairs.get(at).compared().file()).values()) {
      ComparedPair first = pairs.get(ofFile.get(0));
      List<Comparison> own = ofFile.stream().map(comparisons::get).toList();
      boolean alike = ofFile.stream().map(pairs::get).allMatch(MachineShift::mayShareMachine);
      measured(first, own)
          .or(() -> alike ? suspected(first, own) : Optional.empty())
          .ifPresent(sentences::add);
    }
    return sentences;
  }

  private static Optional<String> measured(ComparedPair files, List<Comparison> comparisons) {
    double[] shifts =
        comparisons.stream()
            .filter(one -> one.basis() == RatioBasis.CORRECTED)
            .mapToDouble(one -> Objects.requireNonNull(one.machine()) - 1)
            .toArray();
    return Arrays.stream(shifts).allMatch(shift -> Math.abs(shift) < MIN_SHIFT)
        ? Optional.empty()
        : Optional.of(
            "The machine's speed alone changed the times in %s by %s against %s. The ratios have that taken out; the times are as measured."
                .formatted(
                    files.compared().file().name(), range(shifts), files.baseline().file().name()));
  }

  private static Optional<String> suspected(ComparedPair files, List<Comparison> comparisons) {
    double[] logs =
        comparisons.stream()
            .mapToDouble(one -> Math.log(Objects.requireNonNull(one.ratio())))
            .toArray();
    double median = Means.median(logs);
    double[] close =
        Arrays.stream(logs)
            .filter(one -> Math.abs(one - median) <= CLOSE * Math.abs(median))
            .map(Math::expm1)
            .toArray();
    boolean together =
        comparisons.stream()
                    .map(Comparison::row)
                    .map(row -> row.glossary().family(row.what().algorithm()))
                    .distinct()
                    .count()
                > 1
            && Math.abs(median) >= MIN_SHIFT
            && Math.abs(median) <= Math.log(MAX_COMMON_FACTOR)
            && close.length >= MIN_SHARE_CLOSE * logs.length;
    return together
        ? Optional.of(
            "This is probably the machine, and not the code: %s cases in %s moved together, by %s against %s. Without reference work in both files, the verdicts cannot allow for that."
                .formatted(
                    close.length < logs.length
                        ? close.length + " of " + logs.length
                        : logs.length == 2 ? "both" : "all " + logs.length,
                    files.compared().file().name(),
                    range(close),
                    files.baseline().file().name()))
        : Optional.empty();
  }

  /** Another CPU, JVM, flag or provider is a known cause, and so no reason to suspect drift. */
  private static boolean mayShareMachine(ComparedPair pair) {
    Row row = pair.compared().row();
    Row baseline = pair.baseline().row();
    return MachineSpeed.obstacle(List.of(row, baseline))
            .equals(Optional.of(MachineSpeed.Obstacle.NO_REFERENCE))
        && row.where().provider().equals(baseline.where().provider())
        && HiddenDifferences.inSettings(pair).isEmpty()
        && mayBeEqual(pair.compared().cpu(), pair.baseline().cpu())
        && mayBeEqual(row.where().jvm(), baseline.where().jvm());
  }

  private static boolean mayBeEqual(String one, String other) {
    return one.isEmpty() || other.isEmpty() || one.equals(other);
  }

  /** Such as "+4.1% to +12.0%". */
  private static String range(double[] shifts) {
    return DoubleStream.of(StatUtils.min(shifts), StatUtils.max(shifts))
        .mapToObj(Units::signedPercent)
        .distinct()
        .collect(Collectors.joining(" to "));
  }
}
