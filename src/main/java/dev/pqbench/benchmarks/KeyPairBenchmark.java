package dev.pqbench.benchmarks;

import dev.pqbench.pqc.crypto.KeyCaches;
import dev.pqbench.pqc.inputs.EncodedKeys;
import dev.pqbench.pqc.inputs.KeyPairMaker;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import org.openjdk.jmh.annotations.Benchmark;

/** What every public-key scheme does with its keys. */
public abstract class KeyPairBenchmark extends CryptoBenchmark {
  /**
   * Times {@link KeyPairGenerator#generateKeyPair} on a generator that is already initialised, in
   * {@link dev.pqbench.pqc.crypto.jca.JcaKeyPairs#generate}.
   */
  @Benchmark
  public KeyPair keygen(KeyPairMaker in) throws GeneralSecurityException {
    return in.keyPairs.generate();
  }

  /**
   * Times {@link KeyFactory#generatePublic} from X.509, in {@link
   * dev.pqbench.pqc.crypto.jca.JcaKeyDecoder#decodePublic}. For RSA it first empties the {@link
   * KeyCaches}.
   */
  @Benchmark
  public PublicKey decodePublic(EncodedKeys in) throws GeneralSecurityException {
    return in.decoder.decodePublic(in.publicKeys.next());
  }

  /**
   * Times {@link KeyFactory#generatePrivate} from PKCS #8, in {@link
   * dev.pqbench.pqc.crypto.jca.JcaKeyDecoder#decodePrivate}. For RSA it first empties the {@link
   * KeyCaches}.
   */
  @Benchmark
  public PrivateKey decodePrivate(EncodedKeys in) throws GeneralSecurityException {
    return in.decoder.decodePrivate(in.privateKeys.next());
  }
}
