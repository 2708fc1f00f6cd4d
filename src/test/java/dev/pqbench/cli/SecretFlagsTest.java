package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.Shell;
import dev.pqbench.testing.SimulatedRounds;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plants secrets in a real run, and looks for them in every byte that it leaves. */
class SecretFlagsTest {
  /** Every planted secret holds this. */
  private static final String PLANTED = "hunter";

  private static final String PASSWORD = "--jvm-arg=-Djavax.net.ssl.keyStorePassword=hunter 1";
  private static final String MASKED = "--jvm-arg=-Djavax.net.ssl.keyStorePassword=***";
  private static final String ORDINARY = "-Djavax.net.ssl.keyStore=store.p12";

  private static final String SOURCE =
      """
      package example;
      import org.openjdk.jmh.annotations.*;
      @State(Scope.Thread) @Fork(jvmArgsAppend = "-Ddb=postgres://app:hunter2@db.example/main")
      public class Login {
        @Setup public void connect() {
          String password = System.getProperty("javax.net.ssl.keyStorePassword");
          if (!password.equals("hunter 1") || !System.getProperty("db").contains(":hunter2@")) {
            throw new IllegalStateException("not the real values");
          }
          System.out.println("connected with " + password + " to " + System.getProperty("db"));
        }
        @Benchmark public long works() { return System.nanoTime(); }
        @Benchmark public void fails() { throw new IllegalStateException("refused hunter2"); }
      }
      """;

  /** Like the real forks of the first run, they fail without the real values. */
  private static final SimulatedRounds LOGGING_IN =
      SimulatedRounds.SOUND
          .failing(
              fork ->
                  !fork.jvm()
                      .userFlags()
                      .containsAll(
                          List.of(
                              "-Djavax.net.ssl.keyStorePassword=hunter 1",
                              "-Ddb=postgres://app:hunter2@db.example/main")),
              ChildFailure.Kind.FAULT,
              "not the real values")
          .failing(
              fork -> fork.options().benchmark().endsWith(".fails"),
              ChildFailure.Kind.FAULT,
              "refused hunter2");

  @TempDir static Path shared;
  private static Invocation first;

  @TempDir Path folder;

  @BeforeAll
  static void runOnce() throws Exception {
    Files.writeString(shared.resolve("Login.java"), SOURCE);
    Path jmh = Path.of("target/test-jmh/current").toAbsolutePath();
    Invocation javac =
        Shell.run(
            shared,
            ("\"${TEST_JAVA}c\" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -d classes -cp '%1$s/jmh-core.jar' -processorpath"
                    + " '%1$s/jmh-core.jar:%1$s/jmh-generator-annprocess.jar' Login.java")
                .formatted(jmh));
    assertThat(javac.status()).as(javac.err()).isZero();
    first =
        Invocation.of(
            "run",
            "--jmh=" + shared.resolve("classes"),
            "--effort=smoke",
            "--profiler=jfr",
            Plans.C1_ONLY,
            PASSWORD,
            "--jvm-arg=" + ORDINARY,
            "--out=" + shared.resolve("run"));
  }

  @Test
  void aRun_givesForksTheSecrets_andKeepsNone() throws IOException {
    Path run = shared.resolve("run");

    assertThat(first.out() + first.err()).contains("refused ***").doesNotContain(PLANTED);
    assertThat(holding(run, PLANTED)).isEmpty();
    assertThat(holding(run, "connected with *** to postgres://***@db.example/main")).isNotEmpty();
    assertThat(holding(run, "jdk.ExecutionSample")).anyMatch(name -> name.endsWith(".jfr"));
    assertThat(holding(run, ORDINARY)).contains("run.json", "jmh.json");
    assertThat(report(run)).contains(MASKED, ORDINARY).doesNotContain(PLANTED);
  }

  @Test
  void aResume_asksForWhatIsNotInTheJar() throws IOException {
    Path run = unmeasured(savedJson());

    Invocation without = Invocation.of("run", "--resume", run);
    assertThat(without.status()).isEqualTo(2);
    assertThat(without.err()).contains(MASKED, "real value").doesNotContain("-Ddb");
    assertThat(Invocation.of("run", "--resume", run, MASKED).err()).contains("real value");
    assertThat(Invocation.of("run", "--resume", run, PASSWORD, "--jvm-arg=-Dtoken=hunter3").err())
        .contains("-Dtoken=*** is not one of this run's flags");

    assertResumed(run, LOGGING_IN.invoke("run", "--resume", run, PASSWORD));
  }

  @Test
  void aRunSavedWithItsSecrets_isShownWithout_andResumesWithThem() throws IOException {
    // Rows had no settings of their own when secrets were saved.
    JsonNode saved = new ObjectMapper().readTree(savedJson());
    saved.findParents("jvm_settings").forEach(row -> ((ObjectNode) row).remove("jvm_settings"));
    String old =
        saved
            .toString()
            .replace("Password=***", "Password=hunter 1")
            .replace("//***@", "//app:hunter2@")
            .replace("refused ***", "refused hunter2");
    Path file = Files.writeString(folder.resolve("run.json"), old);
    assertThat(report(file)).contains(MASKED).doesNotContain(PLANTED);

    Path kept = folder.resolve("superseded-1");
    RunFiles.write(kept, RunFiles.readForResume(file.getParent()));
    assertThat(holding(kept, PLANTED)).isEmpty();

    Path run = unmeasured(old);
    assertResumed(run, LOGGING_IN.invoke("run", "--resume", run));
  }

  @Test
  void theRepeatCommand_isRefusedUntilItHasTheRealValue() throws IOException {
    String command = RunFiles.read(shared.resolve("run")).info().command();
    Path plan = Files.writeString(folder.resolve("again.plan"), command);

    for (Invocation refused :
        List.of(
            Invocation.of("run", "--plan", plan, "--dry-run"),
            Invocation.of("verify", "SHA-256", MASKED))) {
      assertThat(refused.status()).isEqualTo(2);
      assertThat(refused.err()).contains("keyStorePassword=***", "real value");
    }
    assertThat(Invocation.of("run", "--plan", plan, "--dry-run", PASSWORD).status()).isZero();
  }

  @Test
  void aMistypedOption_isNotEchoedWithItsSecret() {
    assertThat(Invocation.of("run", "AES", "--jvm-args=-Dpassword=a hunter").err())
        .contains("Unknown option")
        .doesNotContain(PLANTED);
  }

  @Test
  void aFlagThatTheJvmRefuses_isNotEchoedWithItsSecret() {
    assertThat(Invocation.of("verify", "SHA-256", "--jvm-arg=-javagent:a.jar=token=hunter4").out())
        .contains("-javagent:a.jar=token=***")
        .doesNotContain(PLANTED);
  }

  private static void assertResumed(Path run, Invocation resume) throws IOException {
    assertThat(resume.out() + resume.err()).doesNotContain(PLANTED, "not the real values");
    assertThat(RunFiles.read(run).rows()).anyMatch(row -> row.outcome().status().hasFigures());
    assertThat(holding(run, PLANTED)).isEmpty();
  }

  private static String savedJson() throws IOException {
    return Files.readString(shared.resolve("run/run.json"));
  }

  /** The folder of that run as if it had been stopped at once, and had no profiler. */
  private Path unmeasured(String json) throws IOException {
    Path run = Files.createDirectory(folder.resolve("run"));
    Files.writeString(
        run.resolve("run.json"),
        json.substring(0, json.lastIndexOf("\"cases\":")).replace("[\"jfr\"]", "[]")
            + "\"cases\":[]}");
    return run;
  }

  private String report(Path input) throws IOException {
    Path file = folder.resolve("report.md");
    Invocation report = Invocation.of("report", input, "--out", file);
    assertThat(report.status()).as(report.err()).isZero();
    return Files.readString(file) + report.out() + report.err();
  }

  /** The names of the files whose bytes hold the text. */
  private static List<String> holding(Path run, String text) throws IOException {
    try (Stream<Path> files = Files.walk(run)) {
      List<String> names = new ArrayList<>();
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (Files.readString(file, StandardCharsets.ISO_8859_1).contains(text)) {
          names.add(run.relativize(file).toString());
        }
      }
      return names;
    }
  }
}
