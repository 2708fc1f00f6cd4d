package dev.pqbench.pqc.crypto.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.pqc.catalog.Revision;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.testing.Invocation;
import java.lang.reflect.Proxy;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Libraries that have different revisions of a scheme under one name. */
class RevisionsTest {
  @Test
  void verifyPassesEverySetOfHqc_onVersionsAndNamedBuildsOfTwoRevisions() {
    Invocation verify =
        Invocation.of(
            "verify",
            "HQC",
            "--provider",
            "bc@1.85.2,bc,old=target/providers/bcprov-jdk18on-1.85.2.jar",
            "--format",
            "csv");

    assertThat(verify.out())
        .doesNotContain(",failed,", ",unsupported,")
        .containsPattern("HQC-5,bc,.*with bc@1.85.2,noted,.*different revisions of HQC")
        .containsPattern("HQC-5,old,.*with bc,noted,.*different revisions of HQC")
        .containsPattern("HQC-5,old,.*old accepts bc@1.85.2's ciphertext,passed");
    assertThat(verify.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "HQC-1, bc@1.85.2, HQC",
    "hybrid:X25519+HQC-1+AES-128-GCM, bc@1.85.2, HQC",
    "Falcon-512, bc@1.76, Falcon",
    "NTRU-HPS-2048-509, bc@1.76, NTRU"
  })
  void theCrossCheckNamesTheRevisions_inEitherOrder(String name, String older, String family)
      throws GeneralSecurityException {
    Backend old = Backends.of(name, older);
    Backend current = Backends.of(name, "bc");

    assertThat(List.of(crossCheck(old, current), crossCheck(current, old)))
        .allSatisfy(
            results ->
                assertThat(results)
                    .singleElement()
                    .matches(result -> result.result() == CheckStatus.NOTED)
                    .matches(result -> result.detail().contains("revisions of " + family)));
  }

  @ParameterizedTest
  @CsvSource({"1.87", "6.6"})
  void aDisagreementFails_withinOneRevisionAndWithAnUnknownOne(String claimed)
      throws GeneralSecurityException {
    Backend old = Backends.of("HQC-1", "bc@1.85.2");
    Backend mislabelled =
        (Backend)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Backend.class},
                (proxy, method, arguments) ->
                    method.getName().equals("libraryVersion")
                        ? claimed
                        : method.invoke(old, arguments));

    assertThat(crossCheck(mislabelled, Backends.of("HQC-1", "bc")))
        .filteredOn(result -> result.result() == CheckStatus.FAILED)
        .extracting(CheckResult::detail)
        .containsExactly("the secrets differ", "the secrets differ");
  }

  @ParameterizedTest
  @CsvSource({
    "HQC-3, liboqs@0.16, 0.16.0, true",
    "HQC-3, before, 1.86, true",
    "HQC-3, org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider, 1.8502, true",
    "hybrid:X25519+HQC-1+AES-128-GCM, liboqs, 17.0.15+6-Debian+0.16.0, true",
    "hybrid:Classic-McEliece-348864+HQC-1+AES-128-GCM, bc@1.85.2, 1.85.2, true",
    "hybrid:Classic-McEliece-348864+HQC-1+AES-128-GCM, bc, 1.85.2+1.87, false",
    "HQC-3, patched, 1.87, false",
    "HQC-3, com.example.Provider, 1.85, false",
    "HQC-3, liboqs, 0.17.0, false",
    "HQC-3, bc, '', false",
    "Falcon-512, liboqs, 0.16.0, false",
    "ML-KEM-768, bc@1.85.2, 1.85.2, false",
    "com.example.MyBenchmark, before, 1.85.2, false"
  })
  void aRowsProviderAndVersionTellWhetherItDiffersFrom187(
      String algorithm, String provider, String version, boolean differs) {
    List<Revision> current = Revision.of(algorithm, "bc", "1.87");

    assertThat(Revision.difference(Revision.of(algorithm, provider, version), current).isPresent())
        .isEqualTo(differs);
  }

  private static List<CheckResult> crossCheck(Backend one, Backend other) {
    List<CheckResult> results = new ArrayList<>();
    CrossChecks.run(one, other, results::add);
    return results;
  }
}
