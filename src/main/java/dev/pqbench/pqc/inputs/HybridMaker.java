package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.workload.hybrid.Hybrid;
import java.security.GeneralSecurityException;
import java.util.Set;
import org.openjdk.jmh.annotations.Param;

/** A hybrid whose key generators are ready to use. */
public class HybridMaker extends Inputs {
  /** Whether two KEMs run in {@code sequence} or in {@code parallel}. */
  @Param("sequence")
  public String kems;

  public Hybrid hybrid;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    hybrid = hybrid(trial, kems);
  }

  static Hybrid hybrid(TrialContext trial, String kems) throws GeneralSecurityException {
    if (!kems.equals("sequence") && !kems.equals("parallel")) {
      throw new IllegalArgumentException("kems is sequence or parallel, not " + kems);
    }
    return new Hybrid(
        trial.backend(),
        kems.equals("parallel"),
        trial.prepares(Set.of(Operation.KEYGEN, Operation.KEYGEN_ROUND_TRIP)::contains));
  }
}
