package dev.pqbench.studies.shor;

import dev.pqbench.common.Units;

/**
 * The size of the order-finding circuit, which depends only on the bits of the number.
 *
 * @param gates each on up to three qubits; rotations by zero count, and measurements do not
 * @param depth the layers, where gates on different qubits share one
 */
record CircuitSize(int bits, int qubits, long gates, long depth) {
  /**
   * From closed forms, without building the circuit. That of the depth is a cubic through built
   * circuits.
   */
  static CircuitSize of(int bits) {
    long n = bits;
    long fourier = (n + 1) * (n + 2) / 2;
    long addModulo = 5 * (n + 1) + 4 * fourier + 4;
    long multiply = 2 * (2 * fourier + n * addModulo) + 3 * n;
    return new CircuitSize(
        bits, 2 * bits + 3, 2 * n * (multiply + 3) + 1, ((36 * n + 64) * n + 10) * n);
  }

  /** A state vector has two doubles for each of 2^qubits amplitudes. */
  double stateBytes() {
    return Math.scalb(2.0 * Double.BYTES, qubits);
  }

  /** {@link #stateBytes} for any size: 8.00 MiB, or 2^4103 bytes. */
  String stateInWords() {
    return stateBytes() < 0x1p40 ? Units.bytes(stateBytes()) : "2^" + (qubits + 4) + " bytes";
  }
}
