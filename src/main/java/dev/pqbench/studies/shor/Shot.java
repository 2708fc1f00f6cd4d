package dev.pqbench.studies.shor;

import dev.pqbench.common.BadInputException;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.IntToDoubleFunction;

/**
 * One run of the circuit.
 *
 * @param outcome its 2n measured bits
 * @param probability of that outcome, from the simulated amplitudes
 */
record Shot(int outcome, double probability, long nanos) {
  /** Applies every gate in turn. */
  static Shot of(OrderFindingCircuit circuit, Random random, BooleanSupplier stopped) {
    long start = System.nanoTime();
    StateVector state = new StateVector(circuit.qubits(), 0);
    int outcome = 0;
    double probability = 1;
    for (int step = 0; step < circuit.steps(); step++) {
      for (QuantumGate gate : circuit.step(step, outcome)) {
        if (stopped.getAsBoolean()) {
          throw new BadInputException("The simulation was stopped.");
        }
        state.apply(gate);
      }
      double one = state.probability(circuit.control(), 1);
      int bit = random.nextDouble() < one ? 1 : 0;
      state.collapse(circuit.control(), bit);
      outcome |= bit << step;
      probability *= bit == 1 ? one : 1 - one;
    }
    return new Shot(outcome, probability, System.nanoTime() - start);
  }

  /** What theory gives for an outcome among {@code outcomes}, where the base has this order. */
  static double exactProbability(int outcome, int outcomes, int order) {
    double half = Math.PI * ((long) outcome * order % outcomes) / outcomes;
    // The exponents with one remainder modulo the order add up as a geometric series.
    IntToDoubleFunction squared =
        terms -> Math.pow(half == 0 ? terms : Math.sin(terms * half) / Math.sin(half), 2);
    int longer = outcomes % order;
    return (longer * squared.applyAsDouble(outcomes / order + 1)
            + (order - longer) * squared.applyAsDouble(outcomes / order))
        / outcomes
        / outcomes;
  }
}
