package dev.pqbench.studies.shor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A gate on one qubit, which acts where all of its controls are 1.
 *
 * @param controls a bit for each control qubit
 * @param angle of a phase gate, in radians
 */
record QuantumGate(Kind kind, int target, long controls, double angle) {
  enum Kind {
    HADAMARD,
    NOT,
    PHASE
  }

  static QuantumGate hadamard(int target) {
    return new QuantumGate(Kind.HADAMARD, target, 0, 0);
  }

  static QuantumGate not(int target, long controls) {
    return new QuantumGate(Kind.NOT, target, controls, 0);
  }

  static QuantumGate phase(int target, long controls, double angle) {
    return new QuantumGate(Kind.PHASE, target, controls, angle);
  }

  /** The gates that undo these. */
  static List<QuantumGate> inverse(List<QuantumGate> gates) {
    List<QuantumGate> inverse = new ArrayList<>();
    gates.forEach(
        gate -> inverse.add(new QuantumGate(gate.kind, gate.target, gate.controls, -gate.angle)));
    Collections.reverse(inverse);
    return inverse;
  }

  /** A bit for each qubit that it touches. */
  long qubits() {
    return controls | 1L << target;
  }
}
