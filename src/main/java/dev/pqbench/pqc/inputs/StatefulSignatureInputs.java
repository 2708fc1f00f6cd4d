package dev.pqbench.pqc.inputs;

import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;

/**
 * As {@link SignatureInputs}, for keys that can sign only so many times. Before one runs out, all
 * are reloaded in their first state, with JMH's clock stopped. That reuses one-time keys, which is
 * safe only because these protect nothing.
 */
public class StatefulSignatureInputs extends SignatureInputs {
  /** A tree of height 10 has 1024 leaves, and making the samples may have used some. */
  private static final int SIGNATURES_PER_KEY = 800;

  private TrialContext trial;
  private int left;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    super.prepare(trial);
    this.trial = trial;
    left = SIGNATURES_PER_KEY;
  }

  /** Signing takes so long that stopping the clock around each call adds no visible cost. */
  @Setup(Level.Invocation)
  public void renewSpentKeys() throws GeneralSecurityException {
    if (--left < 0) {
      prepare(trial);
      // A key that has just been loaded may rebuild its tree for its first signature.
      for (int key = 0; key < trial.keyCount(); key++) {
        signNext();
      }
    }
  }
}
