package dev.pqbench.studies.shor;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * How one number was factored.
 *
 * @param attempts the last one gave a factor
 * @param repeats further shots with the last attempt's base, for a chart
 */
record Factoring(int number, CircuitSize circuit, List<Attempt> attempts, List<Shot> repeats) {
  /** Repeats stop at this many, or once gates times amplitudes add up to the other limit. */
  private static final int MOST_REPEATS = 64;

  private static final double MOST_REPEAT_WORK = 1e10;

  /** Tries random bases until one gives a factor, as at least half of them do. */
  static Factoring of(int number, Random random, boolean repeat, ShorRun.Watcher watcher) {
    List<Attempt> attempts = new ArrayList<>();
    OrderFindingCircuit circuit;
    do {
      circuit = new OrderFindingCircuit(number, base(number, random));
      watcher
          .progress()
          .accept(
              "Factoring %d: attempt %d, with base %d"
                  .formatted(number, attempts.size() + 1, circuit.base()));
      attempts.add(Attempt.of(circuit, Shot.of(circuit, random, watcher.stopped())));
    } while (attempts.get(attempts.size() - 1).factor() == 0);
    CircuitSize size = circuit.size();
    double affordable = MOST_REPEAT_WORK / Math.scalb((double) size.gates(), size.qubits());
    List<Shot> repeats = new ArrayList<>();
    while (repeat && repeats.size() + 1 <= Math.min(MOST_REPEATS, affordable)) {
      repeats.add(Shot.of(circuit, random, watcher.stopped()));
    }
    return new Factoring(number, size, attempts, repeats);
  }

  Attempt last() {
    return attempts.get(attempts.size() - 1);
  }

  /** The two factors, the smaller first. They need not be prime. */
  List<Integer> factors() {
    return Stream.of(last().factor(), number / last().factor()).sorted().toList();
  }

  /** How many outcomes the circuit has. */
  int outcomes() {
    return 1 << (2 * circuit.bits());
  }

  /** The time of all attempts. */
  long nanos() {
    return attempts.stream().mapToLong(attempt -> attempt.shot().nanos()).sum();
  }

  /** A base that shares a factor with the number would give it away with no circuit. */
  private static int base(int number, Random random) {
    return random
        .ints(2, number - 1)
        .filter(base -> ArithmeticUtils.gcd(base, number) == 1)
        .findFirst()
        .orElseThrow();
  }
}
