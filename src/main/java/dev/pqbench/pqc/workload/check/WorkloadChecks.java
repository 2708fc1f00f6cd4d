package dev.pqbench.pqc.workload.check;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.check.AlgorithmChecks;
import dev.pqbench.pqc.crypto.check.CheckRecorder;
import dev.pqbench.pqc.crypto.check.CheckResult;
import dev.pqbench.pqc.workload.IssuedChain;
import dev.pqbench.pqc.workload.tls.TlsProtocol;
import java.security.GeneralSecurityException;
import java.util.function.Consumer;

/** Picks the correctness checks for a workload or a parameter set. */
public final class WorkloadChecks {
  private WorkloadChecks() {}

  /** Runs the checks, and tells the listener each result. */
  public static CheckRecorder run(Backend backend, Consumer<CheckResult> listener) {
    Algorithm algorithm = backend.algorithm();
    if (!algorithm.isWorkload()) {
      return AlgorithmChecks.run(backend, listener);
    }
    CheckRecorder checks = new CheckRecorder(listener);
    if (algorithm.is(Primitive.TLS)) {
      checks.attempt("the handshake", () -> HandshakeChecks.tls(backend, checks));
    } else if (algorithm.is(Primitive.HANDSHAKE)) {
      checks.attempt("the handshake", () -> HandshakeChecks.suite(backend, checks));
    } else if (algorithm.is(Primitive.TOKEN)) {
      checks.attempt("the token", () -> TokenChecks.run(backend, checks));
    } else if (algorithm.is(Primitive.CHAIN)) {
      checks.attempt("the chain", () -> ChainChecks.run(backend, checks));
    } else {
      checks.attempt("the round trip", () -> HybridChecks.run(backend, checks));
    }
    return checks;
  }

  /** Makes the adapters without using them, which is enough to find most that are missing. */
  public static void instantiate(Backend backend) throws GeneralSecurityException {
    if (backend.algorithm().is(Primitive.TLS)) {
      TlsProtocol.requireOffered(backend);
      return;
    }
    if (backend.algorithm().is(Primitive.CHAIN)) {
      backend.chainValidator(IssuedChain.issue(backend).root());
      return;
    }
    for (Backend part : backend.parts()) {
      if (part.algorithm().hasKeyPair()) {
        part.keyPairs();
      }
      for (Primitive primitive : part.algorithm().primitives()) {
        switch (primitive) {
          case KEM -> part.kem();
          case SIGNATURE -> part.signer();
          case PUBLIC_KEY_CIPHER -> part.publicKeyCipher();
          case CIPHER -> part.cipher();
          case MAC -> part.authenticator();
          case DIGEST -> part.digest();
          default -> throw new IllegalArgumentException("no adapter for " + primitive);
        }
      }
    }
  }
}
