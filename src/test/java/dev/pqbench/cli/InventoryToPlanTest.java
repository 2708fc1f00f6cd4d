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
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two commands lead from a running service to its plan. */
class InventoryToPlanTest {
  @TempDir Path folder;

  /** A current OpenSSL sends a hybrid key share unless it is told not to. */
  @Test
  void thePlansBytesAreThoseThatOpenSslCounts() throws Exception {
    Path openssl =
        Path.of(ProviderName.parse(NativeLibraries.openssl().get(0)).path(), "bin", "openssl");
    assumeTrue(Files.isExecutable(openssl), "PQBENCH_OPENSSL names no folder with bin/openssl");
    // Its bytes are real, and only its times are made up.
    Path run = folder.resolve("run");
    SimulatedRounds.SOUND.invoke(
        "run",
        "tls:X25519+RSA-2048+ECDSA-P384+RSA-3072+3certs",
        "--provider=jdk",
        "--op=server",
        "--effort=smoke",
        "--out",
        run);

    for (String options : List.of("", "-groups X25519")) {
      String counted;
      try (ShopProcess tomcat =
          new ShopProcess(
              folder,
              "--out",
              "app.service",
              "--",
              ShopProcess.java(TomcatShop.class.getName(), Keystores.server()))) {
        counted =
            Shell.run(
                    folder,
                    "printf 'GET / HTTP/1.0\\r\\n\\r\\n' | '%s' s_client -ign_eof %s -connect 127.0.0.1:%s"
                        .formatted(openssl, options, tomcat.port()))
                .out();
        tomcat.stop();
      }
      Invocation plan =
          Invocation.of(
              "capacity",
              folder.resolve("app.service"),
              run,
              "--dry-run",
              "--effort=smoke",
              "--results",
              folder.resolve("none"));

      assertThat(number(plan.out(), "(?m)^X25519\\+RSA.* ([\\d,]{5}) .*bit/s +today"))
          .isCloseTo(
              number(counted, "has read (\\d+) bytes")
                  + number(counted, "and written (\\d+) bytes"),
              withinPercentage(5));
    }
  }

  private static int number(String text, String pattern) {
    Matcher found = Pattern.compile(pattern).matcher(text);
    assertThat(found.find()).as(text).isTrue();
    return Integer.parseInt(found.group(1).replace(",", ""));
  }
}
