package dev.pqbench.formats;

import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads result files for tests. */
public final class Reading {
  private Reading() {}

  public static ResultFile file(Path file) {
    return ResultReader.read(file, ReadOptions.DEFAULT);
  }

  /** Output of the tools themselves, less the lines that hold paths. */
  public static Path fixture(String name) {
    return Path.of("src/test/resources/dev/pqbench/formats", name);
  }

  public static ResultFile text(Path folder, String content) throws IOException {
    return file(Files.writeString(folder.resolve("in.txt"), content));
  }

  /** Each row as "algorithm operation ns", with "failed" for a row without a figure. */
  public static List<String> times(ResultFile set) {
    return set.rows().stream().map(Reading::time).toList();
  }

  private static String time(Row row) {
    Double ns = row.timing().meanNs();
    String figure =
        ns == null ? "failed" : BigDecimal.valueOf(ns).stripTrailingZeros().toPlainString();
    return (row.what().algorithm() + " " + row.what().operation()).strip() + " " + figure;
  }

  public static Row row(ResultFile set, String algorithm, String operation) {
    return set.rows().stream()
        .filter(
            row ->
                row.what().algorithm().equals(algorithm)
                    && row.what().operation().equals(operation))
        .findFirst()
        .orElseThrow();
  }
}
