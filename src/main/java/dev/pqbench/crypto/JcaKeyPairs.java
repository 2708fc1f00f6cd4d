package dev.pqbench.crypto;

import dev.pqbench.catalog.KeyRecipe;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import org.jspecify.annotations.Nullable;

/** Key pairs from a {@link KeyPairGenerator} that is set up once. */
final class JcaKeyPairs implements KeyPairs {
  private final KeyPairGenerator generator;
  private final KeyFactory factory;

  JcaKeyPairs(LoadedProvider provider, KeyRecipe recipe) throws GeneralSecurityException {
    Object constant = recipe.constant() == null ? null : provider.constant(recipe.constant());
    generator =
        provider.find(
            "KeyPairGenerator",
            recipe.names(),
            (name, jca) -> initialised(KeyPairGenerator.getInstance(name, jca), recipe, constant));
    factory =
        provider
            .preferring(generator.getProvider())
            .find("KeyFactory", recipe.names(), KeyFactory::getInstance);
  }

  private static KeyPairGenerator initialised(
      KeyPairGenerator generator, KeyRecipe recipe, @Nullable Object constant)
      throws InvalidAlgorithmParameterException {
    if (constant != null) {
      generator.initialize((AlgorithmParameterSpec) constant, new SecureRandom());
    } else if (recipe.curve() != null) {
      generator.initialize(new ECGenParameterSpec(recipe.curve()), new SecureRandom());
    } else if (recipe.bits() > 0) {
      generator.initialize(recipe.bits(), new SecureRandom());
    }
    return generator;
  }

  /** For test vectors: the same generator, with prescribed randomness. */
  KeyPairs drawingOn(SecureRandom random, String parameterSet) throws NoSuchAlgorithmException {
    try {
      generator.initialize(new NamedParameterSpec(parameterSet), random);
    } catch (InvalidAlgorithmParameterException | UnsupportedOperationException e) {
      throw new NoSuchAlgorithmException("the provider's key generator takes no randomness", e);
    }
    return this;
  }

  /** The part of the provider that makes these keys. */
  Provider maker() {
    return generator.getProvider();
  }

  @Override
  public KeyPair generate() {
    return generator.generateKeyPair();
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
