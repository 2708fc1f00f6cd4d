package dev.pqbench.pqc.crypto.nativelib.liboqs;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.catalog.RawSizes;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.KeyPairs;
import dev.pqbench.pqc.crypto.Signer;
import dev.pqbench.pqc.crypto.nativelib.KeyRelease;
import dev.pqbench.pqc.crypto.nativelib.NativeBackend;
import dev.pqbench.pqc.crypto.nativelib.NativeProvider;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.stream.Stream;

/** Picks liboqs's adapters. It has post-quantum KEMs and signatures only. */
final class LiboqsBackend extends NativeBackend {
  private final LibOqs lib;

  LiboqsBackend(LibOqs lib, Algorithm algorithm, NativeProvider provider) {
    super(algorithm, provider);
    this.lib = lib;
  }

  /** The classical and symmetric steps around a post-quantum one run on the JDK's providers. */
  @Override
  public Backend with(Algorithm other) throws NoSuchAlgorithmException {
    if (other.family().postQuantum()) {
      return provider.backend(other);
    }
    if (Stream.concat(Stream.of(algorithm), algorithm.parts().stream())
        .noneMatch(part -> LiboqsNames.of(part).isPresent())) {
      throw lacks(algorithm.isWorkload() ? "part of " + algorithm.name() : algorithm.name());
    }
    return provider.java().of(other, ProviderName.parse("jdk"));
  }

  @Override
  public KeyPairs keyPairs() throws NoSuchAlgorithmException {
    return decoder(KeyRelease.afterAFewMore());
  }

  @Override
  public KeyPair keyPair(SecureRandom random) throws GeneralSecurityException {
    return lib.withRandom(random, keyPairs()::generate);
  }

  @Override
  protected KeyPairs decoder(KeyRelease release) throws NoSuchAlgorithmException {
    return new LiboqsKeyPairs(keys, scheme(), names().framing(), release);
  }

  @Override
  public Kem kem() throws NoSuchAlgorithmException {
    return new LiboqsKem(keys, scheme());
  }

  @Override
  public Kem kem(SecureRandom random) throws NoSuchAlgorithmException {
    Kem plain = kem();
    return new Kem() {
      @Override
      public Encapsulation encapsulate(PublicKey key) throws GeneralSecurityException {
        return lib.withRandom(random, () -> plain.encapsulate(key));
      }

      @Override
      public byte[] decapsulate(PrivateKey key, byte[] ciphertext) throws GeneralSecurityException {
        return plain.decapsulate(key, ciphertext);
      }
    };
  }

  @Override
  public Signer signer() throws NoSuchAlgorithmException {
    return new LiboqsSigner(keys, scheme(), new byte[0]);
  }

  @Override
  public Signer signer(SecureRandom random, byte[] context) throws NoSuchAlgorithmException {
    Signer plain = new LiboqsSigner(keys, scheme(), context);
    return new Signer() {
      @Override
      public byte[] sign(PrivateKey key, byte[] message) throws GeneralSecurityException {
        return lib.withRandom(random, () -> plain.sign(key, message));
      }

      @Override
      public boolean verify(PublicKey key, byte[] message, byte[] signature)
          throws GeneralSecurityException {
        return plain.verify(key, message, signature);
      }
    };
  }

  private LiboqsNames names() throws NoSuchAlgorithmException {
    return LiboqsNames.of(algorithm).orElseThrow(() -> lacks(algorithm.name()));
  }

  /** Other sizes give away another revision. One with the same sizes is left to the cross-check. */
  private LiboqsScheme scheme() throws NoSuchAlgorithmException {
    LiboqsScheme scheme =
        names().names().stream()
            .flatMap(name -> LiboqsScheme.find(lib, name, algorithm.is(Primitive.KEM)).stream())
            .findFirst()
            .orElseThrow(
                () ->
                    lacks(
                        algorithm.name()
                            + " in this build. Other versions or build options have it"));
    RawSizes sizes = algorithm.sizes();
    if (scheme.publicKeyBytes() != sizes.publicKey() || scheme.outputBytes() != sizes.output()) {
      throw lacks(
          "%s. Its %s is another revision, with a public key of %s bytes and an output of %s, not %s and %s"
              .formatted(
                  algorithm.name(),
                  scheme.name(),
                  scheme.publicKeyBytes(),
                  scheme.outputBytes(),
                  sizes.publicKey(),
                  sizes.output()));
    }
    return scheme;
  }
}
