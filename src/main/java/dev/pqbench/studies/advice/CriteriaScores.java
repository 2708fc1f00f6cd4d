package dev.pqbench.studies.advice;

import dev.pqbench.stats.Means;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The index's three criteria, each on a logarithmic scale from 0 for the worst of the ranked
 * candidates to 1 for the best.
 */
record CriteriaScores(double time, double size, double complexity) {

  /** The scores of candidates, given with their indices. They need no baseline. */
  static List<CriteriaScores> of(List<Candidate> candidates, List<CostIndex> indices) {
    double[] time = normalised(candidates.stream().mapToDouble(Candidate::timeNs));
    double[] size = normalised(indices.stream().mapToDouble(CostIndex::size));
    double[] complexity = normalised(indices.stream().mapToDouble(CostIndex::complexity));
    return IntStream.range(0, time.length)
        .mapToObj(i -> new CriteriaScores(time[i], size[i], complexity[i]))
        .toList();
  }

  /** The geometric mean, shifted by 1 so that being the worst at one thing does not erase all. */
  double value() {
    return Means.geometric(1 + time, 1 + size, 1 + complexity) - 1;
  }

  private static double[] normalised(DoubleStream values) {
    double[] logs = values.map(Math::log).toArray();
    double best = Arrays.stream(logs).min().orElse(0);
    double range = Arrays.stream(logs).max().orElse(0) - best;
    return Arrays.stream(logs).map(log -> range == 0 ? 1 : 1 - (log - best) / range).toArray();
  }
}
