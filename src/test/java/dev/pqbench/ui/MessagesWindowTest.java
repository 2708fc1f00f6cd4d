package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.NextStep;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Rows;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class MessagesWindowTest extends WindowTestBase {
  @Test
  void aSavedFailureNamesControls_andWhatItsForkSaidStaysText() {
    Row failed = Rows.of("ML-DSA-65").failed();
    Outcome outcome =
        failed
            .outcome()
            .with(
                Status.FAILED,
                "it printed --forks",
                List.of(NextStep.RAISE_TIME_LIMIT, NextStep.RESUME));
    Path run =
        Rows.saved(results().resolve("run"), Rows.of("Ed25519").near(1000), failed.with(outcome));

    add(run);
    user.seesFigure("Ed25519");
    user.tab("Table");

    user.seesColumn("Results", "Status", "ok", "failed");
    user.press("Results", "ML-DSA-65");
    user.sees(
        "it printed --forks. If it is only slow, raise Time limit. Resume run tries it again");
    assertThat(RunFiles.read(run).rows().get(1).outcome().explanation())
        .hasToString(
            "it printed --forks. If it is only slow, raise --max-time. --resume tries it again");
  }
}
