package dev.pqbench.benchmarks;

import dev.pqbench.crypto.KeyWrap;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import javax.crypto.spec.SecretKeySpec;

/** Key pairs, AES-256 keys as the messages, and wrappings that are known to unwrap. */
public class WrapInputs extends KeyedInputs {
  private static final int AES_KEY_BYTES = 32;

  KeyWrap keyWrap;
  Pool<Sample> samples;

  @Override
  void prepare(Subject subject) throws GeneralSecurityException {
    keyWrap = subject.toolkit().keyWrap();
    samples = Sample.pool(this, subject, "wrapped", Payload.random(AES_KEY_BYTES), this::wrapped);
  }

  private byte[] wrapped(PublicKey publicKey, PrivateKey privateKey, byte[] key)
      throws GeneralSecurityException {
    byte[] wrapped = keyWrap.wrap(publicKey, new SecretKeySpec(key, "AES"));
    Subject.require(
        Arrays.equals(key, keyWrap.unwrap(privateKey, wrapped).getEncoded()),
        "unwrapping returns the key");
    return wrapped;
  }
}
