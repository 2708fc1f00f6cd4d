package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.NativeLibraries;
import dev.pqbench.testing.Shell;
import dev.pqbench.testing.SimulatedRounds;
import dev.pqbench.testing.shop.Keystores;
import dev.pqbench.testing.shop.ShopProcess;
import dev.pqbench.testing.shop.TomcatShop;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two commands lead from a running service to its plan. */
class InventoryToPlanTest {
  /** A record's type and length, and the type within if it is encrypted. */
  private static final Pattern RECORD =
      Pattern.compile(
          "RecordHeader \\[length 0005]\\s+(..) .. .. (..) (..)(?:\\s+.*InnerContent \\[length 0001]\\s+(..))?");

  @TempDir Path folder;

  /**
   * A current OpenSSL sends a hybrid key share unless it is told not to. If it sends no other, the
   * JDK asks for a second hello.
   */
  @Test
  void thePlansBytesAreThoseThatOpenSslCounts() throws Exception {
    Path openssl = openssl();
    // Its bytes are real, and only its times are made up.
    Path run = folder.resolve("run");
    SimulatedRounds.SOUND.invoke(
        "run",
        "tls:X25519+RSA-2048+ECDSA-P384+RSA-3072+3certs",
        "tls:X25519+RSA-2048+ECDSA-P384+RSA-3072+3certs+resumed",
        "--provider=jdk",
        "--op=server",
        "--effort=smoke",
        "--out",
        run);

    for (String groups : List.of("", "-groups X25519", "-groups X25519MLKEM768:X25519")) {
      Path service = folder.resolve("app" + groups.length() + ".service");
      List<String> counted = new ArrayList<>();
      try (ShopProcess tomcat = tomcat(service)) {
        for (String session : List.of(" -sess_out session", " -sess_in session")) {
          counted.add(get(openssl, groups + session, tomcat));
        }
        tomcat.stop();
      }
      String plan =
          Invocation.of(
                  "capacity",
                  service,
                  run,
                  "--dry-run",
                  "--effort=smoke",
                  "--results",
                  folder.resolve("none"))
              .out();

      assertThat(counted.get(1)).contains("Reused, TLSv1.3");
      String job = groups.contains(":") ? "TLS server with a second hello" : "TLS server";
      assertAsCounted(plan, job, counted.get(0));
      assertAsCounted(plan, "Resumed " + job, counted.get(1));
    }
  }

  private static void assertAsCounted(String plan, String job, String counted) {
    String table = plan.substring(plan.lastIndexOf("\n" + job + ": "));

    assertThat(number(table, "(?m)^X25519\\+RSA.* ([\\d,]+) +[\\d.]+ .?bit/s +today"))
        .as(job)
        .isCloseTo(handshakeBytes(counted), withinPercentage(3));
  }

  /** From the records that OpenSSL prints, as its own sums leave the ticket out. */
  private static int handshakeBytes(String messages) {
    return RECORD
        .matcher(messages)
        .results()
        .filter(
            record -> Objects.requireNonNullElse(record.group(4), record.group(1)).matches("14|16"))
        .mapToInt(record -> 5 + Integer.parseInt(record.group(2) + record.group(3), 16))
        .sum();
  }

  @Test
  void aMixOfClientsIsToldByItsShareOfHybridHellos() throws Exception {
    Path openssl = openssl();
    Path service = folder.resolve("app.service");
    try (ShopProcess tomcat = tomcat(service)) {
      for (String options : List.of("", "-groups X25519", "-groups X25519", "-groups X25519")) {
        get(openssl, options, tomcat);
      }
      tomcat.stop();
    }

    assertThat(service).content().contains("hybrid-hellos = 25%");
    assertThat(
            Invocation.of("capacity", service, "--dry-run", "--results", folder.resolve("none"))
                .status())
        .isZero();
  }

  private static Path openssl() {
    Path openssl =
        Path.of(ProviderName.parse(NativeLibraries.openssl().get(0)).path(), "bin", "openssl");
    assumeTrue(Files.isExecutable(openssl), "PQBENCH_OPENSSL names no folder with bin/openssl");
    return openssl;
  }

  private ShopProcess tomcat(Path service) throws Exception {
    return new ShopProcess(
        folder,
        "--out",
        service,
        "--",
        ShopProcess.java(TomcatShop.class.getName(), Keystores.server()));
  }

  private String get(Path openssl, String options, ShopProcess server) throws Exception {
    return Shell.run(
            folder,
            "printf 'GET / HTTP/1.0\\r\\n\\r\\n' | '%s' s_client -ign_eof -msg %s -connect 127.0.0.1:%s"
                .formatted(openssl, options, server.port()))
        .out();
  }

  private static int number(String text, String pattern) {
    Matcher found = Pattern.compile(pattern).matcher(text);
    assertThat(found.find()).as(text).isTrue();
    return Integer.parseInt(found.group(1).replace(",", ""));
  }
}
