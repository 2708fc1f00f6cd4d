package dev.pqbench.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Timing;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sheets as people type them. A ~ stands for a line end. */
class TypedSheetsTest {
  @TempDir Path folder;

  private ResultFile read(String text) throws IOException {
    return Reading.text(folder, text.replace('~', '\n'));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Scheme;Key generation (µs);Signing time [ms];Signature bytes~ml_dsa_65;2000;0,25;3309~",
        "Algorithm,Hash,KeyGenMs,Signs/s,Encaps (ms),Time (s)~ML-DSA-65,SHAKE,2,4000,-,60~",
        "| Algorithm | Keygen | Sign |~|--|--|--|~| **ML-DSA-65** | 2 ms | 250 ± 3 µs |~",
        "Algorithm,Keygen,Sign (µs)~,[ms],µs~ML-DSA-65,2,250~",
        "algorithm,operation,mean_us~ML-DSA-65,keypair,2000~ML-DSA-65,sign,250~",
        "Algorithm,Op,Time,Unit~ML-DSA-65,keygen,2,ms~,sign,4000,ops/s~ML-DSA-65,Total,2.25,ms~",
        "Algorithm,Operation,Total time (s),Time (us): mean~ML-DSA-65,keygen,3,2000~ML-DSA-65,sign,3,250~",
        "Algorithm,Operation,Time (s),ops/s~ML-DSA-65,keygen,0.00200000,501~ML-DSA-65,sign,0.0003,4000~",
        "Benchmark,Time (ms)~ML-DSA-65 keygen,2~ML-DSA-65 sign,0.25~",
        "Benchmark,Score~ML-DSA-65 keygen,2 ms~ML-DSA-65 sign,250us/op~",
        "Benchmark,Score (ms)~ML-DSA-65 keygen,2~Score;Benchmark;Unit~250;ML-DSA-65 sign;us~"
      })
  void layouts_readAlike(String text) throws IOException {
    ResultFile set = read(text);
    assertThat(Reading.times(set))
        .containsExactly("ML-DSA-65 keygen 2000000", "ML-DSA-65 sign 250000");
    assertThat(set.rows()).allMatch(row -> row.sizes().publicKeyBytes() != null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Benchmark,Score (ns)~a,1~b,3~Total,4~                     | a total
      Benchmark,Score (ns)~a,1~b,3~Average,2~                   | a total
      algorithm,mean_ns~a,1~b,3~TOTAL,4~                        | a total
      algorithm,time_ns~a,1~b,3~,4~                             | a total
      Benchmark,Score (ns)~Signatures,~a,1~b,3~                 | 'Signatures'
      Benchmark,Score (ns)~a,1~b,3~~Measured on my laptop, on battery, 2 cores | such as 'Measured on
      algorithm,mean_ns,note~a,1,~b,3,~Source: lab              | 'Source: lab'
      algorithm,time_ns,bytes~a,1,5~b,3,5~c,n/a,5~              | without a time, such as 'c'
      algorithm,mean_ns,payload~a,1,5~b,3,5~                    | ignored the columns 'payload'
      """)
  void whatIsLeftOut_isNamed(String text, String warning) throws IOException {
    ResultFile set = read(text);
    assertThat(Reading.times(set)).containsExactly("a 1", "b 3");
    assertThat(Message.printed(set.warnings())).anyMatch(one -> one.contains(warning));
  }

  @Test
  void benchmarkNamedSum_isKept() throws IOException {
    assertThat(Reading.times(read("Benchmark,Score (ns)~a,1~b,3~sum,9~"))).contains("sum 9");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Benchmark,Score (ms),Error (us)~a,2,100~",
        "Benchmark,Score (ms),Error (%)~a,2,5~",
        "Benchmark,Score (ms),Error~a,2,±5%~",
        "Benchmark,score_ms,Error~a,2,0.1~",
        "Benchmark,Score~a,2 ms ± 100 µs~"
      })
  void eachColumn_keepsItsOwnUnit(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("in.csv"), text.replace('~', '\n'));
    Timing timing =
        ResultReader.read(file, new ReadOptions("ns/op", StandardCharsets.UTF_8, null))
            .rows()
            .get(0)
            .timing();
    assertThat(timing.meanNs()).isEqualTo(2_000_000);
    assertThat(timing.ciHighNs()).isEqualTo(2_100_000);
  }

  @Test
  void secondaryRowOfALaterRun_leavesTheEarlierOneAlone() throws IOException {
    String text =
        "Benchmark,Score,Unit~A.b,1,s/op~A.b:gc.alloc.rate.norm,8,B/op~A.b:gc.alloc.rate.norm,16,B/op~A.b,2,s/op~";
    assertThat(read(text).rows())
        .extracting(row -> row.resources().allocBytesPerOp())
        .containsExactly(8.0, 16.0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Algorithm,Sign~a,5~                          | in.txt:2: Sign has no unit
      Algorithm,Sign (ms)~a,5 us~                  | in.txt:2: Sign (ms) has two units, 'us' and 'ms'
      Benchmark,Score (ms),Unit~a,5,us/op~         | in.txt:2: Score has two units
      Algorithm,Time (s),ops/s~a,3.00,5000~        | in.txt:2: 'Time (s)' says 3.00 s a call, but 'ops/s' says 200 µs
      Algorithm,Sign (ms)~a,5 → 7~                 | in.txt:2: Sign (ms): '5 → 7' is not a number
      Algorithm,Sign (ms)~a,-5~                    | in.txt:2: Sign (ms): the score or its error is negative
      Algorithm,Sign (cycles),Keygen min~a,5,6~    | in.txt:1: not results that pqbench can read
      Benchmark,Score (ns)~a,1~b,3~,9~             | in.txt:4: the benchmark has no name
      Benchmark;Score (ns)~a;0,5~b;2,500,000~      | in.txt:3: Score: '2,500,000' may be a decimal
      [{"benchmark":"A.b","primaryMetric":{"score":"NaN"}}] | in.txt:1: 'A.b' has no score
      """)
  void doubtfulSheet_isRefusedWithItsCause(String text, String message) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({"d0cf11e0a1b1, save it as CSV", "1f8b0800, gzip", "255044462dff, a PDF"})
  void binaryFile_isNotBlamedOnItsEncoding(String start, String cause) throws IOException {
    Path file = Files.write(folder.resolve("in"), HexFormat.of().parseHex(start));
    assertThatThrownBy(() -> Reading.file(file))
        .hasMessageContaining(cause)
        .hasMessageNotContaining("--encoding");
  }
}
