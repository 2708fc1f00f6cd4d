package dev.pqbench.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.formats.ReadOptions;
import dev.pqbench.formats.ResultReader;
import dev.pqbench.results.Row;
import dev.pqbench.results.RowLabeller;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rows of a CSV have only their names to find their suite by. */
class GlossaryTest {
  @TempDir Path folder;

  @Test
  void eachRowIsReadInTheWordsOfItsSuite() throws IOException {
    List<Row> rows = read("ML-KEM-768,,", "Unlisted,,", "ML-KEM-768,,org.example.Own.run", "100,,");

    assertThat(rows)
        .extracting(Row::providerInWords)
        .containsExactly("Bouncy Castle 1.87", "Bouncy Castle 1.87", "bc 1.87", "the spinner 1.87");
    assertThat(rows)
        .extracting(row -> row.param("keys"))
        .containsExactly("reused", "reused", "", "");
  }

  @Test
  void aLabelSpellsOutTheDefaultOfAThirdSuite() throws IOException {
    List<Row> rows = read("100,,", "100,clock=cpu,");

    assertThat(RowLabeller.among(rows).differences(rows.get(0), any -> true))
        .isEqualTo("clock=wall");
  }

  @Test
  void aUsersParameterIsNotTakenForTheCatalogs() throws IOException {
    List<Row> rows = read("Own,,org.example.Own.run", "Own,kems=2;keys=9,org.example.Own.run");

    assertThat(rows)
        .extracting(row -> RowLabeller.among(rows).differences(row, any -> true))
        .containsExactly("no kems no keys", "kems=2 keys=9");
  }

  private List<Row> read(String... lines) throws IOException {
    StringBuilder csv =
        new StringBuilder("algorithm,params,jmh_benchmark,provider,provider_version,mean_ns\n");
    for (String line : lines) {
      csv.append(line).append(",bc,1.87,5\n");
    }
    return ResultReader.read(
            Files.writeString(folder.resolve("rows.csv"), csv), ReadOptions.DEFAULT)
        .rows();
  }
}
