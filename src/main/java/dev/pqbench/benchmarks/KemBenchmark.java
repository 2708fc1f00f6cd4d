package dev.pqbench.benchmarks;

import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.TransportKem;
import dev.pqbench.pqc.inputs.KemInputs;
import dev.pqbench.pqc.inputs.KeyedSample;
import dev.pqbench.pqc.inputs.WrapInputs;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.MessageDigest;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.KeyGenerator;
import javax.crypto.spec.SecretKeySpec;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * The operations of a KEM. Each call takes the next key of a pool. Secrets are raw, with no KDF.
 * {@code KEM} below is {@code javax.crypto.KEM}, which {@code --release 17} hides from links.
 */
public abstract class KemBenchmark extends KeyPairBenchmark {
  /**
   * Times one encapsulation with fresh randomness.
   *
   * <ul>
   *   <li>ML-KEM and most others: {@code KEM.newEncapsulator}, {@code encapsulate}, and the bytes
   *       of the secret and ciphertext, in {@link dev.pqbench.pqc.crypto.jca.JcaKem#encapsulate}.
   *   <li>BIKE, NTRU, McEliece-348864, round-3 Kyber, and ML-KEM on bc-lts: {@link
   *       KeyGenerator#init} and {@link KeyGenerator#generateKey}, in {@link
   *       dev.pqbench.pqc.crypto.bc.KeyGeneratorKem#encapsulate}.
   *   <li>ECDH: an ephemeral {@link #keygen}, its encoding, {@link KeyAgreement#init}, {@link
   *       KeyAgreement#doPhase} and {@link KeyAgreement#generateSecret()}, in {@link
   *       dev.pqbench.pqc.crypto.jca.AgreementKem#encapsulate}.
   *   <li>RSA: 32 random bytes and {@link RsaBenchmark#encrypt}, in {@link
   *       TransportKem#encapsulate}.
   * </ul>
   */
  @Benchmark
  public Kem.Encapsulation encapsulate(KemInputs in) throws GeneralSecurityException {
    return in.kem.encapsulate(in.samples.next().publicKey());
  }

  /**
   * Times {@code KEM.newDecapsulator}, {@code decapsulate} of a valid ciphertext, and the secret's
   * bytes, in {@link dev.pqbench.pqc.crypto.jca.JcaKem#decapsulate}. {@link
   * dev.pqbench.pqc.crypto.bc.KeyGeneratorKem#decapsulate} makes the same calls as in {@link
   * #encapsulate}. ECDH is {@link #decodePublic} and an agreement, in {@link
   * dev.pqbench.pqc.crypto.jca.AgreementKem#decapsulate}. RSA is {@link RsaBenchmark#decrypt}.
   */
  @Benchmark
  public byte[] decapsulate(KemInputs in) throws GeneralSecurityException {
    KeyedSample sample = in.samples.next();
    return in.kem.decapsulate(sample.privateKey(), sample.output());
  }

  /**
   * Times {@link #encapsulate}, SHA-256 of the secret with {@link MessageDigest#digest(byte[])},
   * {@link Cipher#init} and {@link Cipher#wrap} of a 256-bit AES key, in {@link
   * dev.pqbench.pqc.crypto.jca.JcaKeyWrap#wrap}.
   */
  @Benchmark
  public byte[] wrap(WrapInputs in) throws GeneralSecurityException {
    KeyedSample sample = in.samples.next();
    return in.keyWrap.wrap(sample.publicKey(), new SecretKeySpec(sample.message(), "AES"));
  }

  /**
   * Times {@link #decapsulate}, SHA-256 of the secret, {@link Cipher#init} and {@link
   * Cipher#unwrap}, in {@link dev.pqbench.pqc.crypto.jca.JcaKeyWrap#unwrap}.
   */
  @Benchmark
  public Key unwrap(WrapInputs in) throws GeneralSecurityException {
    KeyedSample sample = in.samples.next();
    return in.keyWrap.unwrap(sample.privateKey(), sample.output());
  }
}
