package dev.pqbench.studies.shor;

import java.math.BigInteger;
import org.apache.commons.math3.primes.Primes;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * One shot, and the classical arithmetic that follows it.
 *
 * @param denominator of the simple fraction that the outcome approximates
 * @param order of the base; 0 where the outcome did not give it
 * @param factor a proper factor; 0 where there is none yet
 */
record Attempt(int base, Shot shot, int numerator, int denominator, int order, int factor) {
  static Attempt of(OrderFindingCircuit circuit, Shot shot) {
    int modulus = circuit.modulus();
    int[] fraction = convergent(shot.outcome(), 1 << circuit.steps(), modulus);
    int order = order(circuit, fraction[1]);
    int factor =
        order == 0 || order % 2 == 1
            ? 1
            : ArithmeticUtils.gcd(power(circuit, order / 2) - 1, modulus);
    return new Attempt(
        circuit.base(), shot, fraction[0], fraction[1], order, factor == 1 ? 0 : factor);
  }

  /** The last convergent of a continued fraction whose denominator is below the limit. */
  static int[] convergent(int numerator, int denominator, int limit) {
    int[] older = {0, 1};
    int[] newer = {1, 0};
    int top = numerator;
    int bottom = denominator;
    while (bottom > 0 && (long) (top / bottom) * newer[1] + older[1] < limit) {
      int[] next = {top / bottom * newer[0] + older[0], top / bottom * newer[1] + older[1]};
      older = newer;
      newer = next;
      int rest = top % bottom;
      top = bottom;
      bottom = rest;
    }
    return newer;
  }

  /**
   * The fraction may have lost a small factor of the order, so its first n multiples are tried. A
   * denominator of 1 says nothing, and trying its multiples would be a classical search.
   */
  private static int order(OrderFindingCircuit circuit, int denominator) {
    for (int times = 1; denominator > 1 && times <= circuit.bits(); times++) {
      int order = times * denominator;
      if (power(circuit, order) == 1) {
        for (int prime : Primes.primeFactors(order)) {
          order /= power(circuit, order / prime) == 1 ? prime : 1;
        }
        return order;
      }
    }
    return 0;
  }

  private static int power(OrderFindingCircuit circuit, int exponent) {
    return BigInteger.valueOf(circuit.base())
        .modPow(BigInteger.valueOf(exponent), BigInteger.valueOf(circuit.modulus()))
        .intValue();
  }
}
