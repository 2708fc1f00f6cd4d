package dev.pqbench.pqc.workload.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.common.CheckStatus;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.RawKeys;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.crypto.check.CheckResult;
import dev.pqbench.pqc.inputs.DryRun;
import dev.pqbench.results.Resources;
import dev.pqbench.results.Row;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Chains, mutual and resumed TLS, and tokens. */
class DeployedWorkloadsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "bc | tls:X25519MLKEM768+ML-DSA-44+ECDSA-P256+Ed25519+4certs+mutual | the client sends a chain of 4",
        "conscrypt | tls:X25519MLKEM768+ECDSA-P256+3certs+mutual | a client's certificate from another authority is rejected",
        "jdk | tls:X25519+ECDSA-P256+2certs+mutual | a chain without its last intermediate is rejected",
        "jdk | tls:X25519+ECDSA-P256+resumed | a session is resumed",
        "conscrypt | tls:X25519+ECDSA-P256+mutual+resumed | no certificate is sent",
        "bc | chain:ML-DSA-44+ECDSA-P384+3certs | a chain with a changed signature on certificate 2 is rejected",
        "jdk | chain:Ed25519+2certs | a certificate from another authority is rejected",
        "bc | jwt:RS256 | jose4j accepts the token",
        "jdk | jwt:PS256 | jose4j's token verifies",
        "conscrypt | jwt:ES256 | jose4j accepts the token",
        "bc | jwt:ES384 | jose4j's token verifies",
        "bc | jwt:EdDSA | jose4j accepts the token",
        "bc | jwt:ML-DSA-65 | a token with changed claims is rejected"
      })
  void itPassesItsChecks_andEachOperationRunsAgainAndAgain(
      String provider, String name, String check) throws GeneralSecurityException {
    Backend backend = Backends.of(name, provider);

    assertThat(WorkloadChecks.run(backend, result -> {}).results())
        .allMatch(
            result -> result.result() == CheckStatus.PASSED || result.result() == CheckStatus.NOTED)
        .map(CheckResult::check)
        .contains(check);
    for (Operation operation : backend.algorithm().operations()) {
      assertThatCode(() -> DryRun.run(backend, operation, Map.of("payload", "0")))
          .doesNotThrowAnyException();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "bc, tls:X25519+Ed25519+resumed, has no resumption",
    "conscrypt, tls:X25519+ML-DSA-44, has no ML-DSA-44 certificates",
    "conscrypt, chain:ECDSA-P256, has no CertPathValidator",
    "bc, chain:MAYO-1, lacks this scheme"
  })
  void whatAProviderLacksIsUnsupported(String provider, String name, String reason)
      throws GeneralSecurityException {
    assertThat(WorkloadChecks.run(Backends.of(name, provider), result -> {}).results())
        .singleElement()
        .matches(
            result ->
                result.result() == CheckStatus.UNSUPPORTED && result.detail().contains(reason));
  }

  @Property(seed = "1", tries = 300)
  void anEcdsaSignatureSurvivesDer(@ForAll @Size(64) byte[] pair, @ForAll boolean shortFirst) {
    pair[0] = shortFirst ? 0 : pair[0];

    assertThat(RawKeys.fixedLengthPair(RawKeys.derPair(pair), 64)).isEqualTo(pair);
  }

  /**
   * Resumed handshakes overlap three deep. The JVM is not warm, so only allocation is steady enough
   * to add up, and only over enough calls to outweigh what is allocated once.
   */
  @Test
  void eachEndHasItsOwnCpuTimeAndAllocation(@TempDir Path folder) {
    Invocation.of(
        "run",
        "tls:X25519+ECDSA-P256+resumed",
        "--provider",
        "conscrypt",
        "--effort",
        "smoke",
        "--warmup",
        "1x500ms",
        "--measure",
        "2x200ms",
        Plans.C1_ONLY,
        "--out",
        folder);

    List<Resources> used =
        ResultFiles.open(folder, ReadOptions.DEFAULT).rows().stream().map(Row::resources).toList();
    assertThat(used).hasSize(3).allMatch(one -> one.cpuNsPerOp() != null);
    assertThat(used.get(1).allocBytesPerOp() + used.get(2).allocBytesPerOp())
        .isCloseTo(used.get(0).allocBytesPerOp(), withinPercentage(15));
  }
}
