package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.common.Versions;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.crypto.provider.ProviderJars;
import dev.pqbench.results.ResultFile;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.SimulatedRounds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Providers that are given as {@code NAME=JAR}. */
class NamedBuildsTest {
  private static final Path CURRENT = bcprov(Versions.BUILD.bouncyCastle());
  private static final Path OLDER = bcprov("1.85.2");

  @TempDir Path folder;

  @Test
  void twoCopiesOfBouncyCastleAreCheckedAndComparedByOneCommand() throws IOException {
    Path before = Files.copy(OLDER, folder.resolve("one.jar"));
    Path after = Files.copy(CURRENT, folder.resolve("patched build.jar"));
    Path out = folder.resolve("run");

    Invocation run =
        Invocation.with(
            SimulatedRounds.SOUND.withReal(SimulatedRounds.forksOf("Ed25519")),
            "run",
            "ML-DSA-44",
            "Ed25519",
            "--op",
            "verify",
            "--provider",
            "before=" + before + ",after=" + after,
            Plans.C1_ONLY,
            "--effort",
            "smoke",
            "--out",
            out);

    assertThat(run.status()).as(run.err()).isZero();
    ResultFile results = ResultFiles.open(out, ReadOptions.DEFAULT);
    assertThat(results.rows())
        .extracting(row -> row.where().providerAndVersion())
        .containsOnly("before 1.85.2", "after " + Versions.BUILD.bouncyCastle());
    assertThat(results.run().checks())
        .anyMatch(check -> check.provider().equals("after") && check.name().contains("before"));
    assertThat(Comparer.compare(List.of(results), CompareOptions.DEFAULT))
        .extracting(Comparison::context, Comparison::label, Comparison::baselineLabel)
        .containsExactly(
            tuple("ML-DSA-44, verify, 1 KiB", "after", "before"),
            tuple("Ed25519, verify, 1 KiB", "after", "before"));
  }

  /** Stored rows have this version, and a resume under another would split one jar in two. */
  @Test
  void aBuildThatIsNamedByItsClassStatesItsOwnVersion() throws GeneralSecurityException {
    String provider = "org.bouncycastle.jce.provider.BouncyCastleProvider";
    System.setProperty(ProviderJars.property(provider), bcprov("1.85.2").toString());
    try {
      assertThat(Backends.of("SHA-256", provider).version()).isEqualTo("1.8502");
    } finally {
      System.clearProperty(ProviderJars.property(provider));
    }
  }

  @Test
  void aBuildThatSupportsNoCaseDoesNotPassAGate() {
    Path out = folder.resolve("run");
    String builds = "before=" + CURRENT + ",after=" + bcprov("1.76");
    SimulatedRounds.SOUND.invoke(
        "run",
        Plans.C1_ONLY,
        "ML-DSA-44",
        "ML-DSA-65",
        "--op",
        "verify",
        "--provider",
        builds,
        "--effort",
        "smoke",
        "--out",
        out);

    Invocation gate = Invocation.of("compare", out, "--fail-if-slower", "900%");

    assertThat(gate.status()).isOne();
    assertThat(gate.err()).contains("failed: ML-DSA-44, verify, 1 KiB is missing from after: ");
    assertThat(Invocation.of("compare", out).err()).contains("nothing to compare: ML-DSA-44");
  }

  @Test
  void jarsThatHoldTheSameClassesGetAWarning() {
    assertThat(
            Invocation.of(
                    "run",
                    "X25519",
                    "--dry-run",
                    "--provider-jar",
                    OLDER,
                    "--provider-jar",
                    CURRENT,
                    "--provider-class",
                    "org.bouncycastle.jce.provider.BouncyCastleProvider")
                .err())
        .contains("hold the same classes", "--provider before=A.jar,after=B.jar");
  }

  @Test
  void aProviderJarMayStandForAFoldersJars(@TempDir Path jars) throws IOException {
    Files.copy(OLDER, jars.resolve("bcprov.jar"));
    Invocation run =
        Invocation.of(
            "run",
            "X25519",
            "--dry-run",
            "--provider-jar",
            jars + "/*",
            "--provider-class",
            "org.bouncycastle.jce.provider.BouncyCastleProvider");
    assertThat(run.status()).as(run.err()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "after=gone.jar | there is no such file",
        "after= | a jar's path is missing",
        "bc=pom.xml | Choose another name",
        "after=target/test-jmh/current/jmh-core.jar | META-INF/services/java.security.Provider"
      })
  void mistakesNameTheirRemedy(String provider, String remedy) {
    Invocation run = Invocation.of("run", "X25519", "--dry-run", "--provider", provider);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(remedy);
  }

  private static Path bcprov(String version) {
    return Path.of("target/providers/bcprov-jdk18on-" + version + ".jar");
  }
}
