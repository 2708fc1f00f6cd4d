package dev.pqbench.studies.forecast;

import dev.pqbench.common.Cancellation;
import dev.pqbench.results.Metric;
import dev.pqbench.stats.Interval;
import dev.pqbench.stats.Student;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Fits one network to all sweeps: from the logarithm of the size, and an input for each algorithm,
 * operation and variant, to the logarithm of the cost.
 *
 * @param fits one for each sweep, in their order
 * @param losses of each epoch, as the mean over the networks that each lack one size
 */
record NetworkFits(List<Fit> fits, List<DenseNetwork.Loss> losses) {
  private static final int MOST_POINTS = 500;
  private static final int MOST_FOLDS = 60;

  private record Point(String algorithm, long size, DenseNetwork.Sample sample) {}

  /** Trains a network on everything, one without each size, and one without each algorithm. */
  static NetworkFits of(List<Sweep> sweeps, Metric metric) {
    List<String> names = sweeps.stream().flatMap(NetworkFits::names).distinct().toList();
    List<Point> points = new ArrayList<>();
    for (Sweep sweep : sweeps) {
      sweep
          .bySize(metric)
          .forEach(
              (size, cost) ->
                  points.add(
                      new Point(
                          sweep.what().algorithm(),
                          size,
                          new DenseNetwork.Sample(inputs(names, sweep, size), Math.log(cost)))));
    }
    List<Long> sizes = points.stream().map(Point::size).distinct().toList();
    List<String> algorithms =
        sweeps.stream()
            .filter(sweep -> sweeps.stream().anyMatch(sweep::hasPeer))
            .map(sweep -> sweep.what().algorithm())
            .distinct()
            .toList();
    if (points.size() > MOST_POINTS) {
      throw Forecaster.tooMany("cases for the network", MOST_POINTS, points.size());
    } else if (sizes.size() + algorithms.size() > MOST_FOLDS) {
      throw Forecaster.tooMany(
          "sizes and algorithms for the network", MOST_FOLDS, sizes.size() + algorithms.size());
    }
    DenseNetwork whole = without(points, point -> false);
    Map<Long, DenseNetwork> bySize = folds(points, sizes, Point::size);
    Map<String, DenseNetwork> byAlgorithm = folds(points, algorithms, Point::algorithm);
    List<Fit> fits = new ArrayList<>();
    for (Sweep sweep : sweeps) {
      BiFunction<DenseNetwork, Long, Double> cost =
          (network, size) -> Math.exp(network.at(inputs(names, sweep, size)));
      Validation heldOut =
          Validation.of(
              sweep.bySize(metric),
              size -> cost.apply(Objects.requireNonNull(bySize.get(size)), size));
      DenseNetwork blind =
          sweeps.stream().anyMatch(sweep::hasPeer)
              ? byAlgorithm.get(sweep.what().algorithm())
              : null;
      fits.add(
          new Fit(
              size -> around(cost.apply(whole, size), heldOut),
              heldOut,
              blind == null
                  ? null
                  : Validation.of(sweep.bySize(metric), size -> cost.apply(blind, size))));
    }
    List<DenseNetwork> folds = sizes.stream().map(bySize::get).filter(Objects::nonNull).toList();
    return new NetworkFits(
        fits,
        IntStream.range(0, DenseNetwork.EPOCHS).mapToObj(epoch -> meanLoss(folds, epoch)).toList());
  }

  private static <K> Map<K, DenseNetwork> folds(
      List<Point> points, List<K> keys, Function<Point, K> key) {
    Cancellation cancellation = Cancellation.current();
    return keys.parallelStream()
        .collect(
            Collectors.toMap(
                one -> one,
                one ->
                    cancellation.during(
                        () -> without(points, point -> key.apply(point).equals(one)))));
  }

  private static DenseNetwork without(List<Point> points, Predicate<Point> heldOut) {
    return new DenseNetwork(
        points.stream().filter(heldOut.negate()).map(Point::sample).toList(),
        points.stream().filter(heldOut).map(Point::sample).toList());
  }

  private static DenseNetwork.Loss meanLoss(List<DenseNetwork> folds, int epoch) {
    List<DenseNetwork.Loss> all = folds.stream().map(fold -> fold.losses().get(epoch)).toList();
    return new DenseNetwork.Loss(
        all.stream().mapToDouble(DenseNetwork.Loss::training).average().orElseThrow(),
        all.stream().mapToDouble(DenseNetwork.Loss::heldOut).average().orElseThrow());
  }

  /** A network has no theory of its errors, so the interval comes from those on held-out sizes. */
  private static PredictionInterval around(double value, Validation heldOut) {
    Interval ends =
        new Student(
                Math.log(value), Math.sqrt(heldOut.meanSquaredLogError()), heldOut.sizes().size())
            .around(Interval.ALPHA);
    return new PredictionInterval(value, Math.exp(ends.low()), Math.exp(ends.high()));
  }

  private static Stream<String> names(Sweep sweep) {
    return Stream.of(
        "algorithm " + sweep.what().algorithm(),
        "operation " + sweep.what().operation(),
        "variant " + sweep.variant());
  }

  /** The size's input is 0 at 4 KiB, and grows by 1 with each factor of 16. */
  private static double[] inputs(List<String> names, Sweep sweep, long size) {
    double[] inputs = new double[names.size() + 1];
    names(sweep).forEach(name -> inputs[names.indexOf(name)] = 1);
    inputs[names.size()] = Math.log((size + 1) / 4096.0) / Math.log(16);
    return inputs;
  }
}
