package dev.pqbench.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.plan.RepeatCommand;
import dev.pqbench.testing.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Opens a real run folder of each format version, as the release that introduced it wrote it. Those
 * files are never regenerated: users have folders like them.
 */
class StoredFormatTest {
  private static final Path FORMAT_1 = Path.of("src/test/resources/dev/pqbench/results/format-1");

  @Test
  void everyFormatVersionHasItsFolder() {
    assertThat(IntStream.rangeClosed(1, RunJson.FORMAT))
        .allSatisfy(
            format ->
                assertThat(FORMAT_1.resolveSibling("format-" + format)).isNotEmptyDirectory());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "results.csv"})
  void format1_givesEveryCellThatWasStored(String file) throws IOException {
    List<String> stored = Files.readAllLines(FORMAT_1.resolve("results.csv"));
    List<String> shown =
        Invocation.of("show", FORMAT_1.resolve(file), "--format", "csv").out().lines().toList();
    // Later columns come after these.
    assertThat(shown)
        .zipSatisfy(stored, (line, old) -> assertThat(line + ",").startsWith(old + ","));
  }

  @Test
  void format1_keepsItsPlanChecksAndRawIterations() {
    SavedRun run = RunFiles.read(FORMAT_1);
    assertThat(RepeatCommand.text(run.info().plan().request()))
        .isEqualTo(run.info().command())
        .isEqualTo(
            "pqbench run ML-DSA-65 --op verify --provider bc@1.85.2,bc --effort standard --forks 4 --seed 223663");
    assertThat(run.info().checks()).hasSize(18);
    assertThat(run.rows())
        .hasSize(2)
        .allSatisfy(row -> assertThat(row.forks()).hasSize(4).flatMap(Fork::measured).hasSize(64));
    assertThat(Invocation.of("compare", FORMAT_1).out()).contains("1.01", "inconclusive");
  }

  @Test
  void format1_canBeResumed_andLosesNothingByIt(@TempDir Path copy) throws IOException {
    Files.copy(FORMAT_1.resolve("run.json"), copy.resolve("run.json"));
    assertThat(Invocation.of("run", "--resume", copy).status()).isZero();
    assertThat(RunFiles.read(copy).cases()).isEqualTo(RunFiles.read(FORMAT_1).cases());
  }
}
