package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.results.Status;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.ServiceResults;
import dev.pqbench.testing.SimulatedRounds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CapacityCommandTest {
  private static final Path EXAMPLE = Path.of("examples/payments.service");
  @TempDir Path folder;

  /**
   * 20,000 a second at 1.2 ms and 0.2 for the socket are 28 cores, and 40 with 30% of each left
   * idle.
   */
  @Test
  void thePageGivesCoresAndBandwidth_withTheRecommendationFirst() {
    Invocation page = capacity(EXAMPLE, ServiceResults.saved(folder.resolve("run")));

    assertThat(page.status()).as(page.err()).isZero();
    assertThat(page.err()).doesNotContain("Measuring");
    assertThat(page.out())
        .startsWith("Post-quantum plan for Payments API\n\nRecommendation\n")
        .containsIgnoringWhitespaces(
            "Connections: take X25519MLKEM768+ECDSA-P256 on conscrypt now (-20.0 cores, or +10.0 on bc; +320 Mbit/s); then X25519MLKEM768+ML-DSA-65 on bc by 2034 (+40.0 cores; +5.92 Gbit/s).")
        .containsPattern(
            "X25519.ECDSA-P256 +bc +1.20 ms +40.0 +39.1 to 40.9 +3,000 +480 Mbit/s +today")
        .containsPattern(
            "X25519MLKEM768.ECDSA-P256 +conscrypt +500 µs +20.0 +19.6 to 20.4 +50.0 +5,000")
        .containsPattern("ML-DSA-44 +conscrypt .* 3.0 .* 3,671 .* take")
        .contains(
            "With ML-DSA-65, the token outgrows the usual 4 KB of a cookie.",
            "from 50.0 cores",
            "to 83.0 cores",
            "A model",
            "30%")
        .containsSubsequence(
            "Deploy hybrids",
            "Connections: key exchange",
            "now",
            "Move the rest",
            "Connections: certificates",
            "by 2034")
        .containsIgnoringWhitespaces("NIST IR 8547 of November 2024, which is still a draft");
  }

  @Test
  void whatIsStillToBeMeasuredIsNotRuledOut() {
    Rows lacked = Rows.of(ServiceResults.POST_QUANTUM).operation("server").provider("conscrypt");
    Path stopped = Rows.saved(folder.resolve("run"), lacked.status(Status.UNSUPPORTED).means());

    assertThat(capacity(EXAMPLE, stopped, "--dry-run").out())
        .contains("Connections: nothing is measured yet")
        .doesNotContain("not offered");
  }

  @Test
  void theWarningsOfAGivenFileArePrinted() throws IOException {
    Path twice =
        Files.writeString(
            folder.resolve("twice.csv"),
            "algorithm,operation,mean_ns\nX25519,keygen,5\nX25519,keygen,6\n");
    assertThat(capacity(EXAMPLE, twice, "--dry-run").err()).contains("more than once");
  }

  @Test
  void aPolicyAdmitsOnlyItsOwnSchemes_andSetsTheDates() {
    assertThat(
            capacity(EXAMPLE, ServiceResults.saved(folder.resolve("run")), "--policy", "CNSA 2.0")
                .out())
        .containsIgnoringWhitespaces(
            "Connections: no candidate qualifies; add one that is quantum-safe and allowed by CNSA 2.0")
        .containsPattern("ML-DSA-65 .* not allowed by the policy")
        .containsPattern("Move critical systems .* Access tokens +by 2030 +the policy's deadline")
        .doesNotContain("In all");
  }

  @Test
  void itIsSavedAsHtmlOrMarkdown_whereAUsersWordsStayText() throws IOException {
    Path run = ServiceResults.saved(folder.resolve("run"));
    Path service =
        Files.writeString(
            folder.resolve("x.service"),
            Files.readString(EXAMPLE).replace("Access tokens", "<script>*x*"));

    capacity(service, run, "--out", folder.resolve("plan.html"));
    capacity(service, run, "--out", folder.resolve("plan.md"));

    assertThat(folder.resolve("plan.html"))
        .content()
        .contains("&lt;script&gt;", "<h3>Roadmap</h3>")
        .doesNotContain("<script>", "<nav>");
    assertThat(folder.resolve("plan.md"))
        .content()
        .startsWith("# Post-quantum plan")
        .contains("\\*x\\*")
        .doesNotContain(" <script>");
    assertThat(capacity(service, "--out", "plan.pdf").err())
        .contains("end the name with .html, .md or .txt");
  }

  @Test
  void aDryRunPrintsTheCommandsForWhatIsMissing() {
    assertThat(capacity(EXAMPLE, "--dry-run").out())
        .contains(
            "nothing is measured yet",
            "pqbench run " + ServiceResults.CLASSICAL,
            "--op server",
            "--op verify --payload 300 --provider bc,conscrypt");
    assertThat(folder.resolve("own")).doesNotExist();
  }

  @Test
  void itMeasuresWhatIsMissing_once() throws IOException {
    String text =
        "providers = conscrypt\n[Web]\ntoday = tls:X25519+ECDSA-P256\ncandidates = tls:X25519MLKEM768+ECDSA-P256\nrate = 1000\n";
    Path service = Files.writeString(folder.resolve("web.service"), text);

    Invocation first = capacity(service, "--effort", "smoke");
    Invocation second = capacity(service, "--effort", "smoke");

    assertThat(first.status()).as(first.err()).isZero();
    assertThat(first.err()).contains("Measuring 2 cases in 1 run");
    assertThat(first.out())
        .contains(
            "These are smoke figures", "Web: take X25519MLKEM768+ECDSA-P256 on conscrypt now");
    assertThat(second.err()).isEmpty();
    assertThat(second.out()).isEqualTo(first.out());
    assertThat(capacity(service, "--dry-run").out())
        .as("smoke figures are not enough")
        .contains("nothing is measured yet");
  }

  @Test
  void theExampleIsTheFileThatComesWithIt() {
    assertThat(EXAMPLE).hasContent(Invocation.of("capacity", "--example").out());
  }

  @Test
  void adviseRecommendsAHybridGroup_forOneSide_andNamesWhatItIgnores() {
    Path run = ServiceResults.saved(folder.resolve("run"));

    assertThat(
            Invocation.of(
                    "advise",
                    run,
                    "--job",
                    "tls",
                    "--side",
                    "server",
                    "--category",
                    3,
                    "--policy",
                    "nist")
                .out())
        .containsIgnoringWhitespaces("TLS: take " + ServiceResults.HYBRID + " on conscrypt")
        .contains(
            "a hybrid group; signs classically",
            "Ruled out, not quantum-safe: " + ServiceResults.CLASSICAL,
            "Deadlines of NIST")
        .contains("Ignored, as no job here uses them: jwt:ES256, jwt:ML-DSA-44, jwt:ML-DSA-65.");
    assertThat(Invocation.of("advise", run, "--side", "verifier").out())
        .contains(
            "Tokens: take jwt:ML-DSA-44 on conscrypt",
            "Time is verify",
            "the verifier's measured time")
        .doesNotContain("nothing was measured", "TLS:");
    assertThat(Invocation.of("advise", run, "--job", "tls", "--side", "signer").err())
        .contains("TLS has no signer");
  }

  private Invocation capacity(Object... arguments) {
    return Invocation.with(
        SimulatedRounds.SOUND.withReal(SimulatedRounds.forksOf("tls:X25519MLKEM768+ECDSA-P256")),
        Stream.concat(
                Stream.of("capacity", "--results", folder.resolve("own")), Stream.of(arguments))
            .toArray());
  }
}
