package dev.pqbench.benchmarks;

import dev.pqbench.pqc.inputs.CipherInputs;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import org.openjdk.jmh.annotations.Benchmark;

/** The operations of a symmetric cipher. Each call takes the next key and message of a pool. */
public abstract class CipherBenchmark extends SecretKeyBenchmark {
  /**
   * Times a nonce from a counter, {@link Cipher#init} with its key schedule, and {@link
   * Cipher#doFinal(byte[])}, in {@link dev.pqbench.pqc.crypto.jca.JcaCipher#encrypt}. Ascon-128a
   * does the same without JCA, in {@link dev.pqbench.pqc.crypto.bc.Ascon128a}.
   */
  @Benchmark
  public byte[] encrypt(CipherInputs in) throws GeneralSecurityException {
    CipherInputs.Sealed sample = in.samples.next();
    return in.cipher.encrypt(sample.key().get(), in.nonces.next(), sample.message());
  }

  /**
   * Times {@link Cipher#init} with its key schedule, and {@link Cipher#doFinal(byte[])}, which
   * checks any tag, in {@link dev.pqbench.pqc.crypto.jca.JcaCipher#decrypt}.
   */
  @Benchmark
  public byte[] decrypt(CipherInputs in) throws GeneralSecurityException {
    CipherInputs.Sealed sample = in.samples.next();
    return in.cipher.decrypt(sample.key().get(), sample.nonce(), sample.ciphertext());
  }
}
