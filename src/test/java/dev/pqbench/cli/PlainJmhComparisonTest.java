package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.testing.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two files of plain JMH, which have an error for each score and no values of forks. */
class PlainJmhComparisonTest {
  private static final String CSV =
      """
      "Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%%)","Unit"
      "example.Text.count","%s",1,5,%s,%s,"%s"
      """;
  private static final String CONSOLE =
      """
      Benchmark   Mode  Cnt   Score   Error  Units
      Text.count  %s    5  %s ± %s  %s
      """;
  private static final String JSON =
      """
      [{"benchmark": "example.Text.count", "mode": "%s", "threads": 1, "primaryMetric":
        {"score": %2$s, "scoreError": %3$s, "scoreUnit": "%4$s", "rawData": [[%2$s]]}}]
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "avgt, us/op, 100.0, 10.0, 8.18 to 12.2, slower, 1",
    "thrpt, ops/s, 1.0, 0.1, 8.18 to 12.2, slower, 1",
    "avgt, us/op, 5.0, 0.5, 0.409 to 0.611, faster, 0",
    "avgt, us/op, 11.0, 1.0, 0.909 to 1.333, inconclusive, 3",
    "avgt, us/op, 100.0, 120.0, '', no interval, 3"
  })
  void theIntervalSpansBothErrors(
      String mode,
      String unit,
      double score,
      double error,
      String interval,
      String verdict,
      int status)
      throws IOException {
    for (String form : List.of(CSV, CONSOLE, JSON)) {
      Path before =
          Files.writeString(folder.resolve("before"), form.formatted(mode, 10.0, 1.0, unit));
      Path after =
          Files.writeString(folder.resolve("after"), form.formatted(mode, score, error, unit));

      Invocation gate = Invocation.of("compare", before, after, "--fail-if-slower", "5%");

      assertThat(gate.out()).containsPattern(interval + " +" + verdict);
      assertThat(gate.status()).isEqualTo(status);
      assertThat(gate.err().contains("JMH's error covers")).isEqualTo(!interval.isEmpty());
    }
  }

  @Test
  void iterationsThatDoNotExplainTheirScoreGiveNoOtherRatio() throws IOException {
    String json = JSON.replace("[[%2$s]]", "[[%2$s, %5$s], [%2$s, %2$s]]");
    Path before =
        Files.writeString(
            folder.resolve("before"), json.formatted("avgt", 10.0, 0.1, "us/op", 900));
    Path after =
        Files.writeString(folder.resolve("after"), json.formatted("avgt", 20.0, 0.1, "us/op", 20));

    assertThat(Invocation.of("compare", before, after).out())
        .contains("Cautious CI")
        .containsPattern("2.00 .* slower");
  }

  @Test
  void anErrorOfUnknownLevelGivesNoInterval() throws IOException {
    String sheet = "Benchmark,Score,Error,Unit\nText.count,%s,0.1,us/op\n";
    Path before = Files.writeString(folder.resolve("before"), sheet.formatted(10));
    Path after = Files.writeString(folder.resolve("after"), sheet.formatted(5));

    assertThat(Invocation.of("compare", before, after, "--fail-if-slower", "5%").status())
        .isEqualTo(3);
  }

  @Test
  void aBenchmarkOfTheLogThatNeitherTableHasKeepsTheGateUndecided() throws IOException {
    String log =
        "# Benchmark: example.Text.broken\n# Benchmark: example.Text.count\n\n"
            + CONSOLE.formatted("avgt", 10.0, 0.1, "us/op");
    Path before = Files.writeString(folder.resolve("before"), log);
    Path after = Files.writeString(folder.resolve("after"), log);

    assertThat(Invocation.of("compare", before, after, "--fail-if-slower", "5%").status())
        .isEqualTo(3);
  }

  @Test
  void theOptionsInALogAreCompared() throws IOException {
    String log = "# VM options: %s\n# Benchmark: example.Text.count\n\n";
    String table = CONSOLE.formatted("avgt", 10.0, 0.1, "us/op");
    Path before = Files.writeString(folder.resolve("before"), log.formatted("<none>") + table);
    Path after =
        Files.writeString(
            folder.resolve("after"), log.formatted("-Xint -Ddb.password=hunter22") + table);

    assertThat(Invocation.of("compare", before, after).out())
        .startsWith("The JVM flags differ: none in before, -Xint -Ddb.password=*** in after.");
  }
}
