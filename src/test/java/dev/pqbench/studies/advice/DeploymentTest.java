package dev.pqbench.studies.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.workload.IssuedChain;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeploymentTest {
  private static final Algorithm TODAY = Catalog.get("tls:X25519+RSA-2048+2certs");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "RSA-2048",
        "RSA-2048+2certs",
        "ECDSA-P256+ECDSA-P384+3certs",
        "Ed25519+RSA-2048",
        "ML-DSA-44+ML-DSA-87+2certs"
      })
  void theModelKnowsTheSizeOfAWorkloadsOwnCertificates(String words) throws Exception {
    Algorithm workload = Catalog.get("chain:" + words);

    assertThat(Deployment.throwaway(workload))
        .zipSatisfy(
            IssuedChain.issue(Backends.of(workload.name(), "bc")).certificates(),
            (bytes, real) -> assertThat(bytes).isCloseTo(real.length, within(6)));
  }

  @Test
  void aCandidateKeepsAllOfARealChainButItsKeysAndSignatures() {
    Deployment real = new Deployment(List.of(1310, 1120), List.of(), null, null);
    // ML-DSA-65 has a key of 1,974 bytes in X.509 and a signature of 3,309; RSA-2048 has 294 and
    // 256, and a longer name.
    int growth = 1974 + 3309 - 294 - 256 - 4;

    assertThat(real.chain(TODAY, TODAY)).containsExactly(1310, 1120);
    assertThat(real.chain(TODAY, Catalog.get("tls:X25519MLKEM768+ML-DSA-65")))
        .containsExactly(1310 + growth, 1120 + growth);
  }
}
