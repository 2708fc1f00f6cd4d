package dev.pqbench.pqc.crypto.nativelib;

import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.crypto.AesKeyWrap;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.CertificateIssuer;
import dev.pqbench.pqc.crypto.ChainValidator;
import dev.pqbench.pqc.crypto.Digest;
import dev.pqbench.pqc.crypto.Kdf;
import dev.pqbench.pqc.crypto.KeyCaches;
import dev.pqbench.pqc.crypto.KeyDecoder;
import dev.pqbench.pqc.crypto.MessageAuthenticator;
import dev.pqbench.pqc.crypto.PublicKeyCipher;
import dev.pqbench.pqc.crypto.SymmetricCipher;
import dev.pqbench.pqc.crypto.TlsStack;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.util.function.Supplier;
import javax.crypto.SecretKey;

/**
 * What the native back ends have in common. Whatever a subclass does not supply, its library lacks.
 */
public abstract class NativeBackend implements Backend {
  protected final Algorithm algorithm;
  protected final NativeProvider provider;
  protected final NativeKeys keys;

  protected NativeBackend(Algorithm algorithm, NativeProvider provider) {
    this.algorithm = algorithm;
    this.provider = provider;
    this.keys = new NativeKeys(provider.binding(), algorithm);
  }

  @Override
  public Algorithm algorithm() {
    return algorithm;
  }

  @Override
  public ProviderName provider() {
    return provider.name();
  }

  @Override
  public String libraryVersion() {
    return provider.binding().version();
  }

  @Override
  public String cpuFeatures() {
    return provider.binding().cpuFeatures();
  }

  @Override
  public Double bindingNanos(Steps operation) throws GeneralSecurityException {
    return BindingCost.nanos(BindingTrace.of(operation));
  }

  @Override
  public KeyDecoder keyDecoder() throws GeneralSecurityException {
    return decoder(KeyRelease.whenUnreachable());
  }

  /** Neither library caches keys. */
  @Override
  public KeyDecoder uncachedKeyDecoder() throws GeneralSecurityException {
    return decoder(KeyRelease.afterAFewMore());
  }

  protected abstract KeyDecoder decoder(KeyRelease release) throws GeneralSecurityException;

  @Override
  public AesKeyWrap aesKeyWrap() throws GeneralSecurityException {
    throw lacks("AES key wrap");
  }

  @Override
  public PublicKeyCipher publicKeyCipher() throws GeneralSecurityException {
    throw lacks(algorithm.name());
  }

  @Override
  public SymmetricCipher cipher(int tagBits, byte[] associatedData)
      throws GeneralSecurityException {
    throw lacks(algorithm.name());
  }

  @Override
  public MessageAuthenticator authenticator() throws GeneralSecurityException {
    throw lacks(algorithm.name());
  }

  @Override
  public Digest digest() throws GeneralSecurityException {
    throw lacks(algorithm.name());
  }

  @Override
  public Supplier<SecretKey> secretKeys() throws GeneralSecurityException {
    throw lacks(algorithm.name());
  }

  @Override
  public Kdf kdf() throws GeneralSecurityException {
    return provider.java().of(algorithm, ProviderName.parse("bc")).kdf();
  }

  @Override
  public CertificateIssuer issuer() throws GeneralSecurityException {
    throw noCertificates();
  }

  @Override
  public ChainValidator chainValidator(byte[] root) throws GeneralSecurityException {
    throw noCertificates();
  }

  @Override
  public KeyCaches certificateCaches() throws GeneralSecurityException {
    throw noCertificates();
  }

  @Override
  public TlsStack tls() throws GeneralSecurityException {
    throw TlsStack.notOn(provider());
  }

  protected NoSuchAlgorithmException lacks(String what) {
    return new NoSuchAlgorithmException(
        "%s %s has no %s".formatted(Names.id(provider().library()), libraryVersion(), what));
  }

  private NoSuchAlgorithmException noCertificates() {
    return new NoSuchAlgorithmException(
        "certificates run on JCA providers, not on " + provider().id());
  }
}
