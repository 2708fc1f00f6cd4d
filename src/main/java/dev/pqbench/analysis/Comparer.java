package dev.pqbench.analysis;

import dev.pqbench.results.ResultSet;
import dev.pqbench.stats.Correction;
import dev.pqbench.stats.Inference;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** Compares rows with their baselines: within one set of results, or against the first of many. */
public final class Comparer {
  /** The chance, over all comparisons together, of calling any equal pair different. */
  static final double ALPHA = 0.05;

  private Comparer() {}

  /** The comparisons in the order of the rows; none if nothing pairs up. */
  public static List<Comparison> compare(List<ResultSet> results, CompareOptions options) {
    return judge(Pairing.of(results.stream().map(Source::new).toList(), options), options);
  }

  static List<Comparison> judge(List<Pair> pairs, CompareOptions options) {
    List<Evidence> evidence = pairs.stream().map(pair -> Evidence.of(pair, options)).toList();
    double[] raw =
        evidence.stream()
            .map(Evidence::inference)
            .filter(Objects::nonNull)
            .mapToDouble(Inference::p)
            .toArray();
    Iterator<Correction.Adjusted> adjusted = options.correction().adjust(raw, ALPHA).iterator();
    Judge judge = new Judge(options);
    List<Comparison> comparisons = new ArrayList<>();
    for (int i = 0; i < pairs.size(); i++) {
      Evidence one = evidence.get(i);
      comparisons.add(
          judge.judge(pairs.get(i), one, one.inference() == null ? null : adjusted.next()));
    }
    return List.copyOf(comparisons);
  }
}
