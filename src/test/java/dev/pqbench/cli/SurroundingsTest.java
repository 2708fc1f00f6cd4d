package dev.pqbench.cli;

import static dev.pqbench.testing.Shell.PQBENCH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command line under an ASCII locale, and with a standard output that cannot be written. */
@EnabledOnOs(OS.LINUX)
class SurroundingsTest {
  /** The shell makes the name, since this JVM may be under an ASCII locale itself. */
  private static final String NAME = "name=$(printf 'caf\\303\\251'); ";

  @TempDir Path folder;

  @BeforeEach
  void writeMoreThanABufferHolds() throws IOException {
    writeResults(300);
  }

  private void writeResults(int count) throws IOException {
    Stream<String> rows = IntStream.range(0, count).mapToObj(size -> "X25519," + size + ",5");
    Files.write(
        folder.resolve("r.csv"),
        Stream.concat(Stream.of("algorithm,payload_bytes,mean_ns"), rows).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pqbench show \"$name\"",
        "pqbench run SHA-256 --out \"$name\"",
        "echo \"SHA-256 --payload-file $name\" >plan; pqbench run --plan plan",
        "mkdir in; echo text >\"in/$name\"; pqbench run SHA-256 --payload-file in --out run",
        "mkdir \"$name\"; cd \"$name\"; pqbench show ../r.csv",
        "mkdir \"$name\"; cd \"$name\"; pqbench run SHA-256 --effort smoke"
      })
  void aNameThatTheLocaleCannotSpell_isRefusedWithTheRemedy(String script) throws Exception {
    Invocation refused = Shell.run(folder, NAME + script.replace("pqbench", PQBENCH));

    assertThat(refused.err()).contains("caf", "LC_ALL=C.UTF-8").doesNotContain("Exception");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(folder.resolve("run")).doesNotExist();
    assertThat(folder.resolve("caf??")).doesNotExist();
  }

  @Test
  void theRemedyWorks() throws Exception {
    String script = "cp r.csv \"$name\"; LC_ALL=C.UTF-8 " + PQBENCH + " show \"$name\"";

    assertThat(Shell.run(folder, NAME + script).out()).contains("X25519");
  }

  @Test
  void aNameThatIsNotUtf8_isRefusedUnderUtf8() throws Exception {
    String script = "mkdir in; echo text >\"in/$(printf 'caf\\351')\"; LC_ALL=C.UTF-8 ";
    Invocation refused =
        Shell.run(folder, script + PQBENCH + " run SHA-256 --payload-file in --dry-run");

    assertThat(refused.err()).contains("caf", "is not UTF-8", "Rename it");
    assertThat(refused.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--version", "show r.csv", "show r.csv --format json"})
  void aFullDisk_isAnError(String command) throws Exception {
    Invocation full = Shell.run(folder, PQBENCH + " " + command + " >/dev/full");

    assertThat(full.err()).contains("cannot write to standard output", "No space left on device");
    assertThat(full.status()).isEqualTo(2);
  }

  @Test
  void aReaderThatHasSeenEnough_isNoError() throws Exception {
    // More than a pipe holds.
    writeResults(5000);
    String script = "{ " + PQBENCH + " show r.csv --format csv; echo $? >status; } | head -n 1";
    Invocation piped = Shell.run(folder, script);

    assertThat(piped.out()).startsWith("algorithm,");
    assertThat(piped.err()).isEmpty();
    assertThat(folder.resolve("status")).hasContent("0");
  }
}
