package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.SimulatedRounds;
import dev.pqbench.testing.UncheckedCatalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileInUseTest {
  @TempDir Path folder;

  @Test
  void aCsvThatCannotBeReplacedCostsNothing() throws IOException {
    UncheckedCatalog.run(
        SimulatedRounds.SOUND, folder, "SHA-256 --payload 64 --effort smoke --forks 2");
    Path csv = folder.resolve("results.csv");
    Files.delete(csv);
    Files.createDirectory(csv);

    Invocation blocked = SimulatedRounds.SOUND.invoke("run", "--resume", folder, "--forks", 3);
    assertThat(blocked.status()).isZero();
    assertThat(blocked.err()).containsOnlyOnce("is it open in another program?");
    assertThat(folder.resolve("newer-results.csv")).content().contains(",smoke,3,");

    Files.delete(csv);
    SimulatedRounds.SOUND.invoke("run", "--resume", folder);
    assertThat(csv).content().contains(",smoke,3,");
    assertThat(folder.resolve("newer-results.csv")).doesNotExist();
  }
}
