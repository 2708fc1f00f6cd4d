package dev.pqbench.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.testing.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GcFigureTest {
  @Test
  void theProfilersFiguresComeBackFromTheCsvAlone(@TempDir Path home) throws IOException {
    Row plain = Rows.of("Ed25519").near(1000);
    Map<String, SecondaryMetric> figures =
        Map.of(
            "gc.alloc.rate",
            new SecondaryMetric(812.5, "MB/sec"),
            "gc.count",
            new SecondaryMetric(0, "counts"));
    Path run =
        Rows.saved(
            home.resolve("run"),
            plain.with(plain.forks(), figures),
            Rows.of("ML-DSA-65").near(9000));

    List<Row> read =
        ResultFiles.open(
                Files.copy(run.resolve("results.csv"), home.resolve("copy.csv")),
                ReadOptions.DEFAULT)
            .rows();

    assertThat(read.get(0).secondary())
        .containsAllEntriesOf(figures)
        .containsEntry("gc.time", new SecondaryMetric(0, "ms"));
    assertThat(read.get(1).secondary()).isEmpty();
  }
}
