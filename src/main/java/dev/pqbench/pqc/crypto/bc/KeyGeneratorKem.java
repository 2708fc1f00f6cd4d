package dev.pqbench.pqc.crypto.bc;

import dev.pqbench.pqc.crypto.Kem;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import javax.crypto.KeyGenerator;
import org.bouncycastle.jcajce.SecretKeyWithEncapsulation;
import org.bouncycastle.jcajce.spec.KEMExtractSpec;
import org.bouncycastle.jcajce.spec.KEMGenerateSpec;

/** A KEM that Bouncy Castle offers only as a {@link KeyGenerator}. */
public final class KeyGeneratorKem implements Kem {
  private static final String SECRET = "Generic";

  /** A version whose spec has a builder adds a KDF unless told not to. Older ones add none. */
  private static final boolean ADDS_KDF = KEMGenerateSpec.class.getDeclaredClasses().length > 0;

  private final KeyGenerator generator;
  private final int bits;
  private final SecureRandom random;

  public KeyGeneratorKem(KeyGenerator generator, Integer secretBytes, SecureRandom random) {
    this.random = random;
    this.generator = generator;
    this.bits = 8 * secretBytes;
  }

  @Override
  public Encapsulation encapsulate(PublicKey key) throws GeneralSecurityException {
    generator.init(
        ADDS_KDF
            ? new KEMGenerateSpec.Builder(key, SECRET, bits).withNoKdf().build()
            : new KEMGenerateSpec(key, SECRET),
        random);
    SecretKeyWithEncapsulation secret = (SecretKeyWithEncapsulation) generator.generateKey();
    return new Encapsulation(secret.getEncoded(), secret.getEncapsulation());
  }

  @Override
  public byte[] decapsulate(PrivateKey key, byte[] ciphertext) throws GeneralSecurityException {
    generator.init(
        ADDS_KDF
            ? new KEMExtractSpec.Builder(key, ciphertext, SECRET, bits).withNoKdf().build()
            : new KEMExtractSpec(key, ciphertext, SECRET),
        random);
    return generator.generateKey().getEncoded();
  }
}
