package dev.pqbench.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.results.Row;
import dev.pqbench.testing.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParameterSpacesTest {
  /** JMH quotes a value that holds a comma or a space, and no other. */
  private static final String FROM_JMH =
      """
      "Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%)","Unit","Param: separator"
      "demo.Join.run","avgt",1,5,10.000000,0.100000,"ns/op",","
      "demo.Join.run","avgt",1,5,20.000000,0.100000,"ns/op",", "
      "demo.Join.run","avgt",1,5,30.000000,0.100000,"ns/op"," "
      "demo.Join.run","avgt",1,5,40.000000,0.100000,"ns/op",a
      "demo.Join.run","avgt",1,5,50.000000,0.100000,"ns/op"," a"
      "demo.Join.run","avgt",1,5,60.000000,0.100000,"ns/op","a "
      "demo.Join.run","avgt",1,5,70.000000,0.100000,"ns/op",\t
      """;

  private static final List<String> SEPARATORS = List.of(",", ", ", " ", "a", " a", "a ", "\t");

  @TempDir Path folder;

  @Test
  void jmhsCsv_keepsOuterSpaces() throws IOException {
    assertThat(separators(FROM_JMH)).isEqualTo(SEPARATORS);
  }

  @Test
  void ourCsv_keepsOuterSpaces() throws IOException {
    Path jmh = Files.writeString(folder.resolve("jmh.csv"), FROM_JMH);
    String ours = Invocation.of("show", jmh, "--format", "csv").out();
    assertThat(separators(ours)).isEqualTo(SEPARATORS);

    String unquoted = ours.replace("\"", "").replaceAll("separator=, ?(?=,)", "\"$0\"");
    assertThat(separators(unquoted)).as("as earlier releases wrote it").isEqualTo(SEPARATORS);
  }

  @Test
  void aTypedSheet_losesItsPadding() throws IOException {
    assertThat(
            separators(
                """
                Benchmark, Param: separator, Score, Unit
                Join.run, a, 1, ns/op
                Join.run,b ,2,ns/op
                "Join.run", "c", 3, "ns/op"
                Join.run,\td,\t4,\tns/op
                " Join.run ","e"," 5 ",ns/op
                """))
        .containsExactly("a", "b", "c", "d", "e");
  }

  private List<String> separators(String csv) throws IOException {
    List<Row> rows =
        ResultReader.read(Files.writeString(folder.resolve("in.csv"), csv), ReadOptions.DEFAULT)
            .rows();
    return rows.stream().map(row -> row.what().params().get("separator")).toList();
  }
}
