package dev.pqbench.benchmarks;

import dev.pqbench.crypto.Digest;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Param;

/** Messages. */
public class DigestInputs extends Inputs {
  /** The message's length in bytes. */
  @Param({"64", "256", "1024", "4096"})
  public int payload;

  /** A file of that length to use as the message, or {@code random}. */
  @Param(Payload.RANDOM)
  public String file;

  Digest digest;
  Pool<byte[]> messages;

  @Override
  void prepare(Subject subject) throws GeneralSecurityException {
    digest = subject.toolkit().digest();
    messages = new Pool<>(subject.sampleCount(payload), Payload.of(payload, file)::message);
  }
}
