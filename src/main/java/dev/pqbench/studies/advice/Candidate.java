package dev.pqbench.studies.advice;

import dev.pqbench.common.Groups;
import dev.pqbench.compare.MachineSpeed;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.Environment;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.stats.Interval;
import dev.pqbench.stats.Student;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One algorithm on one provider and JVM.
 *
 * @param parts the best row of each operation that has one, in the order of the operations
 * @param lacking the job's operations that have no figure
 * @param network modelled, for its traffic
 */
public record Candidate(
    Algorithm algorithm,
    Environment where,
    List<MeasuredOperation> parts,
    List<Operation> lacking,
    Traffic traffic,
    Transfer network) {

  /** In the order of the rows. One candidate can take its operations from several files. */
  static List<Candidate> among(
      List<MeasuredOperation> rows, UseCase job, Requirements requirements) {
    Map<List<Object>, Map<Operation, MeasuredOperation>> found = new LinkedHashMap<>();
    for (MeasuredOperation one : rows) {
      Environment where = one.row().where();
      found
          .computeIfAbsent(
              List.of(
                  one.algorithm().name(), where.library(), where.providerVersion(), where.jvm()),
              key -> new EnumMap<>(Operation.class))
          .merge(one.operation(), one, BinaryOperator.minBy(MeasuredOperation.BEST_FIRST));
    }
    Optional<MachineSpeed> speed =
        commonSpeed(found.values().stream().flatMap(one -> one.values().stream()).toList());
    List<Candidate> candidates = new ArrayList<>();
    Map<List<Integer>, Transfer> transfers = new HashMap<>();
    for (Map<Operation, MeasuredOperation> operations : found.values()) {
      List<MeasuredOperation> parts =
          operations.values().stream()
              .map(one -> speed.filter(unused -> one.hasFigure()).map(one::at).orElse(one))
              .toList();
      Algorithm algorithm = parts.get(0).algorithm();
      List<Operation> timed =
          parts.stream()
              .filter(MeasuredOperation::hasFigure)
              .map(MeasuredOperation::operation)
              .toList();
      Traffic traffic =
          job.ranksWorkloads()
              ? requirements
                  .deployment()
                  .traffic(
                      parts.get(0).row(),
                      algorithm,
                      requirements.costIndex().baseline(job),
                      requirements.counted())
              : new Traffic(job.flights(algorithm, requirements.keys(job, algorithm)));
      candidates.add(
          new Candidate(
              algorithm,
              parts.get(0).row().where(),
              parts,
              requirements.operations(job, algorithm).stream()
                  .filter(one -> !timed.contains(one))
                  .toList(),
              traffic,
              transfers.computeIfAbsent(
                  traffic.flights(), sent -> Transfer.of(requirements.network(), sent))));
    }
    return candidates;
  }

  /** Empty where the rows of each operation took turns, and so need no correction. */
  private static Optional<MachineSpeed> commonSpeed(List<MeasuredOperation> rows) {
    List<MeasuredOperation> timed = rows.stream().filter(MeasuredOperation::hasFigure).toList();
    boolean tookTurns =
        Groups.by(timed, MeasuredOperation::operation).values().stream()
            .allMatch(rivals -> rivals.stream().allMatch(rivals.get(0)::tookTurnsWith));
    return tookTurns
        ? Optional.empty()
        : MachineSpeed.commonTo(timed.stream().map(MeasuredOperation::row).toList());
  }

  public String provider() {
    return where.provider();
  }

  public Stream<Row> rows() {
    return parts.stream().map(MeasuredOperation::row);
  }

  /** Whether its time is brought to one speed of the machine with the other candidates'. */
  boolean isCorrected() {
    return parts.stream().anyMatch(part -> part.speed() != null);
  }

  /** The same candidate with its times as they were measured. */
  Candidate asMeasured() {
    return new Candidate(
        algorithm,
        where,
        parts.stream().map(part -> part.at(null)).toList(),
        lacking,
        traffic,
        network);
  }

  /** The time of all of its operations, on both sides of the exchange. */
  double timeNs() {
    return parts.stream()
        .filter(MeasuredOperation::hasFigure)
        .mapToDouble(MeasuredOperation::ns)
        .sum();
  }

  /** Null unless every operation has two forks or more. */
  @Nullable Interval timeInterval() {
    List<Student> means = new ArrayList<>();
    for (MeasuredOperation part : parts) {
      Student time = part.time();
      if (time == null) {
        return null;
      }
      means.add(time);
    }
    means.add(
        Student.knownError(parts.stream().mapToDouble(MeasuredOperation::correctionErrorNs).sum()));
    Interval interval = Student.sum(means).around(Interval.ALPHA);
    return new Interval(Math.max(0, interval.low()), interval.high());
  }

  /**
   * The CPU time of its operations; null if one has no figure. Without two forks it has no degrees
   * of freedom.
   */
  public @Nullable Student cpu() {
    List<Student> terms =
        parts.stream().map(MeasuredOperation::cpu).filter(Objects::nonNull).toList();
    if (terms.size() < parts.size()) {
      return null;
    }
    return terms.stream().allMatch(term -> term.degreesOfFreedom() > 0)
        ? Student.sum(terms)
        : new Student(terms.stream().mapToDouble(Student::estimate).sum(), 0, 0);
  }

  /** Whether elapsed time stands in for CPU time, as it does for short turns on Windows. */
  public boolean lacksCpuTime() {
    return parts.stream().anyMatch(part -> part.row().resources().cpuNsPerOp() == null);
  }

  /** Its time plus the mean of the modelled network time. */
  double latencyNs() {
    return timeNs() + network.meanNs();
  }

  public double medianLatencyNs() {
    return timeNs() + network.medianNs();
  }

  public double p99LatencyNs() {
    return timeNs() + network.p99Ns();
  }

  public int bytes() {
    return traffic.bytes();
  }

  /** Those that its messages take, without any that TCP adds. */
  public int roundTrips() {
    return (flights().size() + 1) / 2;
  }

  List<Integer> flights() {
    return traffic.flights();
  }

  boolean isSmoke() {
    return parts.stream().anyMatch(part -> part.row().fromSmokeRun());
  }

  public boolean has(Status status) {
    return parts.stream().anyMatch(part -> part.row().outcome().status() == status);
  }

  public boolean isComplete() {
    return lacking.isEmpty();
  }
}
