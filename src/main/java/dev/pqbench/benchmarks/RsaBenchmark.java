package dev.pqbench.benchmarks;

import dev.pqbench.pqc.inputs.KeyedSample;
import dev.pqbench.pqc.inputs.PublicKeyCipherInputs;
import dev.pqbench.pqc.inputs.SignatureInputs;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** RSA signs and encrypts; as a KEM it encrypts a random 32-byte secret. */
public class RsaBenchmark extends KemBenchmark {
  @Param({"RSA-2048", "RSA-3072"})
  public String algorithm;

  /** Times the calls of {@link SignatureBenchmark#sign}, with PSS or PKCS #1 v1.5. */
  @Benchmark
  public byte[] sign(SignatureInputs in) throws GeneralSecurityException {
    return in.signNext();
  }

  /** Times the calls of {@link SignatureBenchmark#verify}. */
  @Benchmark
  public void verify(SignatureInputs in) throws GeneralSecurityException {
    in.check(in.samples.next());
  }

  /**
   * Times {@link Cipher#init} and {@link Cipher#doFinal(byte[])} with fresh OAEP or PKCS #1 v1.5
   * padding, in {@link dev.pqbench.pqc.crypto.jca.JcaPublicKeyCipher#encrypt}.
   */
  @Benchmark
  public byte[] encrypt(PublicKeyCipherInputs in) throws GeneralSecurityException {
    KeyedSample sample = in.samples.next();
    return in.cipher.encrypt(sample.publicKey(), sample.message());
  }

  /**
   * Times {@link Cipher#init} and {@link Cipher#doFinal(byte[])}, in {@link
   * dev.pqbench.pqc.crypto.jca.JcaPublicKeyCipher#decrypt}.
   */
  @Benchmark
  public byte[] decrypt(PublicKeyCipherInputs in) throws GeneralSecurityException {
    KeyedSample sample = in.samples.next();
    return in.cipher.decrypt(sample.privateKey(), sample.output());
  }
}
