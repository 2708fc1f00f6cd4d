package dev.pqbench.pqc.catalog;

import java.time.Duration;

/**
 * The order of magnitude of one call on Bouncy Castle, in milliseconds. It sizes input pools and
 * feeds time estimates, and never appears in a result.
 *
 * @param forward encapsulating, signing, encrypting, or serving a handshake
 * @param reverse decapsulating, verifying, decrypting, or being its client
 */
public record CostEstimate(double keygen, double forward, double reverse) {
  private static final double MILLIS_PER_BYTE = 15e-6;

  /** Making a key and using it in both directions. */
  public double total() {
    return keygen + forward + reverse;
  }

  public double millis(Operation operation, int payloadBytes) {
    double fixed =
        switch (operation) {
          case KEYGEN -> keygen;
          case ENCAPSULATE, SIGN, ENCRYPT, WRAP -> forward;
          case DECAPSULATE, VERIFY, DECRYPT, UNWRAP, VALIDATE -> reverse;
          case ROUND_TRIP, HANDSHAKE, CLIENT, SERVER -> forward + reverse;
          case KEYGEN_ROUND_TRIP -> total();
          case HASH, MAC, DECODE_PUBLIC, DECODE_PRIVATE, DERIVE, DEM_ENCRYPT, DEM_DECRYPT -> 0.001;
        };
    return fixed + payloadBytes * MILLIS_PER_BYTE;
  }

  /** A hundred times what the algorithm's operations should take together. */
  public Duration longestStep(int payloadBytes) {
    return Duration.ofMillis((long) (100 * millis(Operation.KEYGEN_ROUND_TRIP, payloadBytes)));
  }

  /** How long a JVM that works on the algorithm may stay silent. */
  public Duration timeout(int payloadBytes) {
    return longestStep(payloadBytes).plusMinutes(1);
  }
}
