package dev.pqbench.workload;

import dev.pqbench.catalog.Algorithm;
import dev.pqbench.catalog.Primitive;
import dev.pqbench.crypto.Checks;
import dev.pqbench.crypto.Examination;
import dev.pqbench.crypto.Finding;
import dev.pqbench.crypto.Toolkit;
import java.security.GeneralSecurityException;
import java.util.function.Consumer;

/** The checks of anything that can be timed, be it a workload or a parameter set. */
public final class Examiner {
  private Examiner() {}

  /** Checks it, telling the listener of each finding. */
  public static Examination run(Toolkit toolkit, Consumer<Finding> listener) {
    Algorithm algorithm = toolkit.algorithm();
    if (!algorithm.isWorkload()) {
      return Checks.run(toolkit, listener);
    }
    Examination exam = new Examination(listener);
    if (algorithm.is(Primitive.TLS)) {
      exam.attempt("the handshake", () -> HandshakeChecks.tls(toolkit, exam));
    } else if (algorithm.is(Primitive.HANDSHAKE)) {
      exam.attempt("the handshake", () -> HandshakeChecks.suite(toolkit, exam));
    } else {
      exam.attempt("the round trip", () -> HybridChecks.run(toolkit, exam));
    }
    return exam;
  }

  /** Makes its adapters without using them, which is enough to find most that are missing. */
  public static void instantiate(Toolkit toolkit) throws GeneralSecurityException {
    if (toolkit.algorithm().is(Primitive.TLS)) {
      Tls.requireOffered(toolkit);
      return;
    }
    for (Toolkit part : toolkit.parts()) {
      Checks.instantiate(part);
    }
  }
}
