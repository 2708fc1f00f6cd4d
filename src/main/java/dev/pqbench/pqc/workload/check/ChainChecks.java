package dev.pqbench.pqc.workload.check;

import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.ChainValidator;
import dev.pqbench.pqc.crypto.check.CheckRecorder;
import dev.pqbench.pqc.workload.Dem;
import dev.pqbench.pqc.workload.IssuedChain;
import java.security.GeneralSecurityException;

/** Checks that a chain validates, and that no broken one does. */
final class ChainChecks {
  private ChainChecks() {}

  static void run(Backend backend, CheckRecorder checks) throws GeneralSecurityException {
    IssuedChain chain = IssuedChain.issue(backend);
    ChainValidator validator = backend.chainValidator(checks.keep("root", chain.root()));
    checks.keep("chain", Dem.joined(chain.certificates()));
    validator.validate(chain.certificates());
    int sent = CertificateSetup.of(backend.algorithm()).sent();
    checks.expect(
        "a chain of %s validates".formatted(sent),
        chain.certificates().size() == sent,
        "it has " + chain.certificates().size());
    chain
        .broken(IssuedChain.issue(backend))
        .forEach(
            (what, broken) ->
                checks.expectThrows("a " + what, () -> validator.validate(broken.certificates())));
  }
}
