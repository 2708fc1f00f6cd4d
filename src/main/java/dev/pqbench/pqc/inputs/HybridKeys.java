package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.workload.hybrid.Hybrid;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Param;

/** Key pairs for each KEM of a hybrid, and envelopes that are known to open. */
public class HybridKeys extends KeyedInputs {
  /** Whether two KEMs run in {@code sequence} or in {@code parallel}. */
  @Param("sequence")
  public String kems;

  public Hybrid hybrid;
  public InputPool<HybridSample> samples;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    hybrid = HybridMaker.hybrid(trial, kems);
    samples = HybridSample.pool(this, trial, hybrid, messages());
  }

  /** Uses a new hybrid, since the timed cipher may refuse the key and nonce that it just used. */
  @Override
  void validate(TrialContext trial) throws GeneralSecurityException {
    Hybrid recipient = new Hybrid(trial.backend(), false, false);
    samples.validate(trial, sample -> sample.check(recipient));
  }

  PayloadSource messages() throws GeneralSecurityException {
    return PayloadSource.random(0);
  }
}
