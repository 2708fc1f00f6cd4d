package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.SimulatedRounds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Service files with the plan that an expert would give. The providers are real, and the times made
 * up.
 */
class ServicePlansTest {
  /** RSA's key generation, decryption and encryption, in their real proportions. */
  private static final SimulatedRounds ROUNDS =
      SimulatedRounds.timing(
          fork ->
              switch (fork.options().benchmark().replaceFirst(".*\\.(\\w+)Benchmark\\.", "$1 ")) {
                case "Rsa keygen" -> 800e6;
                case "Rsa decapsulate" -> 3.5e6;
                default -> 70e3;
              });

  @TempDir Path folder;

  @Test
  void anOrdinaryJdkService_movesItsKeyExchangeNow_andItsSignaturesBy2030() throws IOException {
    String page =
        plan(
            """
            policy = nist
            [Web]
            today = tls:X25519+RSA-2048
            rate = 1000/s
            [Logins]
            today = RS256
            rate = 1000/s
            """);

    assertThat(page)
        .containsSubsequence(
            "Now: move to Bouncy Castle or to JDK 27, for X25519MLKEM768 (Web)",
            "On the new provider, switch the key exchange to X25519MLKEM768, and keep your certificates.",
            "JDK 27 was not measured.",
            "By 2030: move to ML-DSA-65 certificates (Web)",
            "every peer must be able to verify them",
            "By 2030: move from RS256 to ML-DSA-44 tokens",
            "Roadmap",
            "Web: 1,000 a second",
            "as of 31 December 2026")
        .containsPattern("X25519.RSA-2048 jdk .*? today")
        .containsPattern("X25519MLKEM768.RSA-2048 bc .*? take now")
        .containsPattern("X25519MLKEM768.ML-DSA-65 bc .*? take by 2030");

    Path tls =
        Stream.of(folder.resolve("own").toFile().listFiles())
            .sorted()
            .findFirst()
            .orElseThrow()
            .toPath();
    assertThat(oneLine(Invocation.of("advise", tls).out()))
        .as("advise on the same run")
        .containsSubsequence(
            "TLS: take tls:X25519MLKEM768+RSA-2048 on bc",
            "Now: switch the key exchange to X25519MLKEM768, and keep your certificates.",
            "By 2030: move to ML-DSA-65 certificates.",
            "the server's side alone");
  }

  /** 10,000 a second at 3.5 ms are 35 cores, and 50 with 30% of each left idle. */
  @Test
  void rsaKeyTransport_costsAServerItsDecrypting() throws IOException {
    assertThat(
            plan("providers = bc\n[Key transport]\ntoday = RSA-3072\nside = server\nrate = 10k/s"))
        .contains(
            "Now: replace RSA-3072 key transport with ML-KEM-768", "(decapsulate, static keys)")
        .containsPattern("RSA-3072 bc 3.\\d\\d ms (49|50)\\.\\d ±\\d+% 384 ")
        .containsPattern("ML-KEM-768 bc .*? 1,088 ");
  }

  @Test
  void aHybridWithMlDsa65_doesNotComplyWithCnsa2() throws IOException {
    assertThat(plan("policy = cnsa2\ntoday = tls:X25519MLKEM768+ML-DSA-65\nrate = 1000"))
        .containsSubsequence(
            "Now: prepare",
            "By 2030: switch the key exchange to ML-KEM-1024, and move to ML-DSA-87 certificates",
            "X25519MLKEM768+ML-DSA-65 does not comply with CNSA 2.0",
            "Bouncy Castle stands in as today's provider",
            "mandatory from the end of 2031");
  }

  @Test
  void firmwareUnderCnsa2_takesMlDsa87_andHasLmsAsAnOption() throws IOException {
    String signing = "policy = cnsa2\n[%s]\ntoday = SHA384withECDSA\nrate = 10/day\n";

    assertThat(dryRun(signing.formatted("Firmware")))
        .contains(
            "Now: replace ECDSA-P384 signatures with ML-DSA-87",
            "LMS is an option too, for this use only",
            "pqbench run ECDSA-P384 ML-DSA-87 LMS-SHA256-H10-W4 --op",
            "10 a day");
    assertThat(dryRun(signing.formatted("Releases") + "use = software"))
        .contains("LMS is an option");
    assertThat(dryRun(signing.formatted("Invoices") + "candidates = LMS, ML-DSA-44"))
        .contains(
            "By 2030: replace ECDSA-P384 signatures with ML-DSA-87",
            "ML-DSA-44 not allowed by the policy",
            "CNSA 2.0 allows ML-KEM-1024 without a hybrid, ML-DSA-87",
            "pqbench run ECDSA-P384 ML-DSA-87 --op")
        .doesNotContain("an option");
  }

  @Test
  void aes256Stays() throws IOException {
    assertThat(plan("providers = bc\ntoday = AES-256-GCM\nrate = 1000"))
        .contains("AES-256-GCM: keep it", "(encrypt + decrypt, 1 KiB)")
        .containsPattern("AES-256-GCM bc 1\\d\\d µs")
        .doesNotContain("Roadmap", "Now");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "today = X25519 | Now: replace X25519 with ML-KEM-768",
        "today = X25519; candidates = ML-KEM-512, HQC-1 | Now: replace X25519 with ML-KEM-768",
        "today = X25519; candidates = ML-KEM-1024 | Now: replace X25519 with ML-KEM-1024",
        "today = X25519; years = 1 | Now: replace X25519 with ML-KEM-768",
        "today = RSA-2048 | RSA-2048 is read as key transport. If it signs",
        "today = RSA-2048; side = client | (encapsulate, static keys)",
        "today = RSA-2048; side = client; keys = ephemeral | (keygen + decapsulate, the public key travels too)",
        "today = RSA-2048; side = verifier | By 2030: replace RSA-2048 signatures with ML-DSA-65",
        "today = SHA256withRSA-3072 | By 2030: replace RSA-3072-PKCS1 signatures with ML-DSA-65",
        "today = SHA256withRSA | selects RSA-2048-PKCS1. If your key has another size",
        "today = RSA/ECB/PKCS1Padding | disallowed RSA key transport with PKCS #1 v1.5 since the end of 2023. Traffic",
        "today = Classic-McEliece-8192128 | Now: replace Classic-McEliece-8192128 with ML-KEM-1024",
        "today = Kyber-768-r3 | Now: replace Kyber-768-r3 with ML-KEM-768",
        "today = ML-KEM-768; policy = nist | ML-KEM-768: keep it",
        "today = jwt:ML-DSA-44; policy = cnsa2 | By 2030: move from ML-DSA-44 to ML-DSA-87 tokens",
        "today = jwt:ES256; policy = nist | By 2030: move from ES256 to ML-DSA-44 tokens",
        "today = jwt:ES384 | By 2030: move from ES384 to ML-DSA-65 tokens",
        "today = jwt:ES256; years = 6 | By 2029: move from ES256",
        "today = chain:RSA-3072+3certs | pqbench run chain:RSA-3072+3certs chain:ML-DSA-65+3certs --op",
        "today = tls:X25519+RSA-2048+resumed | RSA-2048+resumed tls:X25519MLKEM768+RSA-2048+resumed --op",
        "today = tls:X25519+RSA-2048; policy = cnsa2 | Now: switch the key exchange to ML-KEM-1024, and keep your",
        "today = tls:X25519MLKEM768+RSA-2048 | By 2030: move to ML-DSA-65 certificates",
        "today = tls:X25519+RSA-2048; candidates = tls:X25519MLKEM768+ML-DSA-44 | Now: switch the key exchange to X25519MLKEM768, and keep your",
        "today = handshake:X25519+Ed25519+ChaCha20-Poly1305; policy = nist | keep your signatures, and encrypt with AES-256-GCM",
        "today = AES-128-GCM; policy = nist | AES-128-GCM: keep it",
        "today = AES-128-GCM; policy = cnsa2 | By 2030: replace AES-128-GCM with AES-256-GCM",
        "today = SHA-256; policy = cnsa2 | By 2030: replace SHA-256 with SHA-384",
        "today = SHA-384; policy = cnsa2 | SHA-384: keep it",
        "today = ChaCha20-Poly1305; policy = nist | Now: replace ChaCha20-Poly1305 with AES-256-GCM",
        "today = MAYO-1 | Now: replace MAYO-1 signatures with ML-DSA-65",
        "today = LMS | LMS-SHA256-H10-W4: keep it",
        "today = Ed25519 | A key that stays trusted for over 5 years must move sooner",
        "today = RSA/ECB/PKCS1Padding | Until they can, use RSA-OAEP",
        "[Firmware encryption]; today = RSA-2048 | Now: replace RSA-2048 key transport",
        "[Key wrapping for signed documents]; today = RSA-2048 | RSA-2048 is read as key transport",
        "[Contracts]; today = RSA-2048; payload = 4096 | RSA-2048 is read as signing",
        "[Signing contracts]; today = RSA-2048 | By 2030: replace RSA-2048 signatures",
        "today = Twofish-256-CMAC; policy = nist | Twofish-256-CMAC: replace it",
        "today = X25519; jvm-args = -XX:+UseZGC -Dtoken=abc | --jvm-arg=-XX:+UseZGC '--jvm-arg=-Dtoken=***'"
      })
  void aFileWithLittleMoreThanTodayAndRate_hasItsSteps(String settings, String expected)
      throws IOException {
    assertThat(dryRun(settings.replace("; ", "\n") + "\nrate = 1000")).contains(expected);
  }

  private String dryRun(String service) throws IOException {
    return plan(service, "--dry-run");
  }

  private String plan(String service, String... options) throws IOException {
    Path file = Files.writeString(folder.resolve("my.service"), service);
    Invocation page =
        ROUNDS.invoke(
            Stream.concat(
                    Stream.of("capacity", file, "--results", folder.resolve("own")),
                    Stream.of(options))
                .toArray());
    assertThat(page.status()).as(page.err()).isZero();
    return oneLine(page.out());
  }

  private static String oneLine(String page) {
    return page.replaceAll("\\s+", " ");
  }
}
