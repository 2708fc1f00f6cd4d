package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.run.RoundRunner;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GuiCommandTest {
  @Test
  void gui_handsItsFilesToTheWindow() {
    List<Path> shown = new ArrayList<>();
    PrintWriter unused = new PrintWriter(new StringWriter());

    assertThat(Cli.run(unused, unused, shown::addAll, RoundRunner.FORKS, "gui", "a.csv", "b"))
        .isZero();
    assertThat(shown).containsExactly(Path.of("a.csv"), Path.of("b"));
  }

  @Test
  void noArguments_andNoDisplay_saysSo_andPrintsTheUsage() throws Exception {
    String java = JvmSpec.executable("").toString();
    Process process =
        new ProcessBuilder(
                java,
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path"),
                "dev.pqbench.Main")
            .redirectErrorStream(true)
            .start();

    assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains("there is no display", "Usage: pqbench", "gui", "compare")
        .doesNotContain("Exception");
    assertThat(process.waitFor()).isEqualTo(2);
  }
}
