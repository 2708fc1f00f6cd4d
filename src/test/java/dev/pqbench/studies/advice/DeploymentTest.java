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
    Deployment real = new Deployment(List.of(1310, 1120), 0, 0);
    // ML-DSA-65 has a key of 1,974 bytes in X.509 and a signature of 3,309; RSA-2048 has 294 and
    // 256, and a longer name.
    int growth = 1974 + 3309 - 294 - 256 - 4;

    assertThat(real.replaced(TODAY, TODAY)).containsExactly(1310, 1120);
    assertThat(real.replaced(TODAY, Catalog.get("tls:X25519MLKEM768+ML-DSA-65")))
        .containsExactly(1310 + growth, 1120 + growth);
  }

  @Test
  void aClientThatSendsAHybridShareTodaySendsNoMoreOnceItIsUsed() {
    Algorithm hybrid = Catalog.get("tls:X25519MLKEM768+RSA-2048+2certs");

    assertThat(new Deployment(List.of(), 1550, 0).flights(List.of(263, 2070), TODAY, TODAY))
        .containsExactly(1630, 2070);
    assertThat(new Deployment(List.of(), 1550, 0).flights(List.of(1447, 3158), hybrid, TODAY))
        .containsExactly(1630, 3158);
    assertThat(new Deployment(List.of(), 300, 0).flights(List.of(1447, 3158), hybrid, TODAY))
        .containsExactly(300 - 32 + 1216 + 80, 3158);
  }

  @Test
  void aShareThatIsLargerThanTheBrowsersAddsItsDifference() {
    Algorithm larger = Catalog.get("tls:ML-KEM-1024+RSA-2048+2certs");

    assertThat(new Deployment(List.of(), 1800, 0).flights(List.of(1799, 3606), larger, TODAY))
        .containsExactly(1800 - 1216 + 1568 + 80, 3606);
  }

  @Test
  void aLargeTicketIsNotMistakenForAKeyShare() {
    Algorithm today = Catalog.get("tls:X25519+RSA-2048+resumed");
    Algorithm hybrid = Catalog.get("tls:X25519MLKEM768+RSA-2048+resumed");
    Deployment real = new Deployment(List.of(), 300, 2500);

    assertThat(real.flights(List.of(1, 1), today, today)).containsExactly(2880, 252);
    assertThat(real.flights(List.of(1, 1), hybrid, today)).containsExactly(2880 + 1184, 252 + 1088);
  }
}
