package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.crypto.ChainValidator;
import dev.pqbench.pqc.crypto.KeyCaches;
import dev.pqbench.pqc.workload.IssuedChain;
import java.security.GeneralSecurityException;
import java.util.List;

/** One chain, and a validator that trusts its root. */
public class ChainInputs extends Inputs {
  public ChainValidator validator;
  public KeyCaches caches;
  public List<byte[]> certificates;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    IssuedChain chain = chain(trial);
    certificates = chain.certificates();
    validator = trial.backend().chainValidator(chain.root());
    caches = trial.cold() ? () -> {} : IssuedChain.caches(trial.backend());
  }

  static IssuedChain chain(TrialContext trial) throws GeneralSecurityException {
    return IssuedChain.of(trial.cached("chain", () -> IssuedChain.issue(trial.backend()).parts()));
  }
}
