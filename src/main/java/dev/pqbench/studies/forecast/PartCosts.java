package dev.pqbench.studies.forecast;

import dev.pqbench.common.Groups;
import dev.pqbench.compare.MachineSpeed;
import dev.pqbench.pqc.CatalogGlossary;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.Environment;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The rows of one provider, JVM and machine that can stand for a workload's parts. */
final class PartCosts {
  /** Up to this size, signing or encrypting a message costs about what a shorter one does. */
  private static final long SHORT_MESSAGE = 1024;

  private final List<Row> rows;
  private final Optional<MachineSpeed> speed;

  private PartCosts(List<Row> rows) {
    this.rows = rows;
    speed = MachineSpeed.commonTo(rows);
  }

  /** Takes warm calls on one thread with reused keys, as a workload's default rows are. */
  static List<PartCosts> in(List<ResultFile> files) {
    List<Row> usable =
        ResultFile.rowsOf(files)
            .filter(row -> Sweep.cost(row, Metric.MEAN).isPresent())
            .filter(row -> row.what().threads() == 1 && !row.what().ranCold())
            .filter(
                row ->
                    row.what().params().isEmpty()
                        || row.what()
                            .params()
                            .equals(Map.of(CatalogGlossary.KEMS, CatalogGlossary.SEQUENCE)))
            .toList();
    return Groups.by(
            usable,
            row -> List.of(row.where().provider(), row.where().jvm(), row.where().machine()))
        .values()
        .stream()
        .map(PartCosts::new)
        .toList();
  }

  Environment where() {
    return rows.get(0).where();
  }

  boolean isCorrected() {
    return speed.isPresent();
  }

  /** The rows that a part's cost comes from. Those of the workload itself never count. */
  List<Row> rowsOf(WorkloadPart part, Algorithm workload) {
    return rows.stream()
        .filter(
            row -> !row.what().algorithm().equals(workload.name()) && part.isTimedBy(row.what()))
        .toList();
  }

  /** At its own size, or else from a line through the sizes, or else from a short message. */
  Optional<PredictionInterval> of(WorkloadPart part, Algorithm workload, Metric metric) {
    SortedMap<Long, List<PredictionInterval>> bySize = new TreeMap<>();
    for (Row row : rowsOf(part, workload)) {
      long size = Objects.requireNonNullElse(row.what().payloadBytes(), 0L);
      cost(row, metric)
          .ifPresent(cost -> bySize.computeIfAbsent(size, unused -> new ArrayList<>()).add(cost));
    }
    if (bySize.containsKey(part.bytes())) {
      return Optional.of(mean(bySize.get(part.bytes())));
    } else if (!bySize.isEmpty()
        && part.bytes() < bySize.firstKey()
        && bySize.firstKey() <= SHORT_MESSAGE
        && bySize.size() < CostCurve.LEAST_SIZES) {
      return Optional.of(mean(Objects.requireNonNull(bySize.get(bySize.firstKey()))));
    } else if (bySize.size() < CostCurve.LEAST_SIZES) {
      return Optional.empty();
    }
    SortedMap<Long, Double> means = new TreeMap<>();
    bySize.forEach((size, costs) -> means.put(size, mean(costs).value()));
    return Optional.of(PredictionInterval.of(CostCurve.through(means), part.bytes()));
  }

  /** The workload's own time, where it was measured too. */
  Optional<Double> measured(Algorithm workload, Operation operation, @Nullable Long payload) {
    return rows.stream()
        .filter(
            row ->
                row.what().algorithm().equals(workload.name())
                    && row.what().operation().equals(operation.id()))
        .filter(row -> Objects.equals(row.what().payloadBytes(), payload))
        .findFirst()
        .flatMap(row -> cost(row, Metric.MEAN))
        .map(PredictionInterval::value);
  }

  /**
   * Times are brought to one speed of the machine, and have the relative width of the mean's
   * interval.
   */
  private Optional<PredictionInterval> cost(Row row, Metric metric) {
    Timing time = row.timing();
    double mean = Objects.requireNonNull(time.meanNs());
    PredictionInterval relative =
        metric == Metric.ALLOCATION
            ? new PredictionInterval(1, 1, 1)
            : new PredictionInterval(
                    mean,
                    Math.max(0, Objects.requireNonNullElse(time.ciLowNs(), mean)),
                    Objects.requireNonNullElse(time.ciHighNs(), mean))
                .times(1 / mean / speed.map(common -> common.slowdown(row)).orElse(1.0));
    return Sweep.cost(row, metric).map(relative::times);
  }

  private static PredictionInterval mean(List<PredictionInterval> costs) {
    return costs.stream().reduce(PredictionInterval::plus).orElseThrow().times(1.0 / costs.size());
  }
}
