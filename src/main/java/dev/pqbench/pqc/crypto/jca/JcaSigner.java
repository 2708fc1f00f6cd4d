package dev.pqbench.pqc.crypto.jca;

import dev.pqbench.pqc.crypto.Signer;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.spec.AlgorithmParameterSpec;
import org.jspecify.annotations.Nullable;

/** A signature scheme behind {@link Signature}. Only test vectors have a {@code context}. */
record JcaSigner(Signature signature, SecureRandom random, @Nullable AlgorithmParameterSpec context)
    implements Signer {

  @Override
  public byte[] sign(PrivateKey key, byte[] message) throws GeneralSecurityException {
    // Without a random generator Bouncy Castle signs deterministically, so rejection sampling
    // would always take the same number of attempts for a message.
    signature.initSign(key, random);
    update(message);
    return signature.sign();
  }

  @Override
  public boolean verify(PublicKey key, byte[] message, byte[] signed)
      throws GeneralSecurityException {
    signature.initVerify(key);
    update(message);
    return signature.verify(signed);
  }

  private void update(byte[] message) throws GeneralSecurityException {
    if (context != null) {
      signature.setParameter(context);
    }
    signature.update(message);
  }
}
