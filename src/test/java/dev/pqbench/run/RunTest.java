package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pqbench.common.Versions;
import dev.pqbench.engine.fork.ParentChannel;
import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.Plan;
import dev.pqbench.pqc.inputs.ForkSettings;
import dev.pqbench.results.Environment;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import dev.pqbench.run.host.Builds;
import dev.pqbench.run.host.Host;
import dev.pqbench.testing.FaultyProvider;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a run measures and leaves behind. Nothing here asserts a speed. */
class RunTest {
  @TempDir Path folder;

  @Test
  void aComparisonLeavesItsFilesAndEndsInSentences() throws IOException {
    Path out = folder.resolve("a run");
    CompletedRun run =
        CompletedRun.real(
            out,
            "ML-KEM-768 X25519 --op encapsulate --forks 2 --warmup 2x100ms --measure 4x50ms --profiler gc --artifacts --machine lab");

    assertThat(run.invocation().out())
        .contains("ML-KEM-768", "1,184 B")
        .containsPattern("(Encapsulate| encapsulates .*) on Bouncy Castle");
    for (Row row : run.rows()) {
      // The log has each iteration as its fork reported it, to three decimals.
      DoubleSummaryStatistics logged = loggedIterations(out, row);
      assertThat(logged.getCount()).isEqualTo(8);
      assertThat(row.forks())
          .allSatisfy(
              fork -> assertThat(clockedNs(fork)).isBetween(logged.getMin(), logged.getMax()));
      assertThat(row.timing().meanNs())
          .isCloseTo(
              row.forks().stream().mapToDouble(ForkResult::meanNs).average().orElseThrow(),
              withinPercentage(0.001));
      assertThat(row.timing().ciLevel()).isEqualTo(0.95);
      assertThat(row.forks()).extracting(ForkResult::round).containsExactly(0, 1);
      assertThat(row.forks())
          .allMatch(fork -> fork.warmup().size() == 2 && fork.measured().size() == 4);
      assertThat(row.resources()).hasNoNullFieldsOrPropertiesExcept("retainedBytes");
      assertThat(row.resources().allocBytesPerOp())
          .isCloseTo(row.secondary().get("gc.alloc.rate.norm").score(), withinPercentage(25));
      assertThat(row.where())
          .isEqualTo(
              new Environment(
                  "bc", Versions.BUILD.bouncyCastle(), ParentChannel.jvmName(), "lab", null, null));
    }
    assertThat(run.row(0).resources().retainedBytes()).isGreaterThan(1184L);
    assertThat(run.saved().info().providers().get(0).jars())
        .hasSize(3)
        .allSatisfy(
            (jar, hash) -> {
              assertThat(jar).matches("bc(prov|tls|util)-jdk18on-.*");
              assertThat(hash).hasSize(64);
            });
    assertThat(run.saved().info().jvms().get(0).flags())
        .contains("-XX:+AlwaysPreTouch")
        .noneMatch(flag -> flag.matches("-XX:\\+Use.*GC|-Xbatch"));
    assertThat(
            Stream.of(
                "results.csv",
                "jmh.json",
                "charts/time.png",
                "profiles/X25519-encapsulate-gc.txt",
                "artifacts/sizes.csv",
                "artifacts/X25519/ciphertext.bin",
                "logs/X25519-encapsulate.log"))
        .allSatisfy(name -> assertThat(out.resolve(name)).isNotEmptyFile());
    assertNothingPersonal(out);

    String before = Files.readString(out.resolve("run.json"));
    Invocation again = Invocation.of("run", "X25519", "--out", out);
    assertThat(again.status()).isEqualTo(2);
    assertThat(again.err()).contains("already holds a run");
    assertThat(out.resolve("run.json")).hasContent(before);
  }

  @Test
  void anAdaptiveWarmUpLeadsIntoAFixedNumberOfCalls() {
    Row row =
        CompletedRun.real(
                folder,
                "SHA-256 --payload 64 --effort quick --calls 100",
                FaultyProvider.options("spins"))
            .succeeded()
            .row(0);
    assertThat(row.forks().get(0).measured())
        .hasSize(100)
        .allMatch(iteration -> iteration.calls() == 1);
    assertThat(row.forks().get(0).warmup())
        .hasSizeGreaterThan(5)
        .allMatch(iteration -> iteration.calls() > 1);
    assertThat(row.timing().calls()).hasNoNullFieldsOrProperties();
    assertThat(row.timing().ciLowNs()).isNull();
    // The digest is an array of 32 bytes with a header of 16.
    assertThat(row.resources().allocBytesPerOp()).isCloseTo(48, within(4.0));
    // Each call spins for 1 ms of its thread's CPU time, however busy the machine is.
    assertThat(row.resources().cpuNsPerOp()).isCloseTo(1e6, withinPercentage(20));
    assertThat(row.cpuPercent()).isCloseTo(100 * 1e6 / row.timing().meanNs(), withinPercentage(20));
  }

  @Test
  void adaptiveRoundsCompileAlikeAndKeepTheirNumberOfTurns() {
    CompletedRun run =
        CompletedRun.real(
            folder,
            "SHA-256 --provider jdk --payload 64 --effort quick --forks 2 --measure 3x50ms");
    assertThat(run.saved().info().jvms())
        .singleElement()
        .matches(jvm -> jvm.flags().contains("-Xbatch"));
    assertThat(run.row(0).forks()).hasSize(2).allMatch(fork -> fork.measured().size() == 3);
  }

  @Test
  void sampleModeGivesPercentilesOfSingleCalls() {
    Row row =
        CompletedRun.real(
                folder,
                "AES-128-GCM --provider jdk --op decrypt --payload 64 --effort smoke --mode sample --threads 2 --keys fresh")
            .row(0);
    Timing.SingleCalls calls = row.timing().calls();
    assertThat(List.of(calls.minNs(), calls.medianNs(), calls.p99Ns(), calls.maxNs())).isSorted();
    // The samples are single calls, which scatter, and not the means of turns.
    assertThat(row.forks().get(0).singleCalls()).hasSizeGreaterThan(20);
    assertThat(row.what().threads()).isEqualTo(2);
    assertThat(row.what().params()).containsEntry("keys", "fresh");
    assertThat(row.outcome().note()).contains("not for quoting");
  }

  @Test
  void progressMovesWithEachCaseThatIsChecked() {
    Plan plan = Plans.of("SHA-256 --provider jdk --payload 1,2,3,4 " + Plans.C1_ONLY);
    List<Double> shares = new ArrayList<>();

    try (JvmLauncher launcher = new JvmLauncher(new ChildJvms())) {
      new CheckPhase(
              new RunState(Plans.unstarted(plan, Host.describe()), "cpu"),
              Builds.inPlace(plan.request().platforms(), plan.cases()),
              new CaseJvms(plan.request().platforms(), launcher),
              folder,
              event -> {},
              done -> shares.add(done / 4.0),
              new AtomicInteger())
          .prepare(List.of(0, 1, 2, 3));
    }

    assertThat(shares).containsExactly(0.25, 0.5, 0.75, 1.0);
  }

  @Test
  void coldModeTimesOneFirstCallAFork_andTellsItSo() {
    CompletedRun run =
        CompletedRun.real(folder, "Ed25519 --provider jdk --op verify --mode cold --forks 2");

    assertThat(run.saved().info().jvms().get(0).flags()).contains(ForkSettings.COLD_FLAG);
    assertThat(run.row(0).forks())
        .hasSize(2)
        .allMatch(fork -> fork.warmup().isEmpty() && fork.measured().size() == 1);
  }

  @Test
  void whatCannotRunIsUnsupportedWithItsReason() {
    CompletedRun run =
        CompletedRun.simulated(
            folder,
            // Only C2 makes RSA keys quickly.
            "RSA-2048 Twofish-256-CBC --provider jdk --op encrypt --payload 190,191 --effort smoke --jvm-arg=-XX:TieredStopAtLevel=4");
    assertThat(run.rows())
        .extracting(row -> row.outcome().status())
        .containsExactly(Status.OK, Status.UNSUPPORTED, Status.UNSUPPORTED, Status.UNSUPPORTED);
    assertThat(run.row(1).outcome().note()).contains("at most 190 bytes");
    assertThat(run.row(2).outcome().note()).contains("jdk has no Cipher");
  }

  @Test
  void rowsCarryTheVersionThatRan() {
    CompletedRun run =
        CompletedRun.real(
            folder, "Kyber-512-r3 --op decapsulate --provider bc,bc@1.85.2 --effort smoke");
    assertThat(run.rows())
        .extracting(row -> row.where().providerVersion() + " " + row.outcome().status().id())
        .containsExactly("1.76 ok", "1.85.2 unsupported");
  }

  @Test
  void profilersThatDisturbGetTheirOwnPass() throws IOException {
    CompletedRun.simulated(folder, "SHA3-256 --payload 4096 --effort smoke --profiler stack,jfr");
    assertThat(folder.resolve("profiles/SHA3-256-hash-4096-B-stack.txt"))
        .content()
        // A helper that is still interpreted on a busy machine can come first.
        .containsPattern("itself\n +\\d+.\\d% +org.bouncycastle")
        .containsPattern("\\d% +\\S+KeccakDigest.KeccakPermutation")
        .doesNotContain("stack is empty", "jmhStub");
    assertThat(
            jdk.jfr.consumer.RecordingFile.readAllEvents(
                folder.resolve("profiles/SHA3-256-hash-4096-B-jfr.jfr")))
        .anyMatch(event -> event.getEventType().getName().equals("jdk.ExecutionSample"));
    assertNothingPersonal(folder);
  }

  @Test
  void anUnwritableFolderIsRefusedBeforeAnyMeasuring() throws IOException {
    Invocation run =
        Invocation.of(
            "run", "X25519", "--out", Files.createFile(folder.resolve("file")).resolve("below"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("cannot write to").doesNotContain("checking");
  }

  @Test
  void anExportedSignatureVerifiesElsewhere() throws IOException, GeneralSecurityException {
    assertThat(Invocation.of("export", "Ed25519", "--out", folder).status()).isZero();
    Path files = folder.resolve("Ed25519");
    String pem = Files.readString(files.resolve("public-key.pem"));
    Signature jdk = Signature.getInstance("Ed25519");
    jdk.initVerify(
        KeyFactory.getInstance("Ed25519")
            .generatePublic(
                new X509EncodedKeySpec(Base64.getMimeDecoder().decode(pem.split("-----", -1)[2]))));
    jdk.update(Files.readAllBytes(files.resolve("payload.bin")));

    assertThat(jdk.verify(Files.readAllBytes(files.resolve("signature.bin")))).isTrue();
    assertThat(files.resolve("private-key.pem")).content().startsWith("THROWAWAY");
    assertThat(files.resolve("verification.txt")).content().contains("passed: signature verifies");
    assertThat(Invocation.of("export", "Ed25519", "--out", folder).err()).contains("not empty");
    if (files.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      assertThat(
              PosixFilePermissions.toString(
                  Files.getPosixFilePermissions(files.resolve("private-key.pem"))))
          .isEqualTo("rw-------");
    }
  }

  @Test
  void listSaysWhatEachProviderDoesHere() {
    assertThat(
            Invocation.of(
                    "list", "X25519", "Picnic-L1-FS", "--provider", "bc,jdk", "--format", "csv")
                .out()
                .lines())
        .contains(
            "X25519,ECDH,yes,standardised,,32,32,32,32,yes,yes",
            "Picnic-L1-FS,Picnic,yes,withdrawn,1,32,16,34032,,1.85.2,no");
  }

  @Test
  void selfcheckNamesAResolution() {
    Invocation check = Invocation.of("selfcheck", "--effort", "smoke", "--forks", "2");
    assertThat(check.status()).isZero();
    assertThat(check.out())
        .contains("against itself: ratio", "5.0% more work: ratio")
        .containsPattern("difference of about \\d+\\.\\d%");
  }

  /** Its mean with the time that it waited for a core, as the log has it. */
  private static double clockedNs(ForkResult fork) {
    return fork.meanNs() / (fork.disturbance() == null ? 1 : 1 - fork.disturbance().waitingShare());
  }

  private static DoubleSummaryStatistics loggedIterations(Path run, Row row) throws IOException {
    String log =
        Files.readString(run.resolve("logs/" + row.what().algorithm() + "-encapsulate.log"));
    return Pattern.compile("(?m)^Iteration \\d: ([\\d.]+) ns/op")
        .matcher(log)
        .results()
        .mapToDouble(line -> Double.parseDouble(line.group(1)))
        .summaryStatistics();
  }

  private static void assertNothingPersonal(Path run) throws IOException {
    try (Stream<Path> files = Files.walk(run)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
            .as(file.toString())
            .doesNotContain(System.getProperty("user.home") + File.separator);
      }
    }
  }
}
