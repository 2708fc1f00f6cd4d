package dev.pqbench.compare;

import dev.pqbench.results.ReferenceSummary;
import dev.pqbench.results.Row;
import dev.pqbench.stats.Student;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * One speed of the machine, to which rows that were measured at different moments are brought. It
 * is given by the logarithms of the reference kernels' times.
 */
public record MachineSpeed(double logWide, double logChain) {
  /** The standard error of a row's time from what no kernel sees, such as others' use of memory. */
  static final double UNSEEN_ERROR = 0.007;

  /** How far a weight that was fitted on single turns may be from the one that holds for a run. */
  static final double WEIGHT_ERROR = 0.15;

  /** How far a case may be from following the clock as the kernels do. */
  static final double CLOCK_ERROR = 0.2;

  /** Why rows cannot be brought to one speed. */
  public enum Obstacle {
    NO_REFERENCE("a row has no reference work"),
    TURNED_OFF("the correction is turned off"),
    OTHER_CPU("the CPUs differ, so the machine is part of what is compared"),
    OTHER_VERSION("the reference work is of different versions"),
    OTHER_JVM("the reference work ran on different JVMs");

    private final String reason;

    Obstacle(String reason) {
      this.reason = reason;
    }

    /** Completes "Not corrected for the machine's speed: ...". */
    public String reason() {
      return reason;
    }
  }

  /** Empty if the rows can be brought to one speed. */
  public static Optional<Obstacle> obstacle(List<Row> rows) {
    List<ReferenceSummary> all = references(rows);
    if (all.isEmpty() || all.size() < rows.size()) {
      return Optional.of(Obstacle.NO_REFERENCE);
    } else if (all.stream().anyMatch(ReferenceSummary::ignored)) {
      return Optional.of(Obstacle.TURNED_OFF);
    } else if (differ(all, ReferenceSummary.Source::cpu)) {
      return Optional.of(Obstacle.OTHER_CPU);
    } else if (differ(all, ReferenceSummary.Source::version)) {
      return Optional.of(Obstacle.OTHER_VERSION);
    }
    return differ(all, ReferenceSummary.Source::jvm)
        ? Optional.of(Obstacle.OTHER_JVM)
        : Optional.empty();
  }

  /**
   * A speed among those of the rows; empty if there is an {@link #obstacle}. It lies nearest to the
   * rows whose weight is least certain, which makes the error of the corrections smallest.
   */
  public static Optional<MachineSpeed> commonTo(List<Row> rows) {
    if (obstacle(rows).isPresent()) {
      return Optional.empty();
    }
    double wide = 0;
    double chain = 0;
    double sum = 0;
    for (ReferenceSummary one : references(rows)) {
      wide += weightVariance(one) * Math.log(one.wideNs());
      chain += weightVariance(one) * Math.log(one.chainNs());
      sum += weightVariance(one);
    }
    return Optional.of(new MachineSpeed(wide / sum, chain / sum));
  }

  /** Whether two rows of one file had all their rounds together, so that drift hit both alike. */
  public static boolean tookTurns(Row one, Row other) {
    return !one.forks().isEmpty()
        && one.forks().stream().allMatch(fork -> fork.group() != null)
        && rounds(one).equals(rounds(other));
  }

  /** The mean time that one of those rows would have had at this speed. */
  public double meanNs(Row row) {
    return Objects.requireNonNull(row.timing().meanNs()) / slowdown(row);
  }

  /** How many times as long one of those rows took as it would have at this speed. */
  public double slowdown(Row row) {
    return Math.exp(logSlowdown(row).estimate());
  }

  /** The logarithm of {@link #slowdown}, with the error that the correction leaves over. */
  public Student logSlowdown(Row row) {
    ReferenceSummary own = Objects.requireNonNull(row.timing().reference());
    double clock = Math.log(own.chainNs()) - logChain;
    double sharing = Math.log(own.wideNs()) - logWide - clock;
    double variance =
        UNSEEN_ERROR * UNSEEN_ERROR
            + weightVariance(own) * sharing * sharing
            + CLOCK_ERROR * CLOCK_ERROR * clock * clock;
    return Student.knownError(Math.sqrt(variance)).at(clock + own.weight() * sharing);
  }

  private static List<String> rounds(Row row) {
    return row.forks().stream().map(fork -> fork.group() + "/" + fork.round()).toList();
  }

  private static double weightVariance(ReferenceSummary row) {
    return row.weightError() * row.weightError() + WEIGHT_ERROR * WEIGHT_ERROR;
  }

  private static List<ReferenceSummary> references(List<Row> rows) {
    return rows.stream().map(row -> row.timing().reference()).filter(Objects::nonNull).toList();
  }

  private static boolean differ(
      List<ReferenceSummary> all, Function<ReferenceSummary.Source, Object> part) {
    return all.stream().map(ReferenceSummary::source).map(part).distinct().count() > 1;
  }
}
