package dev.pqbench.compare;

import dev.pqbench.results.ResultFile;
import dev.pqbench.stats.Inference;
import dev.pqbench.stats.Looks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Compares rows with their baselines: within one set of results, or against the first of many.
 *
 * <p>Some results have one family of comparisons: their default pairs, and those that a ranking of
 * providers needs. Whichever pairs are shown, they are corrected for that many, so that a pair has
 * the same interval and verdict under any baseline. Only showing more pairs widens it.
 */
public final class Comparer {
  private final List<ComparedFile> files;
  private final CompareOptions options;
  private final List<ComparedPair> byDefault;
  private final Map<ComparedPair, RatioEstimate> estimates = new HashMap<>();

  Comparer(List<ResultFile> results, CompareOptions options) {
    this.files = results.stream().map(ComparedFile::new).toList();
    this.options = options;
    byDefault = Pairing.of(files, CompareOptions.DEFAULT);
  }

  /** The comparisons in the order of the rows; none if nothing pairs up. */
  public static List<Comparison> compare(List<ResultFile> results, CompareOptions options) {
    Comparer comparer = new Comparer(results, options);
    List<ComparedPair> pairs = comparer.pairs();
    return comparer.judgeWithRankings(pairs).subList(0, pairs.size());
  }

  /** The whole family of some results: their default pairs, and those that a ranking needs. */
  public static List<Comparison> family(ResultFile results) {
    Comparer comparer = new Comparer(List.of(results), CompareOptions.DEFAULT);
    return comparer.judgeWithRankings(comparer.pairs());
  }

  /** How many tests the family of these results has. */
  public static int familySize(List<ResultFile> results) {
    return new Comparer(results, CompareOptions.DEFAULT).familyWith(List.of());
  }

  List<ComparedFile> files() {
    return files;
  }

  /** The pairs that the options ask for. */
  List<ComparedPair> pairs() {
    return options.baseline() == null && !options.allPairs()
        ? byDefault
        : Pairing.of(files, options);
  }

  /** These pairs, followed by those that a ranking also needs. */
  List<ComparedPair> withRankings(List<ComparedPair> listed) {
    return options.allPairs() ? listed : Pairing.withRankings(listed);
  }

  /** How many tests these pairs are corrected for. */
  int familyWith(List<ComparedPair> shown) {
    return Math.max(tests(shown), tests(Pairing.withRankings(byDefault)));
  }

  /** The comparisons of these pairs, whose intervals hold together. */
  List<Comparison> judge(List<ComparedPair> pairs) {
    int family = familyWith(pairs);
    double[] raw =
        pairs.stream()
            .flatMap(pair -> Stream.ofNullable(estimate(pair).inference()))
            .mapToDouble(Inference::p)
            .toArray();
    Iterator<Double> adjusted = Arrays.stream(options.correction().adjust(raw, family)).iterator();

    List<Comparison> comparisons = new ArrayList<>();
    for (ComparedPair pair : pairs) {
      RatioEstimate one = estimate(pair);
      Double p = one.inference() == null ? null : adjusted.next();
      double share = pair.wasWatched() ? Looks.share(one.values()) : 1;
      VerdictRule rule = new VerdictRule(options, share * options.correction().alpha(family));
      comparisons.add(
          pair.wasWatched() && one.values() < Looks.FIRST
              ? rule.judge(pair, one.untested(), null)
              : rule.judge(pair, one, p == null ? null : Math.min(1, p / share)));
    }
    return List.copyOf(comparisons);
  }

  private List<Comparison> judgeWithRankings(List<ComparedPair> pairs) {
    return judge(withRankings(pairs));
  }

  /**
   * A pair that waits for its second round counts, or that round would widen the other intervals.
   * So does one that a gate has left at its first.
   */
  private int tests(List<ComparedPair> pairs) {
    return (int)
        pairs.stream()
            .filter(
                pair ->
                    estimate(pair).inference() != null
                        || (estimate(pair).ratio() != null
                            && (pair.isRough() || pair.wasWatched())))
            .count();
  }

  private RatioEstimate estimate(ComparedPair pair) {
    return estimates.computeIfAbsent(pair, one -> RatioEstimate.of(one.rows(), options));
  }
}
