package dev.pqbench.benchmarks;

import dev.pqbench.pqc.crypto.KeyCaches;
import dev.pqbench.pqc.inputs.ChainInputs;
import java.security.GeneralSecurityException;
import java.security.cert.CertPathValidator;
import java.security.cert.CertificateFactory;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** An X.509 chain, named {@code chain:SIGNATURE}. */
public class ChainBenchmark extends CryptoBenchmark {
  @Param({"chain:ECDSA-P256+3certs", "chain:ML-DSA-65+3certs"})
  public String algorithm;

  /**
   * Times emptying the {@link KeyCaches}, {@link CertificateFactory#generateCertificate} for each
   * certificate, and {@link CertPathValidator#validate}, in {@link
   * dev.pqbench.pqc.crypto.jca.JcaChainValidator#validate}.
   */
  @Benchmark
  public void validate(ChainInputs in) throws GeneralSecurityException {
    in.caches.empty();
    in.validator.validate(in.certificates);
  }
}
