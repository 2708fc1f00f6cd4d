package dev.pqbench.benchmarks;

import dev.pqbench.pqc.inputs.SecretKeyMaker;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import org.openjdk.jmh.annotations.Benchmark;

/** What ciphers and MACs do with their keys. */
public abstract class SecretKeyBenchmark extends CryptoBenchmark {
  /**
   * Times {@link KeyGenerator#generateKey} on the initialised generator of {@link
   * dev.pqbench.pqc.crypto.jca.JcaBackend#secretKeys}.
   */
  @Benchmark
  public SecretKey keygen(SecretKeyMaker in) {
    return in.generator.get();
  }
}
