package dev.pqbench.pqc.crypto;

import java.util.SplittableRandom;

/** Pseudorandom messages that are the same in every fork. */
public final class SeededMessages {
  private SeededMessages() {}

  public static byte[] of(int length, int index) {
    byte[] message = new byte[length];
    new SplittableRandom(index).nextBytes(message);
    return message;
  }
}
