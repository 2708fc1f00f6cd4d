package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.inputs.EncodedKeyPair.Purpose;
import java.security.GeneralSecurityException;
import java.util.Arrays;

/** Key pairs, and ciphertexts that are known to decapsulate. */
public class KemInputs extends KeyPairInputs {
  public Kem kem;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    kem = trial.backend().kem();
    samples = pool(trial, Purpose.ENCRYPTION, "ciphertext", PayloadSource.random(0));
  }

  @Override
  KeyedSample make(Pair pair, byte[] message) throws GeneralSecurityException {
    Kem.Encapsulation sent = kem.encapsulate(pair.publicKey().get());
    return new KeyedSample(pair, message, sent.ciphertext(), sent.secret());
  }

  @Override
  void check(KeyedSample sample) throws GeneralSecurityException {
    TrialContext.require(
        Arrays.equals(sample.secret(), kem.decapsulate(sample.privateKey(), sample.output())),
        "secrets agree");
  }
}
