package dev.pqbench.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.Message;
import dev.pqbench.report.rows.ReadableResults;
import dev.pqbench.report.table.Table;
import dev.pqbench.results.Metric.Use;
import dev.pqbench.testing.EveryMetric;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Finds each metric wherever its entry says that it appears. MetricWindowTest has the window. */
class MetricTest {
  private final Row[] rows = EveryMetric.rows();
  @TempDir Path folder;
  private Path run;

  @BeforeEach
  void save() {
    run = Rows.saved(folder.resolve("run"), rows);
  }

  private double value(Metric metric) {
    return Objects.requireNonNull(metric.of(rows[0]), metric.id()).doubleValue();
  }

  @Test
  void csv_isWrittenAndReadBack() {
    for (Path file : List.of(run, run.resolve("results.csv"))) {
      List<List<String>> lines =
          Invocation.of("show", file, "--format", "csv")
              .out()
              .lines()
              .map(line -> List.of(line.split(",", -1)))
              .toList();
      for (Metric metric : Metric.in(Use.CSV)) {
        assertThat(lines.get(0)).containsOnlyOnce(metric.column());
        assertThat(Double.parseDouble(lines.get(1).get(lines.get(0).indexOf(metric.column()))))
            .as(metric.id())
            .isEqualTo(value(metric));
      }
    }
  }

  @Test
  void table_showsItOrSaysThatItDidNotFit() {
    Table table = ReadableResults.of(List.of(Rows.set("run", rows)));
    for (Metric metric : Metric.in(Use.TABLES)) {
      int column = table.titles().indexOf(metric.heading());
      if (column >= 0) {
        assertThat(table.rows().get(0).get(column)).isEqualTo(metric.format(value(metric)));
      } else {
        assertThat(metric.priority()).as(metric.id()).isNotEqualTo(Metric.Priority.HIGH);
        assertThat(Message.printed(table.notes()))
            .anyMatch(note -> note.startsWith("Left out") && note.contains(metric.heading()));
      }
    }
  }

  @Test
  void charts_drawItUnlessItIsLeftOut() throws IOException {
    String drawn = chart("correlation") + chart("resources");
    for (Metric metric : Metric.values()) {
      assertThat(drawn.contains(">" + metric.title() + "<"))
          .as(metric.id())
          .isEqualTo(Metric.in(Use.CHARTS).contains(metric));
    }
  }

  @Test
  void compare_givesARatioAndAVerdictOrRefuses() {
    for (Metric metric : Metric.values()) {
      Invocation compare = Invocation.of("compare", run, "--metric", metric.id());
      if (Metric.in(Use.COMPARE).contains(metric)) {
        assertThat(compare.out())
            .as(metric.id())
            .contains(metric.heading(), metric.noun())
            .containsPattern("A2 +A1 .* " + metric.format(value(metric)) + " +2\\.00+ .* slower");
      } else {
        assertThat(compare.err()).contains("'" + metric.id() + "' is not one of mean, ");
      }
    }
  }

  @Test
  void docs_nameEachMetricOfCompareAndTheCsv() throws IOException {
    String comparing = Files.readString(Path.of("docs/reference/comparing.md"));
    String files = Files.readString(Path.of("docs/reference/files.md"));
    Metric.in(Use.COMPARE)
        .forEach(metric -> assertThat(comparing).contains("`" + metric.id() + "`"));
    Metric.in(Use.CSV).forEach(metric -> assertThat(files).contains("`" + metric.column() + "`"));
  }

  private String chart(String kind) throws IOException {
    Path file = folder.resolve(kind + ".svg");
    assertThat(Invocation.of("plot", run, "--chart", kind, "--out", file).status()).isZero();
    return Files.readString(file);
  }
}
