package dev.pqbench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.ReleasedProvidersRun;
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
 * files are never regenerated: users have folders like them. The test names no internal class, so
 * that moving code cannot change it.
 */
class StoredFormatTest {
  private static final Path FORMAT_1 = Path.of("src/test/resources/dev/pqbench/results/format-1");

  @TempDir Path copy;

  @Test
  void everyFormatVersionHasItsFolder() throws IOException {
    resume(FORMAT_1);

    assertThat(IntStream.rangeClosed(1, json(copy).get("format").asInt()))
        .isNotEmpty()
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
  void format1_keepsItsPlanAndGivesItsVerdict() throws IOException {
    assertThat(resume(FORMAT_1).err())
        .contains(
            "pqbench run ML-DSA-65 --op verify --provider bc@1.85.2,bc --effort standard --forks 4 --seed 223663\n");
    assertThat(Invocation.of("compare", FORMAT_1).out())
        .contains("242 µs", "236 µs", "1.025", "inconclusive");
  }

  /** A resume reads the file into records and writes them again, so this holds every key. */
  @ParameterizedTest
  @ValueSource(
      strings = {"src/test/resources/dev/pqbench/results/format-1", "Benchmark Results/reference"})
  void aStoredRunCanBeResumed_andLosesNothingByIt(Path folder) throws IOException {
    resume(folder);

    assertKept("", json(folder), json(copy));
  }

  @Test
  void aReleasedRunOnFiveProvidersOpensWhole() throws IOException {
    Invocation shown =
        Invocation.of("show", ReleasedProvidersRun.unpackedIn(copy), "--format", "csv");

    assertThat(shown.out().lines().skip(1)).hasSize(85);
    assertThat(shown.err()).isEmpty();
  }

  /** Each was stopped between the two rounds of its second case, by the release of that commit. */
  @ParameterizedTest
  @ValueSource(strings = {"f5cfea1", "0162473"})
  void anInterruptedRunOpensWhole_andIsResumedToItsEnd(String release) throws IOException {
    Path folder = FORMAT_1.resolveSibling("interrupted").resolve(release);
    String finished = Files.readAllLines(folder.resolve("results.csv")).get(1) + ",";
    Invocation shown = Invocation.of("show", folder, "--format", "csv");
    assertThat(shown.out().lines().skip(1))
        .satisfiesExactly(
            row -> assertThat(row).startsWith(finished),
            row -> assertThat(row).contains(",smoke,1,rough,"));
    assertThat(shown.err()).contains("only 1 of its 2 cases");

    resume(folder);

    for (String kept : List.of("/info/command", "/info/plan", "/cases/0")) {
      assertKept(kept, json(folder).at(kept), json(copy).at(kept));
    }
    List<String> rows = Files.readAllLines(copy.resolve("results.csv"));
    assertThat(rows).hasSize(3);
    assertThat(rows.get(2)).startsWith("Ed25519,sign,64,").contains(",test-machine,smoke,2,ok,");
    assertThat(RunFiles.read(copy).rows())
        .extracting(row -> row.outcome().jvmSettings().collector())
        .as("the collector that it began with")
        .containsOnly("Serial");
  }

  private static void assertKept(String path, JsonNode stored, JsonNode written) {
    if (stored.isObject()) {
      stored
          .properties()
          .forEach(
              field ->
                  assertKept(
                      path + "/" + field.getKey(), field.getValue(), written.path(field.getKey())));
    } else if (stored.isArray()) {
      assertThat(written.size()).as(path).isEqualTo(stored.size());
      for (int at = 0; at < stored.size(); at++) {
        assertKept(path + "/" + at, stored.get(at), written.path(at));
      }
    } else if (!path.equals("/format")) {
      assertThat((Object) written).as(path).isEqualTo(stored);
    }
  }

  private Invocation resume(Path folder) throws IOException {
    Files.copy(folder.resolve("run.json"), copy.resolve("run.json"));
    Invocation resumed = Invocation.of("run", "--resume", copy);
    assertThat(resumed.status()).as(resumed.err()).isZero();
    assertThat(copy.resolve("results.csv")).exists();
    return resumed;
  }

  private static JsonNode json(Path folder) throws IOException {
    return new ObjectMapper().readTree(folder.resolve("run.json").toFile());
  }
}
