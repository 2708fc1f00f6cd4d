package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.crypto.backends.Backends;
import java.security.GeneralSecurityException;
import java.util.Map;

/** Inputs as JMH would set them up, with small pools. */
final class PreparedInputs {
  static final int POOL = 4;

  private PreparedInputs() {}

  static TrialContext trial(String algorithm) throws GeneralSecurityException {
    return new TrialContext(Backends.of(algorithm, "bc"), POOL);
  }

  /** Parameters that are not given have their first default. */
  static <T extends Inputs> T of(T inputs, TrialContext trial, Map<String, String> params)
      throws GeneralSecurityException {
    try {
      DryRun.setParams(inputs, params);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    inputs.prepare(trial);
    return inputs;
  }
}
