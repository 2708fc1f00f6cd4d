package dev.pqbench.studies.advice;

import dev.pqbench.results.ForkStatistics;
import dev.pqbench.stats.Correction;
import dev.pqbench.stats.Interval;
import dev.pqbench.stats.Student;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Decides which candidates the measurements can tell apart. The network model has no error bar. */
final class Ties {

  private Ties() {}

  /**
   * The ranks of candidates that are in the order of their latency: 1, 1, 3. Each shares the rank
   * above unless a test separates it from that rank's first, so that a chain of near neighbours
   * does not become one tie. Where no test is possible, the figures alone decide.
   *
   * <p>The order comes from the same measurements, so any pair could have been the one that is
   * looked at: the correction is for all of them.
   */
  static int[] ranks(List<Candidate> sorted) {
    int count = sorted.size();
    List<Boolean> testable = sorted.stream().map(one -> one.timeInterval() != null).toList();
    double[] raw = new double[index(count, 0)];
    for (int later = 1; later < count; later++) {
      for (int earlier = 0; earlier < later; earlier++) {
        raw[index(later, earlier)] =
            p(sorted.get(earlier), sorted.get(later), testable.get(earlier) && testable.get(later));
      }
    }
    List<Correction.Adjusted> adjusted = Correction.HOLM.adjust(raw, Interval.ALPHA);
    int[] ranks = new int[count];
    int leader = 0;
    for (int i = 0; i < count; i++) {
      if (i > 0 && adjusted.get(index(i, leader)).p() < Interval.ALPHA) {
        leader = i;
      }
      ranks[i] = leader + 1;
    }
    return ranks;
  }

  /** A pair's position in the order (1, 0), (2, 0), (2, 1), (3, 0). */
  private static int index(int later, int earlier) {
    return later * (later - 1) / 2 + earlier;
  }

  /**
   * Tests the logarithm of the ratio of two latencies. Its error is that of each operation's time,
   * relative to the latency that it is a part of.
   */
  private static double p(Candidate one, Candidate other, boolean testable) {
    double logRatio = Math.log(one.latencyNs() / other.latencyNs());
    if (!testable) {
      return logRatio == 0 ? 1 : 0;
    }
    List<Student> errors = new ArrayList<>();
    double ownCorrection = 0;
    double theirCorrection = 0;
    for (int i = 0; i < one.parts().size(); i++) {
      MeasuredOperation part = one.parts().get(i);
      MeasuredOperation rival = other.parts().get(i);
      double[] own = shares(one, part);
      double[] theirs = shares(other, rival);
      if (part.tookTurnsWith(rival) && own.length == theirs.length) {
        errors.add(
            Student.mean(
                IntStream.range(0, own.length).mapToDouble(r -> own[r] - theirs[r]).toArray()));
      } else {
        errors.addAll(List.of(error(one, part), error(other, rival)));
        // A candidate's operations share a run, so what their corrections leave over adds up.
        ownCorrection += part.correctionErrorNs() / one.latencyNs();
        theirCorrection += rival.correctionErrorNs() / other.latencyNs();
      }
    }
    errors.add(Student.knownError(Math.hypot(ownCorrection, theirCorrection)));
    Student sum = Student.sum(errors);
    return new Student(logRatio, sum.standardError(), sum.degreesOfFreedom()).p();
  }

  private static Student error(Candidate candidate, MeasuredOperation part) {
    Student time = Objects.requireNonNull(part.time());
    return new Student(0, time.standardError() / candidate.latencyNs(), time.degreesOfFreedom());
  }

  private static double[] shares(Candidate candidate, MeasuredOperation part) {
    double latency = candidate.latencyNs() * part.measuredNs() / part.ns();
    return Arrays.stream(ForkStatistics.forkMeans(part.row().forks()))
        .map(ns -> ns / latency)
        .toArray();
  }
}
