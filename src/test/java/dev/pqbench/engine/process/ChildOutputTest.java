package dev.pqbench.engine.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.engine.protocol.RecordCodec;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ChildOutputTest {
  @Property(seed = "23", tries = 300)
  void aMessageArrivesWhole_whateverIsPrintedAroundIt(
      @ForAll("printed") String before, @ForAll("printed") String after) throws IOException {
    String message = "Started flags=" + "x".repeat(5000);
    List<String> messages = new ArrayList<>();
    List<String> lines = new ArrayList<>();

    ChildOutput.split(
        new StringReader(before + RecordCodec.MARK + message + "\n" + after),
        messages::add,
        lines::add);

    assertThat(messages).containsExactly(message);
    assertThat(lines)
        .zipSatisfy(
            List.of(before, after).stream().flatMap(String::lines).toList(),
            (line, printed) ->
                assertThat(line)
                    .isEqualTo(
                        printed.length() <= 2000
                            ? printed
                            : printed.substring(0, 2000) + " [the rest of the line is left out]"));
  }

  @Provide
  Arbitrary<String> printed() {
    String mark = RecordCodec.MARK;
    return Arbitraries.of(
            "\n", "\r", "é", "y".repeat(1000), mark.substring(0, 1), mark.substring(0, 8))
        .list()
        .ofMaxSize(12)
        .map(parts -> String.join("", parts));
  }

  @Test
  void aLogKeepsTheFirstAndTheLastLines() {
    List<String> kept = new ArrayList<>();
    BoundedLog log = new BoundedLog(kept::add);

    for (int line = 1; line <= 50_000; line++) {
      log.add("line " + line);
    }
    log.end();

    assertThat(kept)
        .hasSize(20_001)
        .startsWith("line 1")
        .containsSequence("line 10000", "# 30000 lines are left out here.", "line 40001")
        .endsWith("line 50000");
  }
}
