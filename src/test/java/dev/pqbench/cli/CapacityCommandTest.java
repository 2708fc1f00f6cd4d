package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.ServiceResults;
import dev.pqbench.testing.SimulatedRounds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CapacityCommandTest {
  /** The example of the first release, which names its providers and candidates. */
  private static final Path EXAMPLE =
      Path.of("src/test/resources/dev/pqbench/studies/0162473.service");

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
        .startsWith(
            "Post-quantum plan for Payments API\n\nNow: switch the key exchange to X25519MLKEM768, and keep your certificates (Connections)")
        .containsIgnoringWhitespaces("This step costs 10.0 cores and 320 Mbit/s more.")
        .containsIgnoringWhitespaces(
            "Conscrypt would take 30.0 cores fewer, but cannot run the step to ML-DSA-65, so you would move twice.")
        .containsIgnoringWhitespaces(
            "By 2030: move to ML-DSA-65 certificates (Connections)",
            "This step costs 30.0 cores and 5.60 Gbit/s more.")
        .containsIgnoringWhitespaces("This step saves 2.0 cores, and costs 1.26 Gbit/s more.")
        .containsPattern("X25519.ECDSA-P256 +bc +1.20 ms +40.0 ±3% +3,000 +480 Mbit/s +today")
        .containsPattern("ML-DSA-44 +bc .* 8.0 .* 3,671 .* take by 2030")
        .containsIgnoringWhitespaces(
            "With ML-DSA-65, the token outgrows the usual 4 KB of a cookie.")
        .containsPattern("today +50.0 .*\nNow +60.0 .*\nBy 2030 +88.0 ")
        .contains("A model", "30%")
        .doesNotContain("Before you decide", "Median");
  }

  @Test
  void aNetworkGivesLatencies_andPointsOutAnExtraRoundTrip() throws IOException {
    Path service = edited("policy    = nist", "network = rtt=100ms, loss=0, bandwidth=1000Gbit/s");

    assertThat(capacity(service, ServiceResults.saved(folder.resolve("run"))).out())
        .containsPattern("X25519.ECDSA-P256 .* 101 ms +101 ms +today")
        .containsIgnoringWhitespaces(
            "It adds 2 round trips, so the median latency goes from 102 ms to 303 ms.")
        .containsIgnoringWhitespaces(
            "With X25519MLKEM768+ML-DSA-65, a message outgrows TCP's first window");
  }

  @Test
  void aServiceLeavesItsProviderOnlyForWhatThatLacks() throws IOException {
    Path service = edited("bc, conscrypt", "conscrypt, bc");

    assertThat(capacity(service, ServiceResults.saved(folder.resolve("run"))).out())
        .containsSubsequence(
            "Now: switch the key exchange",
            "By 2030: move to Bouncy Castle, for ML-DSA-65",
            "Conscrypt lacks TLS with ML-DSA-65.",
            "By 2030: move from ES256");
  }

  /** At 100,000 a second and without headroom, 10 µs are a core. */
  @Test
  void whatANewProviderDoesByItself_isToldApart() throws IOException {
    String job = "[%s]\ntoday = %s\nrate = 100k\n";
    Path service =
        Files.writeString(
            folder.resolve("x.service"),
            "headroom = 0%\nproviders = jdk, bc\n"
                + job.formatted("Tokens", "ES256\nside = verifier")
                + job.formatted("Files", "SHA-256"));
    BiFunction<Rows, Double, Row> micros = (row, us) -> row.busy(990 * us, 1000 * us, 1010 * us);
    Function<String, Rows> token = name -> Rows.of("jwt:" + name).operation("verify").payload(256);
    Supplier<Rows> hash = () -> Rows.of("SHA-256").operation("hash").payload(1024);
    Path run =
        Rows.saved(
            folder.resolve("run"),
            micros.apply(token.apply("ES256").provider("jdk"), 900.0),
            micros.apply(token.apply("ES256"), 100.0),
            token.apply("ML-DSA-44").provider("jdk").status(Status.UNSUPPORTED).means(),
            micros.apply(token.apply("ML-DSA-44"), 120.0),
            micros.apply(hash.get().provider("jdk"), 1.0),
            micros.apply(hash.get(), 21.0));

    assertThat(capacity(service, run).out())
        .containsIgnoringWhitespaces(
            "Bouncy Castle alone saves 80.0 cores, even with today's algorithm. On top of that, ML-DSA-44 costs 2.0 cores and",
            "Keep it on the JDK: on Bouncy Castle it would take 2.0 cores more");
  }

  @Test
  void fullAndResumedHandshakesMoveTogether_andAllAreFullWhereNoneResumes() throws IOException {
    String job = "[%s]\ntoday = tls:X25519+ECDSA-P256%s\nrate = %s\n";
    Path service =
        Files.writeString(
            folder.resolve("x.service"),
            job.formatted("Full", "", 700) + job.formatted("Again", "+resumed", 7000));
    List<Row> rows = new ArrayList<>();
    Map.of(
            "X25519+ECDSA-P256", "jdk bc conscrypt",
            "X25519MLKEM768+ECDSA-P256", "bc conscrypt",
            "X25519MLKEM768+ML-DSA-65", "bc",
            "X25519+ECDSA-P256+resumed", "jdk conscrypt",
            "X25519MLKEM768+ECDSA-P256+resumed", "conscrypt")
        .forEach(
            (words, able) -> {
              int tenths = words.endsWith("resumed") ? 3 : 10;
              for (String provider : List.of("jdk", "bc", "conscrypt")) {
                Rows row = Rows.of("tls:" + words).operation("server").provider(provider);
                rows.add(
                    able.contains(provider)
                        ? row.traffic(300, 90 * tenths)
                            .busy(9e4 * tenths, 1e5 * tenths, 11e4 * tenths)
                        : row.status(Status.UNSUPPORTED).means());
              }
            });

    assertThat(capacity(service, Rows.saved(folder.resolve("run"), rows.toArray(Row[]::new))).out())
        .containsIgnoringWhitespaces(
            "Now: move to Conscrypt or to JDK 27, for X25519MLKEM768 (2 jobs)",
            "only if you call Conscrypt.setUseSessionTickets",
            "Full: Conscrypt alone saves 1.61 Mbit/s, even with today's algorithm. The bytes are those of session tickets.",
            "Full: ML-DSA-65, on bc; Again: full handshakes",
            "By 2030: move to Bouncy Castle",
            "Bouncy Castle resumes no session, so the handshakes of 'Again' become full ones, and take 12.0 cores and 67.2 Mbit/s.",
            "As it is today 6.2 42.5 Mbit/s",
            "By 2030 13.2 73.9 Mbit/s");
  }

  @Test
  void jobsOfOneWorkloadAreMeasuredOnce() throws IOException {
    String job = "[%s]\ntoday = tls:X25519+ECDSA-P256\nrate = 5\nclient-hello = %s\n";
    Path service =
        Files.writeString(
            folder.resolve("x.service"),
            job.formatted("Direct", "1.5 KB") + job.formatted("Retried", "1,496 + 417 bytes"));

    Invocation plan = capacity(service, "--dry-run");

    assertThat(plan.out())
        .contains("figures for Direct and Retried")
        .containsOnlyOnce("pqbench run ");
    assertThat(plan.err()).contains("9 cases in 1 run");
  }

  @Test
  void aDisturbedRunAndOneWithoutIntervals_saySo() throws IOException {
    Rows token = Rows.of("jwt:ES256").operation("verify").payload(300);
    Path run = Rows.saved(folder.resolve("run"), token.disturbed(20, 15).means(1e5));

    assertThat(capacity(EXAMPLE, run, "--dry-run").out())
        .containsSubsequence(
            "Before you decide", "has no interval", "was disturbed", "15 of 20 turns", "Roadmap");
  }

  private Path edited(String from, String to) throws IOException {
    return Files.writeString(
        folder.resolve("x.service"), Files.readString(EXAMPLE).replace(from, to));
  }

  @Test
  void whatIsStillToBeMeasuredIsNotRuledOut() {
    Rows lacked = Rows.of(ServiceResults.POST_QUANTUM).operation("server").provider("conscrypt");
    Path stopped = Rows.saved(folder.resolve("run"), lacked.status(Status.UNSUPPORTED).means());

    assertThat(capacity(EXAMPLE, stopped, "--dry-run").out())
        .contains("Still to be measured: Connections")
        .doesNotContain("not offered", "No provider");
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
            capacity(
                    EXAMPLE,
                    ServiceResults.saved(folder.resolve("run")),
                    "--policy",
                    "CNSA 2.0",
                    "--dry-run")
                .out())
        .contains(
            "By 2030: move from ES256 to ML-DSA-87 tokens",
            "pqbench run jwt:ES256 jwt:ML-DSA-87 --op")
        .containsPattern("ML-DSA-65 +not allowed by the policy");
  }

  @Test
  void itIsSavedAsHtmlOrMarkdown_whereAUsersWordsStayText() throws IOException {
    Path run = ServiceResults.saved(folder.resolve("run"));
    Path service = edited("Access tokens", "<script>*x*");

    capacity(service, run, "--out", folder.resolve("plan.html"));
    capacity(service, run, "--out", folder.resolve("plan.md"));

    assertThat(folder.resolve("plan.html"))
        .content()
        .containsSubsequence("&lt;script&gt;", "<h3>Roadmap</h3>", "<img", "<table>")
        .doesNotContain("<script>", "<nav>");
    assertThat(folder.resolve("plan.md"))
        .content()
        .startsWith("# Post-quantum plan")
        .contains("\\*x\\*", "(plan-images/chart.png)")
        .doesNotContain(" <script>");
    assertThat(capacity(service, "--out", "plan.pdf").err())
        .contains("end the name with .html, .md or .txt");
  }

  @Test
  void aDryRunPrintsTheCommandsForWhatIsMissing() {
    assertThat(capacity(EXAMPLE, "--dry-run").out())
        .contains(
            "Its cost is not measured yet",
            "pqbench run " + ServiceResults.CLASSICAL,
            "--op server",
            "--op verify --payload 300 --provider bc,conscrypt");
    assertThat(folder.resolve("own")).doesNotExist();
  }

  @Test
  void itMeasuresWhatIsMissing_once() throws IOException {
    String text = "providers = conscrypt\n[Web]\ntoday = tls:X25519+ECDSA-P256\nrate = 1000\n";
    Path service = Files.writeString(folder.resolve("web.service"), text);

    Invocation first = capacity(service, "--effort", "smoke");
    Invocation second = capacity(service, "--effort", "smoke");

    assertThat(first.status()).as(first.err()).isZero();
    assertThat(first.err()).contains("Measuring 3 cases in 1 run");
    assertThat(first.out())
        .contains(
            "Smoke figures only",
            "Now: switch the key exchange to X25519MLKEM768",
            "By 2030: move to another provider, for ML-DSA-65");
    assertThat(second.err()).isEmpty();
    assertThat(second.out()).isEqualTo(first.out());
    assertThat(capacity(service, "--dry-run").out())
        .as("smoke figures are not enough")
        .contains("Still to be measured");
  }

  @Test
  void theExampleIsTheFileThatComesWithIt() {
    assertThat(Path.of("examples/payments.service"))
        .hasContent(Invocation.of("capacity", "--example").out());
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
        .containsIgnoringWhitespaces("TLS: take " + ServiceResults.HYBRID + " on bc")
        .contains(
            "recommended now; signs classically",
            "Ruled out, not quantum-safe: " + ServiceResults.CLASSICAL,
            "NIST deprecates")
        .contains("Ignored, as no job here uses them: jwt:ES256, jwt:ML-DSA-44, jwt:ML-DSA-65.");
    assertThat(Invocation.of("advise", run, "--side", "verifier").out())
        .contains(
            "Tokens: take jwt:ML-DSA-44 on conscrypt",
            "Time is verify",
            "the verifier's side alone")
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
