package dev.pqbench.pqc.crypto.bc;

import dev.pqbench.pqc.crypto.SymmetricCipher;
import java.security.GeneralSecurityException;
import javax.crypto.SecretKey;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.crypto.engines.AsconEngine;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;

/** Ascon-128a, which Bouncy Castle keeps only in its lightweight API. */
@SuppressWarnings("deprecation") // this class exists to time the superseded cipher
public final class Ascon128a implements SymmetricCipher {
  private final AsconEngine engine = new AsconEngine(AsconEngine.AsconParameters.ascon128a);

  @Override
  public byte[] encrypt(SecretKey key, byte[] nonce, byte[] message)
      throws GeneralSecurityException {
    return process(true, key, nonce, message);
  }

  @Override
  public byte[] decrypt(SecretKey key, byte[] nonce, byte[] ciphertext)
      throws GeneralSecurityException {
    return process(false, key, nonce, ciphertext);
  }

  private byte[] process(boolean encrypt, SecretKey key, byte[] nonce, byte[] input)
      throws GeneralSecurityException {
    engine.init(encrypt, new ParametersWithIV(new KeyParameter(key.getEncoded()), nonce));
    byte[] output = new byte[engine.getOutputSize(input.length)];
    try {
      engine.doFinal(output, engine.processBytes(input, 0, input.length, output, 0));
    } catch (InvalidCipherTextException e) {
      throw new GeneralSecurityException(e);
    }
    return output;
  }
}
