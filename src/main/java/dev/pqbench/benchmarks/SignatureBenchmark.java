package dev.pqbench.benchmarks;

import dev.pqbench.pqc.inputs.SignatureInputs;
import java.security.GeneralSecurityException;
import java.security.Signature;
import org.openjdk.jmh.annotations.Benchmark;

/** The operations of a signature scheme. Each call takes the next key and message of a pool. */
public abstract class SignatureBenchmark extends KeyPairBenchmark {
  /**
   * Times {@link Signature#initSign} with a random generator, {@link Signature#update(byte[])} and
   * {@link Signature#sign()}, in {@link dev.pqbench.pqc.crypto.jca.JcaSigner#sign}.
   */
  @Benchmark
  public byte[] sign(SignatureInputs in) throws GeneralSecurityException {
    return in.signNext();
  }

  /**
   * Times {@link Signature#initVerify}, {@link Signature#update(byte[])} and {@link
   * Signature#verify} of a valid signature, in {@link dev.pqbench.pqc.crypto.jca.JcaSigner#verify}.
   */
  @Benchmark
  public void verify(SignatureInputs in) throws GeneralSecurityException {
    in.check(in.samples.next());
  }
}
