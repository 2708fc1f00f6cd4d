package dev.pqbench.pqc.crypto.jca;

import dev.pqbench.pqc.catalog.KeyGenSpec;
import dev.pqbench.pqc.crypto.KeyDecoder;
import dev.pqbench.pqc.crypto.provider.LoadedProvider;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;

/** Keys from a {@link KeyFactory}. */
class JcaKeyDecoder implements KeyDecoder {
  private final KeyFactory factory;

  /** {@code maker} is the part of the provider that generates these keys. */
  JcaKeyDecoder(LoadedProvider provider, Provider maker, KeyGenSpec spec)
      throws NoSuchAlgorithmException {
    factory = provider.preferring(maker).find("KeyFactory", spec.names(), KeyFactory::getInstance);
  }

  @Override
  public PublicKey decodePublic(byte[] encoded) throws GeneralSecurityException {
    return factory.generatePublic(new X509EncodedKeySpec(encoded));
  }

  @Override
  public PrivateKey decodePrivate(byte[] encoded) throws GeneralSecurityException {
    return factory.generatePrivate(new PKCS8EncodedKeySpec(encoded));
  }
}
