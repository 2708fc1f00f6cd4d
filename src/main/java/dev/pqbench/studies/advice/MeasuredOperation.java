package dev.pqbench.studies.advice;

import dev.pqbench.compare.MachineSpeed;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.ForkStatistics;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ReferenceSummary;
import dev.pqbench.results.Row;
import dev.pqbench.stats.Student;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A row of a known algorithm.
 *
 * @param file which of the results it is from: only forks of one run can have taken turns
 * @param speed that to which its time is brought; null where it counts as measured
 */
record MeasuredOperation(
    Algorithm algorithm, Operation operation, Row row, int file, @Nullable MachineSpeed speed) {
  /** Where a case was measured twice, the more reliable row comes first. */
  static final Comparator<MeasuredOperation> BEST_FIRST =
      Comparator.comparing((MeasuredOperation one) -> !one.hasFigure())
          .thenComparing(one -> one.row().fromSmokeRun())
          .thenComparing(one -> !one.row().what().mode().equals(TimingMode.AVERAGE.id()))
          .thenComparing(one -> -one.row().forks().size());

  boolean hasFigure() {
    return Metric.MEAN.positive(row) != null;
  }

  MeasuredOperation at(@Nullable MachineSpeed common) {
    return new MeasuredOperation(algorithm, operation, row, file, common);
  }

  boolean tookTurnsWith(MeasuredOperation other) {
    return file == other.file && MachineSpeed.tookTurns(row, other.row);
  }

  double measuredNs() {
    return Objects.requireNonNull(row.timing().meanNs());
  }

  double ns() {
    return speed == null ? measuredNs() : speed.meanNs(row);
  }

  /** The time with the error among its forks; null unless it has two or more. */
  @Nullable Student time() {
    ReferenceSummary reference = row.timing().reference();
    if (speed != null && reference != null) {
      int forks = Objects.requireNonNullElse(row.outcome().forks(), 0);
      return reference.error() == null || forks < 2
          ? null
          : new Student(ns(), ns() * reference.error(), forks - 1);
    }
    double[] forks = ForkStatistics.forkMeans(row.forks());
    return forks.length < 2 ? null : Student.mean(forks);
  }

  /**
   * Its CPU time, or else its elapsed time, at the same speed as {@link #ns}. Where a file lacks
   * the forks, the time's relative error stands in.
   */
  @Nullable Student cpu() {
    if (!hasFigure()) {
      return null;
    }
    double cpu =
        Objects.requireNonNullElse(row.resources().cpuNsPerOp(), measuredNs())
            * ns()
            / measuredNs();
    double[] forks =
        row.forks().stream()
            .map(fork -> fork.resources().cpuNsPerOp())
            .filter(Objects::nonNull)
            .mapToDouble(Double::doubleValue)
            .toArray();
    Student scatter = speed == null && forks.length > 1 ? Student.mean(forks) : time();
    return scatter == null
        ? new Student(cpu, 0, 0)
        : new Student(
            cpu, cpu * scatter.standardError() / scatter.estimate(), scatter.degreesOfFreedom());
  }

  /** The standard error that the correction leaves in the time. */
  double correctionErrorNs() {
    return speed == null ? 0 : ns() * speed.logSlowdown(row).standardError();
  }
}
