package dev.pqbench.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.common.BadInputException;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Params;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SampleRun;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them give the same rows, or a message that names the cause. */
class SavedAgainTest {
  private static final String JMH =
      """
      "Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%)","Unit","Param: n"
      "a.Kem.wrap","avgt",1,25,23.726789,0.267685,"us/op",512
      "a.Kem.wrap:gc.alloc.rate.norm","avgt",1,25,143048.07003,NaN,"B/op",512
      "a.Kem.open","thrpt",2,25,130000.0,1.125,"ops/s",768
      """;

  @TempDir Path folder;

  static Stream<Arguments> ways() {
    Map<String, UnaryOperator<String>> ways = new LinkedHashMap<>();
    ways.put("BOM", text -> "\uFEFF" + text);
    ways.put("CRLF", text -> text.replace("\n", "\r\n"));
    ways.put("CR", text -> text.replace('\n', '\r'));
    ways.put("no last line end", text -> text.substring(0, text.length() - 1));
    ways.put("semicolons", text -> text.replace(',', ';'));
    ways.put("tabs", text -> text.replace(',', '\t'));
    ways.put("spaces after commas", text -> text.replace(",", ", "));
    ways.put("decimal commas", text -> text.replace(',', ';').replaceAll("(\\d)\\.(\\d)", "$1,$2"));
    ways.put("exponents", text -> text.replace("130000.0,", "1.3E+05,"));
    ways.put(
        "thousands",
        text -> text.replace("130000.0,", "\"130,000\",").replace(",130000,", ",\"130,000.00\","));
    ways.put(
        "upper-case header",
        text ->
            text.replaceFirst(
                ".*", text.lines().findFirst().orElseThrow().toUpperCase(Locale.ROOT)));
    ways.put("code fence", text -> "```csv\n" + text + "```\n");
    ways.put(
        "keywords in capitals",
        text -> text.replace(",bc,", ",BC,").replace(",ok,", ",OK,").replace("avgt", "AVGT"));
    ways.put("empty rows", text -> text.replace("\n", "\n\n,,,\n"));
    ways.put("title", text -> "Benchmark results, \"final\n\nsep=,\n" + text);
    ways.put("empty first and last columns", text -> text.replaceAll("(?m)^(.+)$", ",$1,"));
    ways.put("reordered columns", text -> text.replaceAll("(?m)^([^,]*),(.*)$", "$2,$1"));
    return ways.entrySet().stream()
        .map(way -> Arguments.of(Named.of(way.getKey(), way.getValue())));
  }

  @ParameterizedTest
  @MethodSource("ways")
  void savedAgain_givesTheSameRows(UnaryOperator<String> way) throws IOException {
    Rows.saved(
        folder,
        SampleRun.row("ML-KEM-768", Operation.KEYGEN, null, "average", Status.OK, "", 130_000),
        SampleRun.row(
            "ML-DSA-65", Operation.SIGN, 1024L, "sample", Status.UNSTEADY, "drifts", 812.125));
    String ours =
        Files.readString(folder.resolve("results.csv")).replace("\r", "").replace("17.0.15", "17");

    for (String clean : List.of(ours, JMH)) {
      List<Row> expected = Reading.text(folder, clean).rows();
      assertThat(Reading.text(folder, way.apply(clean)).rows()).hasSize(2).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      Benchmark;Score;Unit~a;1,234;us/op~            | in.txt:2: Score: '1,234' could be read two ways
      Benchmark;Score;Unit~a;1.234;us/op~            | in.txt:2: Score: '1.234' could be read two ways
      Benchmark;Score;Unit~a;23.726.789;us/op~       | in.txt:2: Score: '23.726.789' may be a decimal
      Benchmark,Score,Unit~a,1,5,us/op~              | in.txt:2: this row has 4 cells
      Benchmark,Score,Unit~~a,fast,us/op~            | in.txt:3: Score: 'fast' is not a number
      Benchmark,Score,Unit~a,5f,us/op~               | in.txt:2: Score: '5f' is not a number
      Benchmark,Score,Unit~a,-5,us/op~               | in.txt:2: the score or its error is negative
      Benchmark,Score,Unit~a,1e999,us/op~            | in.txt:2: Score: Infinity is out of range
      Benchmark,Score,Unit~a,,us/op~                 | in.txt:2: 'a' has no score
      Benchmark,Score,Unit~a,5,us/op~b,5             | in.txt:3: this row has 2 cells, and the header 3; the file is truncated
      Benchmark,Score,Unit~a,5,"us/                  | in.txt:2: a quotation mark is never closed
      Benchmark,Score,Unit~a,5,MB/s~                 | in.txt:2: 'MB/s' is not a unit
      Benchmark,Mode,Score,Unit~a,thrpt,5,us/op~     | in.txt:2: the mode thrpt does not go with
      Benchmark,Score,Score,Unit~a,5,6,us/op~        | in.txt:1: the column 'Score' is there twice
      Benchmark,Score~a,5~                           | in.txt:2: Score has no unit in its title or its row. Say what the scores are with --unit
      Benchmark,Score,Unit~                          | in.txt holds no results
      algorithm,mean_ns,ci_low_ns~a,5,6~             | in.txt:2: mean_ns lies outside its own interval
      algorithm,mean_ns,status~a,5,good~             | in.txt:2: status: 'good' is not one of
      algorithm,mean_ns,threads~a,5,1.5~             | in.txt:2: threads: '1.5' is not a whole number
      [~{"benchmark":"a.b",~"primaryMe               | in.txt:3: the JSON stops in the middle
      [~{"name":"a"}]                                | in.txt:2: this entry has no primaryMetric.score
      {"name":"a"}                                   | in.txt:1: not results that pqbench can read
      {"info":{}}                                    | in.txt is not a run.json
      # JMH version: 1.37~Iteration 1: 5 ops/s~      | in.txt:2: the JMH log ends before its table
      Dear reader~                                   | in.txt:1: not results that pqbench can read
      ~                                              | in.txt:1: the file is empty
      """)
  void badFile_namesItsLineAndCause(String content, String message) {
    assertThatThrownBy(() -> Reading.text(folder, content.replace('~', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,234|0,5|1.234",
        "1,234|0.5|1234",
        "1.234|0,5|1234",
        "1 234,5|7|1234.5",
        "1.234.567,5|7|1234567.5"
      })
  void otherNumbers_settleTheDecimalMark(String cell, String other, double expected)
      throws IOException {
    ResultFile set =
        Reading.text(folder, "Benchmark;Score (ns)\na;" + cell + "\nb;" + other + "\n");
    assertThat(set.rows().get(0).timing().meanNs()).isEqualTo(expected);
  }

  @Test
  void twoColumns_takeTheirUnitFromTheUser() throws IOException {
    Path file =
        Files.writeString(folder.resolve("two.csv"), "Benchmark,Score\nml_kem_768 encaps,4\n");
    Row time =
        ResultReader.read(file, new ReadOptions("µs/op", StandardCharsets.UTF_8, null))
            .rows()
            .get(0);
    Row rate =
        ResultReader.read(file, new ReadOptions("ops/ms", StandardCharsets.UTF_8, null))
            .rows()
            .get(0);
    assertThat(time.what())
        .isEqualTo(new CaseKey("ML-KEM-768", "encapsulate", null, 1, "average", Params.NONE));
    assertThat(time.timing().meanNs()).isEqualTo(4000);
    assertThat(rate.timing().meanNs()).isEqualTo(250_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16", "UTF-16LE"})
  void otherEncoding_mustBeNamed(String name) throws IOException {
    Charset encoding = Charset.forName(name);
    Path file =
        Files.writeString(
            folder.resolve("old.csv"), "Benchmark,Score,Unit\nGröße,4,µs/op\n", encoding);
    assertThatThrownBy(() -> Reading.file(file)).hasMessageContaining("--encoding");
    assertThat(
            ResultReader.read(file, new ReadOptions(null, encoding, null))
                .rows()
                .get(0)
                .what()
                .algorithm())
        .isEqualTo("Größe");
  }

  @Test
  void limits_areNamed() throws IOException {
    Path huge = folder.resolve("huge.csv");
    try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
      sparse.setLength(RunFiles.MAX_BYTES + 1);
    }
    assertThatThrownBy(() -> Reading.file(huge)).hasMessageContaining("limit of 256 MB");
    assertThatThrownBy(() -> Reading.text(folder, "[".repeat(100_000)))
        .hasMessageContaining("limit of 32 levels");
  }
}
