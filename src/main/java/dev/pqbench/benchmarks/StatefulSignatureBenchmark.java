package dev.pqbench.benchmarks;

import dev.pqbench.pqc.inputs.SignatureInputs;
import dev.pqbench.pqc.inputs.StatefulSignatureInputs;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Benchmark;

/** The operations of a signature scheme whose private key changes with each signature. */
public abstract class StatefulSignatureBenchmark extends KeyPairBenchmark {
  /** Times the calls of {@link SignatureBenchmark#sign}, but not storing the key's new state. */
  @Benchmark
  public byte[] sign(StatefulSignatureInputs in) throws GeneralSecurityException {
    return in.signNext();
  }

  /** Times the calls of {@link SignatureBenchmark#verify}. */
  @Benchmark
  public void verify(SignatureInputs in) throws GeneralSecurityException {
    in.check(in.samples.next());
  }
}
