package dev.pqbench.studies.forecast;

import dev.pqbench.results.Metric;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;

/** Fits each sweep by itself. */
final class LineFits {
  private LineFits() {}

  /**
   * A fit for each sweep, in their order. A line knows nothing of another algorithm, so its guess
   * for an unseen one is the geometric mean of the lines of that algorithm's peers.
   */
  static List<Fit> of(List<Sweep> sweeps, Metric metric) {
    List<CostCurve> curves =
        sweeps.stream().map(sweep -> CostCurve.through(sweep.bySize(metric))).toList();
    List<Map<Long, Double>> logs =
        curves.stream().<Map<Long, Double>>map(unused -> new HashMap<>()).toList();
    List<Fit> fits = new ArrayList<>();
    for (int i = 0; i < sweeps.size(); i++) {
      Sweep sweep = sweeps.get(i);
      CostCurve curve = curves.get(i);
      int[] peers =
          IntStream.range(0, sweeps.size())
              .filter(other -> sweep.hasPeer(sweeps.get(other)))
              .toArray();
      LongToDoubleFunction guess =
          size ->
              Math.exp(
                  Arrays.stream(peers)
                      .mapToDouble(
                          peer ->
                              logs.get(peer)
                                  .computeIfAbsent(size, at -> Math.log(curves.get(peer).at(at))))
                      .average()
                      .orElseThrow());
      fits.add(
          new Fit(
              size -> PredictionInterval.of(curve, size),
              curve.validate(),
              peers.length == 0 ? null : Validation.of(sweep.bySize(metric), guess)));
    }
    return fits;
  }
}
