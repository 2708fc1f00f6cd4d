package dev.pqbench.pqc.crypto;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.ProviderName;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * One algorithm on one cryptographic library. Benchmarks, workloads and checks reach a library only
 * through the adapters that this makes.
 *
 * <p>Each method does all its look-ups before it returns, so none is timed. It runs no operation,
 * because that would warm up a cold call. An adapter is for one thread, and takes only keys of its
 * own back end; keys move between back ends as X.509 and PKCS #8. Whatever the library lacks is a
 * {@link NoSuchAlgorithmException} that says so, and is reported as {@code unsupported}.
 */
public interface Backend {

  /** Finds the back end for an algorithm on a provider. */
  interface Source {
    Backend of(Algorithm algorithm, ProviderName provider) throws NoSuchAlgorithmException;
  }

  /** Calls to adapters, which stop at the first exception. */
  interface Steps {
    void run() throws GeneralSecurityException;
  }

  /** The same, with a result. */
  interface Attempt<T> {
    T run() throws GeneralSecurityException;
  }

  Algorithm algorithm();

  ProviderName provider();

  /** The version that the loaded library reports. */
  String libraryVersion();

  /** The processor's features that a native library has found. Empty for a JCA provider. */
  default String cpuFeatures() {
    return "";
  }

  /**
   * Runs an operation once, and gives the nanoseconds that pqbench's binding to a native library
   * adds to it in a warm JVM. Null for a JCA provider, which is timed as its users call it.
   */
  default @Nullable Double bindingNanos(Steps operation) throws GeneralSecurityException {
    operation.run();
    return null;
  }

  /** Another algorithm on the same provider, in the version of it that runs that algorithm. */
  Backend with(Algorithm other) throws NoSuchAlgorithmException;

  /** The back ends of a workload's parameter sets, or just this one if it is not a workload. */
  default List<Backend> parts() throws NoSuchAlgorithmException {
    List<Backend> parts = new ArrayList<>();
    for (Algorithm part : algorithm().parts()) {
      parts.add(with(part));
    }
    return parts.isEmpty() ? List.of(this) : parts;
  }

  /** The library's version. If a workload's parts run on several, they are joined with "+". */
  default String version() throws NoSuchAlgorithmException {
    return String.join("+", parts().stream().map(Backend::libraryVersion).distinct().toList());
  }

  /**
   * Only its last four key pairs are sure to be usable, since a native back end frees older ones.
   */
  KeyPairs keyPairs() throws GeneralSecurityException;

  /** For test vectors: a key pair whose randomness comes from {@code random}. */
  KeyPair keyPair(SecureRandom random) throws GeneralSecurityException;

  /** Decodes keys that last, without setting up a generator. */
  KeyDecoder keyDecoder() throws GeneralSecurityException;

  /**
   * A decoder that empties the library's {@link KeyCaches} before each key. Its keys last as those
   * of {@link #keyPairs()} do.
   */
  KeyDecoder uncachedKeyDecoder() throws GeneralSecurityException;

  default Kem kem() throws GeneralSecurityException {
    return kem(new SecureRandom());
  }

  /** Test vectors prescribe {@code random}, and are skipped if the library does not read it. */
  Kem kem(SecureRandom random) throws GeneralSecurityException;

  default KeyWrap keyWrap() throws GeneralSecurityException {
    Kem kem = kem();
    Backend symmetric = with(Catalog.get("SHA-256"));
    return new KeyWrap(
        kem, algorithm().sizes().output(), symmetric.digest(), symmetric.aesKeyWrap());
  }

  AesKeyWrap aesKeyWrap() throws GeneralSecurityException;

  default Signer signer() throws GeneralSecurityException {
    return signer(new SecureRandom(), new byte[0]);
  }

  /** Test vectors prescribe the randomness, and the context string of ML-DSA or SLH-DSA. */
  Signer signer(SecureRandom random, byte[] context) throws GeneralSecurityException;

  PublicKeyCipher publicKeyCipher() throws GeneralSecurityException;

  default SymmetricCipher cipher() throws GeneralSecurityException {
    return cipher(8 * algorithm().sizes().output(), new byte[0]);
  }

  /** Test vectors prescribe the tag's length and the associated data. */
  SymmetricCipher cipher(int tagBits, byte[] associatedData) throws GeneralSecurityException;

  MessageAuthenticator authenticator() throws GeneralSecurityException;

  Digest digest() throws GeneralSecurityException;

  /** Generates keys for this cipher or MAC. */
  Supplier<SecretKey> secretKeys() throws GeneralSecurityException;

  /** Raw bytes as a key of this cipher or MAC. */
  default SecretKey secretKey(byte[] bytes) {
    return new SecretKeySpec(bytes, algorithm().keys().names().get(0));
  }

  Kdf kdf() throws GeneralSecurityException;

  /** Signs certificates with this signature scheme. */
  CertificateIssuer issuer() throws GeneralSecurityException;

  /** Validates chains against this root certificate. */
  ChainValidator chainValidator(byte[] root) throws GeneralSecurityException;

  /** The caches that remember a certificate of this signature scheme, or the key in it. */
  KeyCaches certificateCaches() throws GeneralSecurityException;

  /** The TLS implementation for this {@code tls:} workload. */
  TlsStack tls() throws GeneralSecurityException;
}
