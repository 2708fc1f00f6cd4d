package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.Run;
import dev.pqbench.app.Runs;
import dev.pqbench.app.options.PlanFile;
import dev.pqbench.results.store.RunFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JPasswordField;
import org.junit.jupiter.api.Test;

class SecretsWindowTest extends WindowTestBase {
  @Test
  void resume_asksForTheSecrets() throws IOException {
    String plan = "SHA-256 --provider jdk --payload 64 --effort smoke --jvm-arg=-Dtoken=hunter2";
    Run stopped = Runs.start(PlanFile.parse("p", plan).request(List.of()), null, results());
    stopped.stop();
    Path folder = stopped.execute(event -> {}).folder();
    user.quit();
    reopen();

    user.click("Resume run");
    user.sees("Secrets are not saved with a run");
    Driver.until("the focus", user.find(JPasswordField.class, "-Dtoken=***")::isFocusOwner);
    user.type("-Dtoken=***", "hunter2");
    user.click("Go on");

    user.seesFigure("SHA-256");
    assertThat(RunFiles.read(folder).rows()).hasSize(1);
    assertThat(Files.readString(folder.resolve("run.json")))
        .contains("-Dtoken=***")
        .doesNotContain("hunter2");
  }
}
