package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.testing.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A command that is nearly right gets the right one. */
class MistakenCommandsTest {
  @ParameterizedTest
  @CsvSource({
    "shwo, Did you mean show",
    "compair, Did you mean compare?",
    "show --totls x, --totals",
    "inventory java -jar app.jar, put -- before that"
  })
  void theMessageHasTheRemedy(String typed, String remedy) {
    Invocation refused = Invocation.of((Object[]) typed.split(" "));

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains(remedy);
  }

  @ParameterizedTest
  @CsvSource({"show", "compare"})
  void aJarInPlaceOfResults_leadsToRun(String command, @TempDir Path folder) throws IOException {
    Path jar = folder.resolve("before.jar");
    new JarOutputStream(Files.newOutputStream(jar), new Manifest()).close();

    assertThat(Invocation.of(command, jar).err()).contains("is a jar", "pqbench run --jmh JAR");
  }
}
