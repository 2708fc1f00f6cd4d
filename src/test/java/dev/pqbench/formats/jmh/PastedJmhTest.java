package dev.pqbench.formats.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pqbench.common.Message;
import dev.pqbench.formats.Reading;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Timing;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** JMH's table as people paste it into pages, issues and sheets. */
class PastedJmhTest {
  private static final String HEADER = "Benchmark  Mode  Cnt  Score   Error  Units\n";
  private static final String ROW = "A.run      avgt   10  2.500 ± 0.250  us/op\n";
  private static final String MARKDOWN =
      "| Benchmark | Mode | Cnt | Score | Error | Units |\n|:--|---|--:|--:|--:|---|\n";
  private static final String MARKDOWN_ROW = "| A.run | avgt | 10 | 2.500 | ± 0.250 | us/op |\n";
  private static final String LOG =
      "# JMH version: 1.37\n# VM version: JDK 21, VM 21\n# Threads: 4 threads\n# Benchmark: old.A.run\n";
  private static final Timing TIMING =
      Timing.of(2500.0, 400_000.0, Timing.SingleCalls.NONE).withInterval(2250.0, 2750.0, 0.999);

  @TempDir Path folder;

  private ResultFile read(String text) throws IOException {
    return Reading.text(folder, text);
  }

  private void assertTheRow(String text) throws IOException {
    ResultFile set = read(text);
    assertThat(Reading.times(set)).as(text).containsExactly("A run 2500");
    assertThat(set.rows().get(0).timing()).as(text).isEqualTo(TIMING);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "±",
        "Â±",
        "+-",
        "+/-",
        "?",
        "??",
        "\uFFFD",
        "ï¿½",
        "┬▒",
        "▒",
        "ą",
        "卤",
        "¡À",
        "&plusmn;",
        "$\\pm$",
        ""
      })
  void whateverBecameOfPlusMinus_givesTheInterval(String sign) throws IOException {
    for (String table : new String[] {HEADER + ROW, MARKDOWN + MARKDOWN_ROW}) {
      assertTheRow(table.replace("±", sign));
      assertTheRow(table.replace("± ", sign));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        MARKDOWN + "| A.run | avgt | 10 | 2.500 ± 0.250 | | us/op |\n",
        MARKDOWN + "| A.run | avgt | 10 | 2.500 +-| 0.250| us/op\n",
        MARKDOWN + "| A.run | avgt | 10 | 2,500 | ± | 0,250 | us/op |",
        MARKDOWN + "| **`A.run`** | Average time | 10 | **2.500** | ±0.250 | µs/op |\n",
        "Benchmark | Cnt | Score\n--- | --- | ---\nA.run | 10 | 2.500 ± 0.250 us/op\n",
        "# JMH results\n\n"
            + MARKDOWN
            + MARKDOWN_ROW
            + "\nRun \"jmh | tee log, on 2 cores.\n\n| CPU | GHz |\n|--|--|\n| i7 | 3 |\n",
        "Benchmark\tMode\tCnt\tScore\tError\tUnits\nA.run\tavgt\t10\t2.500\t±\t0.250\tus/op\n",
        "Benchmark\t\tMode\tCnt\tScore\tError\tUnits\nA.run\tavgt\t10\t2.500\t± 0.250\tus/op\n",
        "Benchmark Mode Score Error Units\nA.run avgt 2.500 0.250 us/op\n",
        "Benchmark Score Error Units\nA.run 2.500 ± 0.250 us/op\n",
        "> " + HEADER + "> " + ROW,
        "2030-01-01T00:00:00.0000000Z " + HEADER + "2030-01-01T00:00:00.0000000Z " + ROW,
        HEADER + "A.run avgt 10 2.500 ± 0.250 us/op  <-- the best (+5%)\n",
        HEADER + "# after the change\n" + ROW,
        HEADER + ROW + "\nresults.json\nWe took a sample\nand then a sample 3 times.\n",
        ROW
      })
  void pastedForms_readAlike(String text) throws IOException {
    assertTheRow(text);
  }

  @Test
  void typedThousands_areNoDecimals() throws IOException {
    String rows =
        "A.a avgt 5 7,723 ± 120 ns/op\nA.b avgt 5 7,723.5 ± 1.5 ns/op\nA.c avgt 5 7,723 ± 1,120 ns/op\n";
    assertThat(Reading.times(read(HEADER + rows)))
        .containsExactly("A a 7723", "A b 7723.5", "A c 7.723");
  }

  @Test
  void everyTableOfAPage_isReadUnderItsOwnHeader() throws IOException {
    String page =
        "text\n".repeat(150)
            + MARKDOWN
            + "| A.a | thrpt | 2 | 4.000 | ops/s | |\n| A.b | avgt | 5 | ≈ 10⁻⁴ | | s/op |\n\n## Sizes\n"
            + "| Benchmark | (size) | Score (ms) |\n|--|--|--|\n| A.c | 16 | 3 |\n| | 64 | 5 |\n\n```\n"
            + HEADER
            + ROW
            + "```\n";
    assertThat(Reading.times(read(page)))
        .containsExactly("A a 250000000", "A b failed", "A c 3000000", "A c 5000000", "A run 2500");
  }

  @Test
  void log_tellsOnlyOfItsOwnBenchmarks() throws IOException {
    String other = LOG.replace("21", "17").replace("4 threads", "2 threads").replace("old", "new");
    ResultFile set = read(LOG + other + HEADER + "o." + ROW + "n." + ROW + "\n" + HEADER + ROW);
    assertThat(set.rows())
        .extracting(row -> row.what().threads(), row -> row.where().jvm())
        .containsExactly(tuple(4, "21"), tuple(2, "17"), tuple(1, ""));
    assertThat(Message.printed(set.warnings()))
        .anyMatch(warning -> warning.contains("one is assumed"));
  }

  @Test
  void benchmarksThatGaveNoRow_areNamed() throws IOException {
    String failed = LOG.replace("A.run", "A.broken");
    for (String text : new String[] {LOG + failed + HEADER + ROW, LOG + HEADER + ROW + failed}) {
      assertThat(read(text).warnings()).singleElement().asString().contains("'A.broken'");
    }
    assertThat(read(LOG + HEADER + ROW + "A.other all 10 2.500 us/op\n").warnings())
        .singleElement()
        .asString()
        .contains("A.other");
  }
}
