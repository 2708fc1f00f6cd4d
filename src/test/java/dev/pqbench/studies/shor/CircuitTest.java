package dev.pqbench.studies.shor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.common.Groups;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.ArithmeticUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CircuitTest {
  @ParameterizedTest
  @ValueSource(ints = {15, 21})
  void theMultiplierIsRightForEveryFactorAndInput(int modulus) {
    OrderFindingCircuit circuit = new OrderFindingCircuit(modulus, 2);
    int on = 1 << circuit.control();
    for (int factor = 1; factor < modulus; factor++) {
      if (ArithmeticUtils.gcd(factor, modulus) > 1) {
        continue;
      }
      List<QuantumGate> gates = circuit.multiply(factor);
      for (int x = 0; x < modulus; x++) {
        for (int control : new int[] {0, on}) {
          StateVector state = new StateVector(circuit.qubits(), control | x);
          gates.forEach(state::apply);
          int expected = control == 0 ? x : on | x * factor % modulus;
          assertThat(state.real(expected)).as("%d times %d", x, factor).isCloseTo(1, within(1e-9));
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"15, 7, 4", "15, 11, 2", "21, 2, 6", "9, 4, 3"})
  void everyOutcomeHasItsExactProbability(int modulus, int base, int order) {
    OrderFindingCircuit circuit = new OrderFindingCircuit(modulus, base);
    double[] simulated = new double[1 << circuit.steps()];
    branch(circuit, new StateVector(circuit.qubits(), 0), 0, 0, 1, simulated);

    for (int outcome = 0; outcome < simulated.length; outcome++) {
      double exact = fourier(modulus, base, outcome, simulated.length);
      assertThat(simulated[outcome]).as("outcome %d", outcome).isCloseTo(exact, within(1e-9));
      assertThat(Shot.exactProbability(outcome, simulated.length, order))
          .isCloseTo(exact, within(1e-9));
    }
  }

  @Test
  void shotsFallAsTheProbabilitiesSay() {
    Random random = new Random(1);
    List<Shot> shots =
        Stream.generate(() -> Shot.of(new OrderFindingCircuit(15, 7), random, () -> false))
            .limit(200)
            .toList();

    assertThat(shots)
        .allSatisfy(shot -> assertThat(shot.probability()).isCloseTo(0.25, within(1e-9)));
    assertThat(Groups.by(shots, Shot::outcome))
        .containsOnlyKeys(0, 64, 128, 192)
        .allSatisfy((outcome, same) -> assertThat(same.size()).isBetween(30, 70));
  }

  @ParameterizedTest
  @ValueSource(ints = {15, 21, 35, 77, 143, 511, 1001, 8191, 131_071, 1_048_575})
  void theClosedFormsCountWhatIsBuilt(int modulus) {
    CircuitSize built = new OrderFindingCircuit(modulus, 2).size();

    assertThat(CircuitSize.of(built.bits())).isEqualTo(built);
  }

  @Test
  void theNearestOutcomeToEachFractionGivesThatFraction() {
    for (int order = 2; order < 143; order++) {
      for (int multiple = 0; multiple < order; multiple++) {
        int common = ArithmeticUtils.gcd(multiple, order);
        assertThat(Attempt.convergent((int) Math.round(65_536.0 * multiple / order), 65_536, 143))
            .containsExactly(multiple / common, order / common);
      }
    }
  }

  /** Follows both results of every measurement. */
  private static void branch(
      OrderFindingCircuit circuit,
      StateVector state,
      int step,
      int measured,
      double reached,
      double[] into) {
    if (step == circuit.steps()) {
      into[measured] = reached;
      return;
    }
    circuit.step(step, measured).forEach(state::apply);
    for (int bit = 0; bit < 2; bit++) {
      double probability = reached * state.probability(circuit.control(), bit);
      if (probability > 1e-12) {
        StateVector next = state.copy();
        next.collapse(circuit.control(), bit);
        branch(circuit, next, step + 1, measured | bit << step, probability, into);
      }
    }
  }

  /** The textbook's sum over every exponent, which needs no order. */
  private static double fourier(int modulus, int base, int outcome, int outcomes) {
    double[] real = new double[modulus];
    double[] imaginary = new double[modulus];
    int power = 1;
    for (int exponent = 0; exponent < outcomes; exponent++) {
      real[power] += Math.cos(2 * Math.PI * exponent * outcome / outcomes) / outcomes;
      imaginary[power] += Math.sin(2 * Math.PI * exponent * outcome / outcomes) / outcomes;
      power = power * base % modulus;
    }
    return IntStream.range(0, modulus)
        .mapToDouble(i -> real[i] * real[i] + imaginary[i] * imaginary[i])
        .sum();
  }
}
