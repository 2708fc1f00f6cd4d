package dev.pqbench.benchmarks;

import dev.pqbench.pqc.inputs.KeyedSample;
import dev.pqbench.pqc.inputs.TokenInputs;
import dev.pqbench.pqc.workload.token.CompactJws;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/**
 * A compact JSON Web Token, named {@code jwt:ALG}. Each call takes the next key and claims of a
 * pool.
 */
public class JwtBenchmark extends CryptoBenchmark {
  @Param({"jwt:RS256", "jwt:ES256", "jwt:ML-DSA-65"})
  public String algorithm;

  /**
   * Times Base64 of the claims, {@link SignatureBenchmark#sign} and Base64 of the signature, in
   * {@link CompactJws#sign}.
   */
  @Benchmark
  public byte[] sign(TokenInputs in) throws GeneralSecurityException {
    KeyedSample sample = in.samples.next();
    return in.tokens.sign(sample.privateKey(), sample.message());
  }

  /**
   * Times a check of the header, decoding signature and claims, and {@link
   * SignatureBenchmark#verify}, in {@link CompactJws#verify}.
   */
  @Benchmark
  public void verify(TokenInputs in) throws GeneralSecurityException {
    in.check(in.samples.next());
  }
}
