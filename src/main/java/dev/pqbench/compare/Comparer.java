package dev.pqbench.compare;

import dev.pqbench.results.ResultFile;
import dev.pqbench.stats.Correction;
import dev.pqbench.stats.Inference;
import dev.pqbench.stats.Interval;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** Compares rows with their baselines: within one set of results, or against the first of many. */
public final class Comparer {

  private Comparer() {}

  /** The comparisons in the order of the rows; none if nothing pairs up. */
  public static List<Comparison> compare(List<ResultFile> results, CompareOptions options) {
    List<ComparedPair> pairs =
        Pairing.of(results.stream().map(ComparedFile::new).toList(), options);
    return judge(pairs, options).subList(0, pairs.size());
  }

  /**
   * The comparisons of these pairs, followed by those of {@link Pairing#forRankings}. All are
   * corrected together, so an interval holds whichever provider turns out fastest or is taken as
   * baseline.
   */
  static List<Comparison> judge(List<ComparedPair> listed, CompareOptions options) {
    List<ComparedPair> pairs = new ArrayList<>(listed);
    if (!options.allPairs()) {
      pairs.addAll(Pairing.forRankings(listed));
    }
    List<RatioEstimate> estimates =
        pairs.stream().map(pair -> RatioEstimate.of(pair, options)).toList();
    double[] raw =
        estimates.stream()
            .map(RatioEstimate::inference)
            .filter(Objects::nonNull)
            .mapToDouble(Inference::p)
            .toArray();
    Iterator<Correction.Adjusted> adjusted =
        options.correction().adjust(raw, Interval.ALPHA).iterator();
    VerdictRule rule = new VerdictRule(options);
    List<Comparison> comparisons = new ArrayList<>();
    for (int i = 0; i < pairs.size(); i++) {
      RatioEstimate one = estimates.get(i);
      comparisons.add(
          rule.judge(pairs.get(i), one, one.inference() == null ? null : adjusted.next()));
    }
    return List.copyOf(comparisons);
  }
}
