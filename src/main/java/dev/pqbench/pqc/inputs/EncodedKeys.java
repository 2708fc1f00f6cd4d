package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.crypto.KeyDecoder;
import dev.pqbench.pqc.inputs.EncodedKeyPair.Purpose;
import java.security.GeneralSecurityException;

/** Key pairs in X.509 and PKCS #8. */
public class EncodedKeys extends Inputs {
  public KeyDecoder decoder;
  public InputPool<byte[]> publicKeys;
  public InputPool<byte[]> privateKeys;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    Purpose purpose = trial.algorithm().is(Primitive.KEM) ? Purpose.ENCRYPTION : Purpose.SIGNING;
    InputPool<EncodedKeyPair> pairs =
        new InputPool<>(trial.keyCount(), index -> EncodedKeyPair.cached(trial, purpose, index));
    publicKeys = new InputPool<>(trial.keyCount(), index -> pairs.get(index).publicKey());
    privateKeys = new InputPool<>(trial.keyCount(), index -> pairs.get(index).privateKey());
    decoder = trial.freshKeyDecoder();
  }
}
