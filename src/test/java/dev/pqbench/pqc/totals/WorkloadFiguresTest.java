package dev.pqbench.pqc.totals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.Overheads;
import dev.pqbench.formats.Reading;
import dev.pqbench.report.comparison.OverheadNotes;
import dev.pqbench.results.ResultFile;
import dev.pqbench.testing.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkloadFiguresTest {
  private static final String ALONE = "hybrid:X25519+AES-256-GCM";
  private static final String BOTH = "hybrid:ML-KEM-768+X25519+AES-256-GCM";

  @TempDir Path folder;

  @Test
  void theOverheadIsOverTheClassicalKem_whateverRowComesFirst() throws IOException {
    ResultFile set =
        read(
            "hybrid:HQC-1+AES-256-GCM,encapsulate,,,900",
            ALONE + ",encapsulate,,,200",
            BOTH + ",encapsulate,,,300",
            BOTH + ",encapsulate,,kems=parallel,230");
    assertThat(OverheadNotes.of(set))
        .containsExactly(
            "Overhead of ML-KEM-768+X25519 over X25519 alone, encapsulate: +50% in sequence, +15% in parallel.");
  }

  @Test
  void anOverheadHasTheIntervalOfTheComparisons_whicheverIsTheirBaseline() {
    ResultFile set =
        Rows.set(
            "run",
            Rows.of(BOTH).operation("encapsulate").means(300, 330, 310),
            Rows.of(ALONE).operation("encapsulate").means(200, 205, 215),
            Rows.of("HQC-1").operation("encapsulate").means(300, 320, 340));
    List<Comparison> shown = Comparer.compare(List.of(set), CompareOptions.DEFAULT);

    assertThat(Overheads.of(set)).hasSize(1);
    assertThat(Overheads.of(set).get(0).high())
        .isCloseTo(1 / Objects.requireNonNull(shown.get(0).low()), within(1e-12));
  }

  @Test
  void oneKemIsNeverSaidToRunInSequence() throws IOException {
    ResultFile set = read(ALONE + ",encapsulate,,,200", BOTH + ",encapsulate,,kems=parallel,230");
    assertThat(Comparer.compare(List.of(set), CompareOptions.DEFAULT))
        .singleElement()
        .extracting(Comparison::baselineLabel)
        .isEqualTo(ALONE);
  }

  @Test
  void aMeasuredTotalIsNotAddedToItsStages() throws IOException {
    ResultFile set =
        read(
            ALONE + ",keygen,,,1",
            ALONE + ",encapsulate,,,2",
            ALONE + ",dem-encrypt,5000,,4",
            ALONE + ",encrypt,5000,,7");
    assertThat(new TotalResults(List.of(set)).files().get(0).rows())
        .extracting(row -> row.what().operation() + " " + row.timing().meanNs())
        .containsExactly("encrypt 7.0", "keygen+encapsulate+dem-encrypt 7.0");
  }

  private ResultFile read(String... rows) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("r.csv"),
            "algorithm,operation,payload_bytes,params,mean_ns\n" + String.join("\n", rows) + "\n");
    return Reading.file(file);
  }
}
