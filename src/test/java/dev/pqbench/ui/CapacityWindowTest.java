package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.testing.shop.Keystores;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CapacityWindowTest extends WindowTestBase {
  @Test
  void aServiceIsEditedMeasuredAndExported() {
    user.click("Plan a migration");
    user.sees("Still to be measured: Connections");

    user.type("Service", "[Tokens]\ntoday = ES256\ncandidates = jwt:ML-DSA-44\nrate = fast");
    user.sees("Line 4: 'fast' is not a rate");

    // Cases that the provider lacks need no forks, and still go through two runs.
    String job = "[%s]\ntoday = chain:%s\ncandidates = chain:ML-DSA-44\nrate = 100\n";
    user.type(
        "Service",
        "providers = conscrypt\n"
            + job.formatted("One", "Ed25519")
            + job.formatted("Two", "ECDSA-P256"));
    user.sees("Still to be measured: One and Two");
    user.click("Measure what is missing");
    user.sees("By 2030: move to another provider, for ML-DSA-44 (Two)");
    user.seesColumn(
        "Two: 100 a second (validate)",
        "Verdict",
        "today; no figure",
        "take by 2030; not offered by the provider");
    assertThat(results().resolve("capacity-the-service").toFile().list()).hasSize(2);

    user.click("Export Page…");
    user.pick(home.resolve("plan.md"));
    user.sees("Saved plan.md");
    assertThat(home.resolve("plan.md")).content().contains("### Roadmap");

    user.quit();
    reopen();
    user.menu("Capacity");
    user.sees("move to another provider, for ML-DSA-44 (One)");
  }

  @Test
  void anInventoryOpensAsItsTableAndItsService_andAKeystoreAsksForItsPassword() throws Exception {
    user.click("Plan a migration");
    user.sees("Still to be measured: Connections");
    try (Hands hands = new Hands(user)) {
      hands.click("Open…");
      hands.pick(Path.of("src/test/resources/dev/pqbench/app/format-1.inventory").toAbsolutePath());
      user.sees("Of 16 uses, 1 is weak already");
      user.sees("today = jwt:ES256");
      user.sees("Still to be measured: TLS server");

      hands.click("Open…");
      hands.pick(Keystores.server());
      hands.awaitsFocus("Password");
      hands.type(Keystores.PASSWORD);
      hands.press(KeyEvent.VK_ENTER);
    }
    user.sees("Of 1 use, 1 is quantum-vulnerable");
    user.sees("Still to be measured: TLS server (group and rate assumed)");
  }
}
