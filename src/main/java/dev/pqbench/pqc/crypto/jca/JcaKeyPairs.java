package dev.pqbench.pqc.crypto.jca;

import dev.pqbench.pqc.catalog.KeyGenSpec;
import dev.pqbench.pqc.crypto.KeyPairs;
import dev.pqbench.pqc.crypto.provider.LoadedProvider;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Key pairs from a {@link KeyPairGenerator} that is set up once. */
final class JcaKeyPairs extends JcaKeyDecoder implements KeyPairs {
  private static final String GENERATOR = "KeyPairGenerator";

  private final KeyPairGenerator generator;

  JcaKeyPairs(LoadedProvider provider, KeyGenSpec spec) throws GeneralSecurityException {
    this(provider, spec, generator(provider, spec));
  }

  private JcaKeyPairs(LoadedProvider provider, KeyGenSpec spec, KeyPairGenerator generator)
      throws NoSuchAlgorithmException {
    super(provider, generator.getProvider(), spec);
    this.generator = generator;
  }

  /**
   * The part of the provider that makes these keys. This sets a generator up only if several parts
   * list one, because doing so loads classes and curves that a cold call should load itself.
   */
  static Provider maker(LoadedProvider provider, KeyGenSpec spec) throws NoSuchAlgorithmException {
    List<Provider> listing = provider.partsListing(GENERATOR, spec.names());
    return listing.size() == 1 ? listing.get(0) : generator(provider, spec).getProvider();
  }

  private static KeyPairGenerator generator(LoadedProvider provider, KeyGenSpec spec)
      throws NoSuchAlgorithmException {
    Object constant = constant(provider, spec);
    return provider.find(
        GENERATOR,
        spec.names(),
        (name, jca) ->
            initialised(
                spec.isComposite()
                    ? LoadedProvider.whileRegistered(jca, name, KeyPairGenerator::getInstance)
                    : KeyPairGenerator.getInstance(name, jca),
                spec,
                constant));
  }

  private static @Nullable Object constant(LoadedProvider provider, KeyGenSpec spec)
      throws NoSuchAlgorithmException {
    String reference = spec.constant();
    return reference == null
            || (spec.constantRepeatsName() && !provider.hasClass(reference.split("#", -1)[0]))
        ? null
        : provider.constant(reference);
  }

  private static KeyPairGenerator initialised(
      KeyPairGenerator generator, KeyGenSpec spec, @Nullable Object constant)
      throws InvalidAlgorithmParameterException {
    if (constant != null) {
      generator.initialize((AlgorithmParameterSpec) constant, new SecureRandom());
    } else if (spec.curve() != null) {
      generator.initialize(new ECGenParameterSpec(spec.curve()), new SecureRandom());
    } else if (spec.bits() > 0) {
      generator.initialize(spec.bits(), new SecureRandom());
    }
    return generator;
  }

  /** For test vectors: a key pair from prescribed randomness. */
  KeyPair generateFrom(SecureRandom random, String parameterSet) throws NoSuchAlgorithmException {
    try {
      generator.initialize(new NamedParameterSpec(parameterSet), random);
    } catch (InvalidAlgorithmParameterException | UnsupportedOperationException e) {
      throw new NoSuchAlgorithmException("the provider's key generator takes no randomness", e);
    }
    return generate();
  }

  @Override
  public KeyPair generate() {
    return generator.generateKeyPair();
  }
}
