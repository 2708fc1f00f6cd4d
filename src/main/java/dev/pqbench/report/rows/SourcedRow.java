package dev.pqbench.report.rows;

import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.List;

/** A row with the name of the file that it came from. */
record SourcedRow(String source, Row row) {
  static List<SourcedRow> all(List<ResultFile> files) {
    return files.stream()
        .flatMap(file -> file.rows().stream().map(row -> new SourcedRow(file.name(), row)))
        .toList();
  }
}
