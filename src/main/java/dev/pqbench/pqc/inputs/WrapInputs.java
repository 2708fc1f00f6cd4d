package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.crypto.KeyWrap;
import dev.pqbench.pqc.inputs.EncodedKeyPair.Purpose;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import javax.crypto.spec.SecretKeySpec;

/** Key pairs, AES-256 keys as the messages, and wrappings that are known to unwrap. */
public class WrapInputs extends KeyPairInputs {
  private static final int AES_KEY_BYTES = 32;

  public KeyWrap keyWrap;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    keyWrap = trial.backend().keyWrap();
    samples = pool(trial, Purpose.ENCRYPTION, "wrapped", PayloadSource.random(AES_KEY_BYTES));
  }

  @Override
  KeyedSample make(Pair pair, byte[] key) throws GeneralSecurityException {
    return new KeyedSample(
        pair, key, keyWrap.wrap(pair.publicKey().get(), new SecretKeySpec(key, "AES")));
  }

  @Override
  void check(KeyedSample sample) throws GeneralSecurityException {
    TrialContext.require(
        Arrays.equals(
            sample.message(), keyWrap.unwrap(sample.privateKey(), sample.output()).getEncoded()),
        "unwrapping returns the key");
  }
}
