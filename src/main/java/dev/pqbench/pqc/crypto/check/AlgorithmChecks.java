package dev.pqbench.pqc.crypto.check;

import dev.pqbench.pqc.crypto.Backend;
import java.util.function.Consumer;

/** The correctness checks of a parameter set. They use the same adapters as the timed calls. */
public final class AlgorithmChecks {
  static final int PAYLOAD_BYTES = 1024;

  private AlgorithmChecks() {}

  /** Checks everything that the algorithm does, and tells the listener each result. */
  public static CheckRecorder run(Backend backend, Consumer<CheckResult> listener) {
    CheckRecorder checks = new CheckRecorder(listener);
    if (backend.algorithm().hasKeyPair()) {
      new PublicKeyChecks(backend, checks).run();
    } else {
      new SymmetricChecks(backend, checks).run();
    }
    return checks;
  }
}
