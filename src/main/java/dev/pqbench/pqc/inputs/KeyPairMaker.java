package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.crypto.KeyPairs;
import java.security.GeneralSecurityException;

/** A key pair generator that is ready to use. */
public class KeyPairMaker extends Inputs {
  public KeyPairs keyPairs;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    keyPairs = trial.backend().keyPairs();
  }
}
