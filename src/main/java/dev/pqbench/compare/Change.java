package dev.pqbench.compare;

import dev.pqbench.results.Dimension;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** One task whose time or allocation differs between two builds, variants or runs. */
public record Change(Comparison time, Comparison allocation) {

  /**
   * The largest slowdown first, then the gains, and last those in which only allocation differs.
   */
  public static List<Change> among(List<ResultFile> files, CompareOptions options) {
    List<Comparison> times = Comparer.compare(files, options.of(Metric.MEAN));
    if (times.stream().noneMatch(Change::isOfOneTask)) {
      return List.of();
    }
    List<Comparison> bytes = Comparer.compare(files, options.of(Metric.ALLOCATION));
    return IntStream.range(0, times.size())
        .mapToObj(at -> new Change(times.get(at), bytes.get(at)))
        .filter(one -> isOfOneTask(one.time) && one.time.ratio() != null)
        .filter(one -> one.time.verdict().differs() || one.allocation.verdict().differs())
        .sorted(Comparator.comparing(Change::shown, Comparison.WORST_FIRST))
        .sorted(
            Comparator.comparing(
                one -> options.metric() != Metric.ALLOCATION && !one.time.verdict().differs()))
        .toList();
  }

  /** Whether it is about the rows of this comparison. */
  public boolean isOf(Comparison one) {
    return time.isOf(one.row(), one.baseline());
  }

  private Comparison shown() {
    return time.verdict().differs() ? time : allocation;
  }

  /**
   * Two values of a parameter may be two implementations. Another algorithm or size is other work.
   */
  private static boolean isOfOneTask(Comparison one) {
    Predicate<Dimension> task = part -> Dimension.CASE.contains(part) && part != Dimension.PARAMS;
    return Dimension.key(one.row(), task).equals(Dimension.key(one.baseline(), task));
  }
}
