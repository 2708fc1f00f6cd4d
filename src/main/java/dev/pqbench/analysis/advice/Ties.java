package dev.pqbench.analysis.advice;

import dev.pqbench.results.Figures;
import dev.pqbench.stats.Correction;
import dev.pqbench.stats.Student;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Decides which candidates the measurements can tell apart. The network model has no error bar. */
final class Ties {
  static final double ALPHA = 0.05;

  private Ties() {}

  /**
   * The ranks of candidates that are in the order of their latency: 1, 1, 3. Each shares the rank
   * above unless a test separates it from that rank's first, so that a chain of near neighbours
   * does not become one tie. Where no test is possible, the figures alone decide.
   */
  static int[] ranks(List<Candidate> sorted) {
    double[] neighbours =
        IntStream.range(1, sorted.size())
            .mapToDouble(i -> p(sorted.get(i - 1), sorted.get(i)))
            .toArray();
    List<Correction.Adjusted> levels = Correction.HOLM.adjust(neighbours, ALPHA);
    int[] ranks = new int[sorted.size()];
    int leader = 0;
    for (int i = 0; i < ranks.length; i++) {
      if (i > 0 && p(sorted.get(leader), sorted.get(i)) < levels.get(i - 1).alpha()) {
        leader = i;
      }
      ranks[i] = leader + 1;
    }
    return ranks;
  }

  /**
   * Tests the logarithm of the ratio of two latencies. Its error is that of each operation's time,
   * relative to the latency that it is a part of.
   */
  private static double p(Candidate one, Candidate other) {
    double logRatio = Math.log(one.latencyNs() / other.latencyNs());
    if (one.timeInterval() == null || other.timeInterval() == null) {
      return logRatio == 0 ? 1 : 0;
    }
    List<Student> errors = new ArrayList<>();
    for (int i = 0; i < one.parts().size(); i++) {
      double[] own = shares(one, i);
      double[] theirs = shares(other, i);
      if (tookTurns(one.parts().get(i), other.parts().get(i)) && own.length == theirs.length) {
        errors.add(
            Student.mean(
                IntStream.range(0, own.length).mapToDouble(r -> own[r] - theirs[r]).toArray()));
      } else {
        errors.add(Student.mean(own));
        errors.add(Student.mean(theirs));
      }
    }
    Student sum = Student.sum(errors);
    return new Student(logRatio, sum.standardError(), sum.degreesOfFreedom()).p();
  }

  private static double[] shares(Candidate candidate, int part) {
    double latency = candidate.latencyNs();
    return Arrays.stream(Figures.forkMeans(candidate.parts().get(part).row().forks()))
        .map(ns -> ns / latency)
        .toArray();
  }

  private static boolean tookTurns(Timed one, Timed other) {
    return one.file() == other.file()
        && one.row().forks().stream().allMatch(fork -> fork.group() != null)
        && rounds(one).equals(rounds(other));
  }

  private static List<String> rounds(Timed timed) {
    return timed.row().forks().stream().map(fork -> fork.group() + "/" + fork.round()).toList();
  }
}
