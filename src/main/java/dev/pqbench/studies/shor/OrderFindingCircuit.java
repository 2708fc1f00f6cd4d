package dev.pqbench.studies.shor;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Beauregard's circuit for the order of a base modulo an n-bit number, built from those two alone.
 * Its qubits are, from 0: the n-bit register x, the control, a sign qubit, and an accumulator of n
 * + 1 bits. The control is measured and reused in each of 2n steps.
 */
record OrderFindingCircuit(int modulus, int base) {
  int bits() {
    return Integer.SIZE - Integer.numberOfLeadingZeros(modulus);
  }

  int qubits() {
    return accumulator(bits()) + 1;
  }

  int control() {
    return bits();
  }

  /** Each gives one bit of the outcome, the lowest first. */
  int steps() {
    return 2 * bits();
  }

  /**
   * The gates up to a step's measurement. Its last rotation depends on the bits measured so far.
   */
  List<QuantumGate> step(int step, int measured) {
    List<QuantumGate> gates = new ArrayList<>();
    if (step == 0) {
      gates.add(QuantumGate.not(0, 0));
    }
    BigInteger exponent = BigInteger.ONE.shiftLeft(steps() - 1 - step);
    gates.add(QuantumGate.hadamard(control()));
    gates.addAll(
        multiply(
            BigInteger.valueOf(base).modPow(exponent, BigInteger.valueOf(modulus)).intValue()));
    gates.add(QuantumGate.phase(control(), 0, -Math.PI * measured / (1L << step)));
    gates.add(QuantumGate.hadamard(control()));
    return gates;
  }

  /** Where the control is 1, x becomes x times the factor. The other qubits return to 0. */
  List<QuantumGate> multiply(int factor) {
    List<QuantumGate> gates = new ArrayList<>(addProduct(factor));
    for (int bit = 0; bit < bits(); bit++) {
      QuantumGate outer = QuantumGate.not(bit, 1L << accumulator(bit));
      gates.addAll(
          List.of(outer, QuantumGate.not(accumulator(bit), 1L << control() | 1L << bit), outer));
    }
    int inverse = BigInteger.valueOf(factor).modInverse(BigInteger.valueOf(modulus)).intValue();
    gates.addAll(QuantumGate.inverse(addProduct(inverse)));
    return gates;
  }

  /** Counts the gates, and the layers that they and the measurements need. */
  CircuitSize size() {
    long gates = 0;
    long[] layers = new long[qubits()];
    for (int step = 0; step < steps(); step++) {
      for (QuantumGate gate : step(step, 0)) {
        int[] touched = BitSet.valueOf(new long[] {gate.qubits()}).stream().toArray();
        long layer =
            Arrays.stream(touched).mapToLong(qubit -> layers[qubit]).max().orElseThrow() + 1;
        Arrays.stream(touched).forEach(qubit -> layers[qubit] = layer);
        gates++;
      }
      layers[control()]++;
    }
    return new CircuitSize(bits(), qubits(), gates, Arrays.stream(layers).max().orElseThrow());
  }

  /** Adds x times the factor to the accumulator, one bit of x at a time. */
  private List<QuantumGate> addProduct(int factor) {
    List<QuantumGate> gates = new ArrayList<>(fourier());
    for (int bit = 0; bit < bits(); bit++) {
      gates.addAll(addModulo(((long) factor << bit) % modulus, 1L << control() | 1L << bit));
    }
    gates.addAll(QuantumGate.inverse(fourier()));
    return gates;
  }

  /**
   * Adds, subtracts the modulus, and adds that back if the result is negative. A second comparison
   * then returns the sign qubit to 0.
   */
  private List<QuantumGate> addModulo(long addend, long controls) {
    int sign = bits() + 1;
    int top = accumulator(bits());
    QuantumGate copySign = QuantumGate.not(sign, 1L << top);
    QuantumGate flipTop = QuantumGate.not(top, 0);
    return Stream.of(
            add(addend, controls),
            add(-modulus, 0),
            QuantumGate.inverse(fourier()),
            List.of(copySign),
            fourier(),
            add(modulus, 1L << sign),
            add(-addend, controls),
            QuantumGate.inverse(fourier()),
            List.of(flipTop, copySign, flipTop),
            fourier(),
            add(addend, controls))
        .flatMap(List::stream)
        .toList();
  }

  /** Draper's adder: in the Fourier basis, adding a constant is one rotation of each qubit. */
  private List<QuantumGate> add(long addend, long controls) {
    return IntStream.rangeClosed(0, bits())
        .mapToObj(
            bit -> QuantumGate.phase(accumulator(bit), controls, Math.PI * addend / (1L << bit)))
        .toList();
  }

  /** The quantum Fourier transform of the accumulator, without its final swaps. */
  private List<QuantumGate> fourier() {
    List<QuantumGate> gates = new ArrayList<>();
    for (int bit = bits(); bit >= 0; bit--) {
      gates.add(QuantumGate.hadamard(accumulator(bit)));
      for (int lower = bit - 1; lower >= 0; lower--) {
        gates.add(
            QuantumGate.phase(
                accumulator(bit), 1L << accumulator(lower), Math.PI / (1L << (bit - lower))));
      }
    }
    return gates;
  }

  private int accumulator(int bit) {
    return bits() + 2 + bit;
  }
}
