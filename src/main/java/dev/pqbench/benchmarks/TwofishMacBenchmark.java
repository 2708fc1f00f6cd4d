package dev.pqbench.benchmarks;

import dev.pqbench.pqc.inputs.MacInputs;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Twofish as a MAC, apart from {@link TwofishBenchmark} because it cannot encrypt. */
public class TwofishMacBenchmark extends SecretKeyBenchmark {
  @Param("Twofish-256-CMAC")
  public String algorithm;

  /**
   * Times {@code init} with its key schedule, {@code update} and {@code doFinal} of Bouncy Castle's
   * {@code CMac}, in {@link dev.pqbench.pqc.crypto.bc.TwofishCmac#mac}.
   */
  @Benchmark
  public byte[] mac(MacInputs in) throws GeneralSecurityException {
    return in.authenticator.mac(in.secretKeys.next().get(), in.messages.next());
  }
}
