package dev.pqbench.studies.forecast;

import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Environment;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * One case over its payload sizes.
 *
 * @param what without a payload, and without the parameter that names a payload's file
 * @param variant what tells it from sweeps of the same algorithm and operation; often empty
 * @param files the files that its rows are from
 * @param rows those that failed too
 */
record Sweep(
    CaseKey what, Environment where, String variant, List<ResultFile> files, List<Row> rows) {
  /** A value outside these limits can only come from a damaged file. */
  private static final double LEAST = 1e-6;

  private static final double MOST = 4e18;

  String name() {
    return what.algorithm()
        + " "
        + what.operation()
        + (variant.isEmpty() ? "" : " (" + variant + ")");
  }

  String sources() {
    return files.stream().map(ResultFile::name).collect(Collectors.joining(" + "));
  }

  boolean smoke() {
    return rows.get(0).fromSmokeRun();
  }

  boolean unsteady() {
    return measured().stream().anyMatch(row -> row.outcome().status() == Status.UNSTEADY);
  }

  /** The rows that train and score its models. */
  List<Row> measured() {
    return rows.stream().filter(row -> cost(row, Metric.MEAN).isPresent()).toList();
  }

  /** One value for each size, so that a size is held out whole and repeats add no weight. */
  SortedMap<Long, Double> bySize(Metric metric) {
    SortedMap<Long, Double> costs = new TreeMap<>();
    measured().stream()
        .filter(row -> cost(row, metric).isPresent())
        .collect(
            Collectors.groupingBy(
                row -> Objects.requireNonNull(row.what().payloadBytes()),
                Collectors.averagingDouble(row -> Math.log(cost(row, metric).orElseThrow()))))
        .forEach((size, logMean) -> costs.put(size, Math.exp(logMean)));
    return costs;
  }

  static Optional<Double> cost(Row row, Metric metric) {
    Number stored = metric.of(row);
    return stored == null || stored.doubleValue() < 0
        ? Optional.empty()
        : Optional.ofNullable(metric.positive(row)).filter(value -> value > LEAST && value < MOST);
  }

  /** Whether the other is of another algorithm, and otherwise alike. */
  boolean hasPeer(Sweep other) {
    return !what.algorithm().equals(other.what.algorithm())
        && what.operation().equals(other.what.operation())
        && variant.equals(other.variant);
  }

  boolean hasEnough(Metric metric) {
    return bySize(metric).size() >= CostCurve.LEAST_SIZES;
  }
}
