package dev.pqbench.benchmarks;

import dev.pqbench.pqc.inputs.DigestInputs;
import java.security.MessageDigest;
import org.openjdk.jmh.annotations.Benchmark;

/** The operation of a hash function. Each call takes the next message of a pool. */
public abstract class DigestBenchmark extends CryptoBenchmark {
  /**
   * Times {@link MessageDigest#digest(byte[])} of the whole message, on the object from {@link
   * dev.pqbench.pqc.crypto.jca.JcaBackend#digest}.
   */
  @Benchmark
  public byte[] hash(DigestInputs in) {
    return in.digest.hash(in.messages.next());
  }
}
