package dev.pqbench.app;

import dev.pqbench.report.TableFormat;
import dev.pqbench.results.ReadOptions;
import dev.pqbench.results.ResultSet;
import dev.pqbench.results.read.Alignment;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** A file or run folder that is open in the window, under a name that the user can change. */
public record Series(Path path, ResultSet results) {
  public static Series open(Path path, ReadOptions options) {
    return new Series(path.toAbsolutePath().normalize(), ResultFiles.open(path, options));
  }

  /** The results of several series, with foreign rows named so that they pair up. */
  public static List<ResultSet> together(List<Series> series) {
    return Alignment.of(series.stream().map(Series::results).toList());
  }

  /** Saves rows with the columns of {@code results.csv}. */
  public static void saveCsv(List<ResultSet> sets, Path file) {
    Tables.saveCsv(Tables.results(sets, TableFormat.CSV), file);
  }

  public String name() {
    return results.name();
  }

  public Series named(String name) {
    return new Series(path, results.named(name));
  }

  /** Under a name that is not taken: with its folder's name before it, and then a number after. */
  public Series unlike(Set<String> taken) {
    Path parent = path.getParent();
    Path folder = parent == null ? null : parent.getFileName();
    String base = folder != null && taken.contains(name()) ? folder + "/" + name() : name();
    String name = base;
    for (int copy = 2; taken.contains(name); copy++) {
      name = base + " (" + copy + ")";
    }
    return named(name);
  }
}
