package dev.pqbench.pqc.inputs;

import java.security.GeneralSecurityException;
import java.util.List;
import java.util.function.Supplier;
import javax.crypto.SecretKey;

/** A symmetric key generator that is ready to use. */
public class SecretKeyMaker extends Inputs {
  public Supplier<SecretKey> generator;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    generator = trial.backend().secretKeys();
    int bytes = trial.algorithm().sizes().privateKey();
    trial.cached(
        "key size",
        () -> {
          TrialContext.require(
              generator.get().getEncoded().length == bytes, "the key has the catalog's size");
          return List.of();
        });
  }
}
