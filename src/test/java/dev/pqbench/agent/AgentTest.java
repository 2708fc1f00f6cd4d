package dev.pqbench.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pqbench.app.WatchedCommand;
import dev.pqbench.common.ClassPath;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Shell;
import dev.pqbench.testing.shop.Keystores;
import dev.pqbench.testing.shop.Shop;
import dev.pqbench.testing.shop.ShopProcess;
import dev.pqbench.testing.shop.TomcatShop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import javax.net.ssl.SSLContext;
import org.cyclonedx.Version;
import org.cyclonedx.parsers.JsonParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The agent in real JVMs, against services whose calls are known. */
class AgentTest {
  private static final Path AGENT = WatchedCommand.agent();

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "jdk, x25519, SunJSSE",
    "bc, X25519MLKEM768, BCJSSE",
    "conscrypt, X25519MLKEM768, Conscrypt"
  })
  void theCountsAreTheKnownOnes_andNoSecretIsInAnyOutput(String stack, String group, String tls)
      throws Exception {
    Path file = folder.resolve("shop.inventory");
    String said = run("-javaagent:" + AGENT + "=" + file, stack, 5);

    List<String> expected =
        new ArrayList<>(
            List.of(
                "hash|MD5||8|35",
                "TLS server|TLSv1.3|" + group + "|5|chain",
                "TLS client|TLSv1.3|" + group + "|5|chain",
                "TLS server|TLSv1.2||1|chain",
                "TLS client|TLSv1.2||1|chain",
                "TLS server, resumed|TLSv1.2||2|null",
                "TLS client, resumed|TLSv1.2||2|null",
                "sign tokens|SHA256withECDSA|P-256|8|300",
                "verify tokens|SHA256withECDSA|P-256|16|300",
                "agree on a key|ECDH|P-256|1|null",
                "make a key|EC|P-256|1|null",
                "encrypt|AES/GCM/NoPadding|256|24|35",
                "decrypt|AES/GCM/NoPadding|256|8|51",
                "encrypt|AES/CTR/NoPadding|128|1|96",
                "MAC|HmacSHA256|256|8|51",
                "derive a key|PBKDF2WithHmacSHA256||1|null"));
    if (stack.equals("bc")) {
      expected.addAll(
          List.of(
              "make a key|ML-KEM-768|ML-KEM-768|1|null", "encapsulate|ML-KEM|ML-KEM-768|1|null"));
    }
    Invocation data = Invocation.of("inventory", file, "--format=json");
    List<JsonNode> rows = rows(data);
    assertThat(rows).map(AgentTest::counted).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(rows)
        .filteredOn(row -> row.get("use").asText().startsWith("TLS"))
        .allMatch(row -> row.get("provider").asText().equals(tls));
    assertThat(rows)
        .filteredOn(row -> !row.get("use").asText().startsWith("TLS server"))
        .allMatch(row -> row.get("where").asText().equals(Shop.class.getName()));
    assertThat(data.err()).doesNotContain("could not", "still running");
    assertThat(data.err().contains("Warning: these are loaded")).isEqualTo(stack.equals("bc"));

    Path cbom = folder.resolve("cbom.json");
    Path service = folder.resolve("shop.service");
    Invocation table = Invocation.of("inventory", file, "--cbom", cbom, "--out", service);
    assertThat(new JsonParser().validate(cbom.toFile(), Version.VERSION_16)).isEmpty();
    assertThat(cbom)
        .content()
        .contains("cryptographic-asset", "TLS_ECDHE_RSA", Shop.class.getName());
    assertThat(Invocation.of("capacity", service, "--dry-run", "--results", folder).status())
        .isZero();
    for (String output :
        List.of(
            said,
            data.out(),
            table.out(),
            Files.readString(file),
            Files.readString(cbom),
            Files.readString(service))) {
      for (String secret : List.of(Shop.KEY, Shop.PAYLOAD, Shop.TOKEN, Keystores.PASSWORD)) {
        byte[] start = secret.substring(0, 12).getBytes(UTF_8);
        assertThat(output)
            .doesNotContainIgnoringCase(
                secret.substring(0, 12),
                HexFormat.of().formatHex(start),
                Base64.getEncoder().encodeToString(start));
      }
      if (!output.equals(said)) {
        assertThat(output).doesNotContain("127.0.0.1", "localhost", "planted-host");
      }
    }
  }

  @Test
  void threadsLoseNoCall_andUsesPastTheLimitAreOwnedUpTo() throws Exception {
    Path file = folder.resolve("busy.inventory");
    run(ShopProcess.java(Busy.class.getName()), "-javaagent:" + AGENT + "=" + file);
    Invocation data = Invocation.of("inventory", file, "--format=json");

    assertThat(rows(data))
        .hasSize(1000)
        .map(AgentTest::counted)
        .contains("hash|SHA-256||100000|10");
    assertThat(data.err()).contains("101 calls that it could not count");
  }

  /** Hashes on several threads, and then takes a MAC with keys of 1,100 sizes. */
  static final class Busy {
    public static void main(String[] args) throws Exception {
      ExecutorService threads = Executors.newFixedThreadPool(4);
      threads.invokeAll(
          Collections.nCopies(
              100_000, () -> MessageDigest.getInstance("SHA-256").digest(new byte[10])));
      threads.shutdown();
      Mac mac = Mac.getInstance("HmacSHA256");
      for (int bytes = 1; bytes <= 1100; bytes++) {
        mac.init(new SecretKeySpec(new byte[bytes], "HmacSHA256"));
        mac.doFinal();
      }
    }
  }

  @Test
  void aCallInTheServicesOwnShutdownHookIsCounted() throws Exception {
    Path file = folder.resolve("late.inventory");
    run(ShopProcess.java(Late.class.getName()), "-javaagent:" + AGENT + "=" + file);

    assertThat(rows(Invocation.of("inventory", file, "--format=json")))
        .map(AgentTest::counted)
        .containsExactly("hash|MD5||1|3");
  }

  /** Hashes while the JVM shuts down. */
  static final class Late {
    public static void main(String[] args) {
      Runnable hash =
          () -> {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(400));
            UUID.nameUUIDFromBytes(new byte[3]);
          };
      Runtime.getRuntime().addShutdownHook(new Thread(hash));
    }
  }

  @Test
  void aCommandThatFailsBeforeItsJvmStartsIsAFailure_andTheAgentIsNotBlamed() {
    Invocation failed =
        Invocation.of(
            "inventory", "--results", folder, "--", JvmSpec.executable(""), "-jar", "absent.jar");

    assertThat(failed.status()).isOne();
    assertThat(failed.err()).contains("ended with status 1").doesNotContain("JAVA_TOOL_OPTIONS");
  }

  @Test
  void aRenamedAgentWorks_andOverwritesNothing() throws Exception {
    Path renamed = Files.copy(AGENT, folder.resolve("other.jar"));
    Path taken = Files.writeString(folder.resolve("shop.inventory"), "earlier");

    assertThat(run("-javaagent:" + renamed + "=" + taken, "jdk", 1)).contains("shop-2.inventory");
    assertThat(taken).hasContent("earlier");
    assertThat(Invocation.of("inventory", folder.resolve("shop-2.inventory")).out())
        .contains("Of 16 uses");
  }

  @Test
  void anAgentThatCannotStartLeavesTheServiceRunning() throws Exception {
    Path below = Files.writeString(folder.resolve("file"), "").resolve("shop.inventory");

    assertThat(run("-javaagent:" + AGENT + "=" + below, "jdk", 1)).contains("is not counted");
  }

  @Test
  void itsEntryLoadsOnJava8_andAsmIsOutOfTheServicesReach() {
    assertThat(ClassPath.read(AGENT, "dev/pqbench/agent/Agent.class").orElseThrow()[7])
        .isEqualTo((byte) 52);
    assertThat(ClassPath.fileNames(AGENT))
        .allMatch(name -> name.matches("(dev/pqbench/agent|pqbench-weaver|META-INF)/.*"));
  }

  @Test
  void tomcatIsCountedUntilPqbenchIsStopped_whichEndsIt() throws Exception {
    SSLContext client = Shop.context(Keystores.server(), "jdk");
    String printed;
    try (ShopProcess tomcat =
        new ShopProcess(
            folder,
            "--out",
            "app.service",
            "--",
            ShopProcess.java(TomcatShop.class.getName(), Keystores.server()))) {
      for (int left = 7; left > 0; left--) {
        Shop.get(client, tomcat.port(), "TLSv1.3");
      }
      printed = tomcat.stop();
      assertThatThrownBy(() -> Shop.get(client, tomcat.port(), "TLSv1.3"))
          .isInstanceOf(IOException.class);
    }

    assertThat(printed)
        .contains("Of 3 uses, 3 are quantum-vulnerable")
        .doesNotContain("still running");
    assertThat(
            rows(
                Invocation.of(
                    "inventory",
                    folder.resolve("Benchmark Results").toFile().listFiles()[0],
                    "--format=json")))
        .map(row -> counted(row).replaceFirst("\\|\\w+$", ""))
        .containsExactlyInAnyOrder(
            "TLS server|TLSv1.3|x25519|1",
            "TLS server, resumed|TLSv1.3|x25519|6",
            "sign tokens|SHA256withRSA|RSA-2048|7");
    assertThat(folder.resolve("app.service"))
        .content()
        .contains(
            "today = jwt:RS256",
            TomcatShop.class.getName(),
            "today = tls:X25519+RSA-2048+ECDSA-P384+RSA-3072+3certs+resumed");
  }

  @Test
  void aCommandWithoutAJvmGetsItsCause() throws Exception {
    Invocation none = Shell.run(folder, Shell.PQBENCH + " inventory -- true");

    assertThat(none.status()).isEqualTo(2);
    assertThat(none.err()).contains("started no JVM", "-javaagent:" + AGENT);
    assertThat(
            Invocation.of("inventory", "--results", folder, "--", folder.resolve("absent")).err())
        .contains("cannot start");
  }

  private String run(String agent, String stack, int requests) throws Exception {
    return run(ShopProcess.java(Shop.class.getName(), Keystores.server(), stack, requests), agent);
  }

  private static String run(List<String> java, String agent) throws Exception {
    List<String> command = new ArrayList<>(java);
    // The JDK's own classes are otherwise trusted, woven or not.
    command.addAll(1, List.of(agent, "-Xverify:all"));
    Process shop = new ProcessBuilder(command).redirectErrorStream(true).start();
    String said = new String(shop.getInputStream().readAllBytes(), UTF_8);
    assertThat(shop.waitFor()).as(said).isZero();
    return said;
  }

  private static List<JsonNode> rows(Invocation json) throws IOException {
    assertThat(json.status()).as(json.err()).isZero();
    return new ObjectMapper().readTree(json.out()).valueStream().toList();
  }

  /** Only some stacks tell the group of TLS 1.2. */
  private static String counted(JsonNode row) {
    boolean chain = row.get("chain").asText().equals("RSA-2048, P-384, RSA-3072");
    return String.join(
        "|",
        row.get("use").asText(),
        row.get("algorithm").asText(),
        row.get("algorithm").asText().equals("TLSv1.2") ? "" : row.get("key").asText(),
        row.get("count").asText(),
        chain ? "chain" : row.get("bytes").asText());
  }
}
