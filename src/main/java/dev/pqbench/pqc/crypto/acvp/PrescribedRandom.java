package dev.pqbench.pqc.crypto.acvp;

import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;

/** Hands out the "random" bytes that a test vector prescribes. */
final class PrescribedRandom extends SecureRandom {
  private static final long serialVersionUID = 1L;

  private final byte[] given;
  private int asked;

  PrescribedRandom(byte[] given) {
    this.given = given.clone();
  }

  @Override
  public void nextBytes(byte[] bytes) {
    for (int i = 0; i < bytes.length; i++, asked++) {
      bytes[i] = asked < given.length ? given[asked] : 0;
    }
  }

  /** Skips the test case if the provider did not use these bytes. */
  void requireUsed() throws NoSuchAlgorithmException {
    if (asked < given.length) {
      throw new NoSuchAlgorithmException("the provider draws its own randomness");
    }
  }
}
