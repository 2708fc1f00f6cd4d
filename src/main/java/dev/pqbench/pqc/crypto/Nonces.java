package dev.pqbench.pqc.crypto;

import dev.pqbench.pqc.catalog.Algorithm;
import java.nio.ByteBuffer;
import java.security.SecureRandom;

/** Nonces that never repeat, from a counter, so that no random generator is timed with a cipher. */
public final class Nonces {
  private final int length;
  private long counter = new SecureRandom().nextLong();

  public Nonces(Algorithm cipher) {
    length = cipher.sizes().nonce();
  }

  public byte[] next() {
    return ByteBuffer.allocate(length).putLong(counter++).array();
  }
}
