package dev.pqbench.studies.shor;

import java.util.List;

/** The complex amplitude of every basis state. Bit q of an index is the value of qubit q. */
final class StateVector {
  private static final double ROOT_HALF = Math.sqrt(0.5);

  private final double[] real;
  private final double[] imaginary;

  /** The qubits in one basis state. */
  StateVector(int qubits, int basisState) {
    this(new double[1 << qubits], new double[1 << qubits]);
    real[basisState] = 1;
  }

  private StateVector(double[] real, double[] imaginary) {
    this.real = real;
    this.imaginary = imaginary;
  }

  StateVector copy() {
    return new StateVector(real.clone(), imaginary.clone());
  }

  /**
   * Visits the states in which the target and the controls are all 1. They lie in runs of
   * consecutive indices, which lets the JIT use vector instructions.
   */
  void apply(QuantumGate gate) {
    int ones = (int) gate.qubits();
    int run = Integer.lowestOneBit(ones);
    int target = 1 << gate.target();
    double cos = Math.cos(gate.angle());
    double sin = Math.sin(gate.angle());
    for (int start = ones; start < real.length; start = (start + run) | ones) {
      switch (gate.kind()) {
        case PHASE -> rotate(start, start + run, cos, sin);
        case NOT -> {
          swap(real, start, start + run, target);
          swap(imaginary, start, start + run, target);
        }
        case HADAMARD -> {
          mix(real, start, start + run, target);
          mix(imaginary, start, start + run, target);
        }
      }
    }
  }

  /** The real part of one amplitude. */
  double real(int basisState) {
    return real[basisState];
  }

  /** The probability that measuring the qubit gives this value. */
  double probability(int qubit, int value) {
    double sum = 0;
    for (int i = 0; i < real.length; i++) {
      if ((i >> qubit & 1) == value) {
        sum += real[i] * real[i] + imaginary[i] * imaginary[i];
      }
    }
    return sum;
  }

  /** Keeps what agrees with a measured value, and resets the qubit to 0. */
  void collapse(int qubit, int value) {
    double scale = 1 / Math.sqrt(probability(qubit, value));
    int one = 1 << qubit;
    for (double[] part : List.of(real, imaginary)) {
      for (int i = one; i < part.length; i = (i + 1) | one) {
        part[i - one] = scale * part[value == 1 ? i : i - one];
        part[i] = 0;
      }
    }
  }

  private void rotate(int from, int to, double cos, double sin) {
    for (int i = from; i < to; i++) {
      double before = real[i];
      real[i] = before * cos - imaginary[i] * sin;
      imaginary[i] = before * sin + imaginary[i] * cos;
    }
  }

  private static void swap(double[] part, int from, int to, int target) {
    for (int i = from; i < to; i++) {
      double one = part[i];
      part[i] = part[i - target];
      part[i - target] = one;
    }
  }

  private static void mix(double[] part, int from, int to, int target) {
    for (int i = from; i < to; i++) {
      double zero = part[i - target];
      part[i - target] = (zero + part[i]) * ROOT_HALF;
      part[i] = (zero - part[i]) * ROOT_HALF;
    }
  }
}
