package dev.pqbench.benchmarks;

import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.inputs.HybridInputs;
import dev.pqbench.pqc.inputs.HybridKeys;
import dev.pqbench.pqc.inputs.HybridMaker;
import dev.pqbench.pqc.inputs.HybridSample;
import dev.pqbench.pqc.workload.Dem;
import dev.pqbench.pqc.workload.hybrid.Hybrid;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/**
 * Hybrid encryption, named {@code hybrid:KEM+CIPHER} or {@code hybrid:KEM+KEM+CIPHER}: first its
 * stages, then its totals. Each call takes the next keys and message of a pool.
 */
public class HybridBenchmark extends CryptoBenchmark {
  @Param({"hybrid:ML-KEM-768+AES-256-GCM", "hybrid:X25519+ML-KEM-768+AES-256-GCM"})
  public String algorithm;

  /** Times the calls of {@link KemBenchmark#keygen} for each KEM. */
  @Benchmark
  public List<KeyPair> keygen(HybridMaker in) throws GeneralSecurityException {
    return in.hybrid.generateKeys();
  }

  /** Times the calls of {@link KemBenchmark#encapsulate} for each KEM. */
  @Benchmark
  public List<Kem.Encapsulation> encapsulate(HybridKeys in) throws GeneralSecurityException {
    return in.hybrid.encapsulate(in.samples.next().publicKeys());
  }

  /** Times the calls of {@link KemBenchmark#decapsulate} for each KEM. */
  @Benchmark
  public List<byte[]> decapsulate(HybridKeys in) throws GeneralSecurityException {
    HybridSample sample = in.samples.next();
    return in.hybrid.decapsulate(sample.privateKeys(), sample.envelope().ciphertexts());
  }

  /**
   * Times HKDF-SHA-256 from the secrets to the cipher's key and nonce, which both ends do. On every
   * provider it is Bouncy Castle's {@code init} and {@code generateBytes}, in {@link
   * dev.pqbench.pqc.crypto.bc.Hkdf#derive}.
   */
  @Benchmark
  public Dem.Key derive(HybridKeys in) {
    return in.hybrid.derive(in.samples.next().secrets());
  }

  /** Times the calls of {@link CipherBenchmark#encrypt}, with a derived key and nonce. */
  @Benchmark
  public byte[] demEncrypt(HybridInputs in) throws GeneralSecurityException {
    HybridSample sample = in.samples.next();
    return in.hybrid.dem().encrypt(sample.key(), sample.message());
  }

  /** Times the calls of {@link CipherBenchmark#decrypt}, with a derived key and nonce. */
  @Benchmark
  public byte[] demDecrypt(HybridInputs in) throws GeneralSecurityException {
    HybridSample sample = in.samples.next();
    return in.hybrid.dem().decrypt(sample.key(), sample.envelope().body());
  }

  /** Times the sender: {@link #encapsulate}, {@link #derive} and {@link #demEncrypt}. */
  @Benchmark
  public Hybrid.Envelope encrypt(HybridInputs in) throws GeneralSecurityException {
    HybridSample sample = in.samples.next();
    return in.hybrid.encrypt(sample.publicKeys(), sample.message());
  }

  /** Times the recipient: {@link #decapsulate}, {@link #derive} and {@link #demDecrypt}. */
  @Benchmark
  public byte[] decrypt(HybridInputs in) throws GeneralSecurityException {
    HybridSample sample = in.samples.next();
    return in.hybrid.decrypt(sample.privateKeys(), sample.envelope());
  }

  /** Times {@link #encrypt}, then {@link #decrypt}. */
  @Benchmark
  public byte[] roundTrip(HybridInputs in) throws GeneralSecurityException {
    HybridSample sample = in.samples.next();
    return in.hybrid.decrypt(
        sample.privateKeys(), in.hybrid.encrypt(sample.publicKeys(), sample.message()));
  }

  /** Times {@link #keygen}, then a {@link #roundTrip} with the new keys. */
  @Benchmark
  public byte[] keygenRoundTrip(HybridInputs in) throws GeneralSecurityException {
    List<KeyPair> keys = in.hybrid.generateKeys();
    Hybrid.Envelope envelope =
        in.hybrid.encrypt(Hybrid.publicKeys(keys), in.samples.next().message());
    return in.hybrid.decrypt(Hybrid.privateKeys(keys), envelope);
  }
}
