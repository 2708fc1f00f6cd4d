package dev.pqbench.pqc.crypto;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.Build;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.crypto.check.AlgorithmChecks;
import dev.pqbench.pqc.crypto.provider.ProviderJars;
import dev.pqbench.testing.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.Security;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What single providers need before they work, and what is said when they cannot. */
class ProvidersTest {
  @Test
  @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
  void accpHasEd25519() {
    assertThat(Invocation.of("verify", "Ed25519", "--provider", "bc,accp").out())
        .containsPattern("Ed25519 +accp .* passed")
        .contains("0 failed, 0 could not run");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, architectures = "amd64")
  void accpSaysWhyItsNativeLibraryDoesNotLoad(@TempDir Path folder) throws IOException {
    Path notAFolder = Files.createFile(folder.resolve("file"));
    String flag = "--jvm-arg=-Djava.io.tmpdir=" + notAFolder;

    assertThat(Invocation.of("verify", "SHA-256", "--provider", "accp", flag).out())
        .contains("accp does not load here", notAFolder.toString(), "-Djava.io.tmpdir=DIR")
        .doesNotContain("has no MessageDigest");
  }

  @Test
  void listSaysWhyAProviderRunsNothing() {
    String flag = "--jvm-arg=-Dos.arch=riscv64";

    assertThat(Invocation.of("list", "SHA-2", "--provider", "conscrypt", flag).out())
        .containsOnlyOnce("conscrypt does not load here");
  }

  @Test
  void conscryptSaysWhyItsNativeLibraryDoesNotLoad() {
    String flag = "--jvm-arg=-Dos.arch=riscv64";

    assertThat(Invocation.of("verify", "SHA-256", "--provider", "conscrypt", flag).out())
        .contains("conscrypt does not load here", "UnsatisfiedLinkError", "-Djava.io.tmpdir=DIR")
        .containsPattern("a build for .* riscv64");
  }

  /** BC-FIPS refuses to sign with a modulus that has encrypted, and the reverse. */
  @Test
  void bcFipsPassesRsaAloneAndAgainstAnotherProvider() {
    Invocation verify =
        Invocation.of(
            "verify",
            "RSA-2048",
            "--provider",
            "jdk",
            "--provider-jar",
            "target/test-providers/bc-fips.jar",
            "--provider-class",
            "org.bouncycastle.jcajce.provider.BouncyCastleFipsProvider");

    assertThat(verify.out())
        .contains("0 failed, 0 could not run", "FipsProvider signs with it? yes")
        .doesNotContain("? no");
    assertThat(verify.status()).isZero();
  }

  @Test
  void theFipsAndLtsEditionsRunWhatTheyHave_tlsIncluded() {
    Invocation verify =
        Invocation.of(
            "verify",
            "ML-KEM-768",
            "tls:X25519+ECDSA-P256",
            "--provider",
            "bc-fips,bc-lts,bc",
            "--format",
            "csv");

    assertThat(verify.out())
        .contains("bc-fips has no KeyPairGenerator for ML-KEM-768")
        .containsPattern("bc-lts accepts bc's ciphertext,passed")
        .containsPattern("tls:X25519.ECDSA-P256,bc-fips,.*,passed")
        .containsPattern("tls:X25519.ECDSA-P256,bc-lts,.*,passed");
    assertThat(verify.status()).isZero();
  }

  @Test
  void anLtsJarWorksAsANamedBuild_thoughItDeclaresAProviderThatItLacks() {
    assertThat(
            ProviderJars.of(Build.named("lts=target/test-providers/bcprov-lts8on.jar")).classes())
        .containsExactly("org.bouncycastle.jce.provider.BouncyCastleProvider");
  }

  @Test
  void compositeKeysLeaveNoProviderRegistered() throws GeneralSecurityException {
    Backends.of("MLDSA44-Ed25519-SHA512", "bc").keyPairs().generate();

    assertThat(Security.getProvider("BC")).isNull();
  }

  @Test
  void rsaSamplesComeWithTheKeysThatMadeThem() throws GeneralSecurityException {
    Backend rsa = Backends.of("RSA-2048", "jdk");
    Map<String, byte[]> samples = AlgorithmChecks.run(rsa, result -> {}).artifacts();
    PublicKey signing = rsa.keyPairs().decodePublic(sample(samples, "signing-public-key"));

    assertThat(signing.getEncoded()).isNotEqualTo(sample(samples, "public-key"));
    assertThat(
            rsa.signer().verify(signing, sample(samples, "payload"), sample(samples, "signature")))
        .isTrue();
    assertThat(
            rsa.kem()
                .decapsulate(
                    rsa.keyPairs().decodePrivate(sample(samples, "private-key")),
                    sample(samples, "ciphertext")))
        .isEqualTo(sample(samples, "shared-secret"));
  }

  private static byte[] sample(Map<String, byte[]> samples, String name) {
    return Objects.requireNonNull(samples.get(name), name);
  }
}
