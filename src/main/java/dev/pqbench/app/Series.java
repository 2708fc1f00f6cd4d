package dev.pqbench.app;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.formats.ForeignRowNaming;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.store.RunFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A file or run folder that is open in the window, under a name that the user can change. */
public record Series(Path path, ReadOptions options, ResultFile results) {
  private static final int MOST_RUNS = 20;

  /** The file or run at a path, or each run in a folder of runs. */
  public static List<Series> open(Path path, ReadOptions options) {
    List<Path> paths = within(path);
    List<Series> all = new ArrayList<>();
    for (Path one : paths) {
      ResultFile results = ResultFiles.read(one, options);
      all.add(
          new Series(one.toAbsolutePath().normalize(), options, results)
              .named(results.shortName()));
    }
    ResultFiles.requireRows(paths, all.stream().map(Series::results).toList());
    return all;
  }

  /** The runs in a folder that is not one itself, by name; otherwise the path alone. */
  private static List<Path> within(Path path) {
    File[] runs =
        RunFiles.holdsRun(path)
            ? null
            : path.toFile().listFiles(file -> RunFiles.holdsRun(file.toPath()));
    if (runs != null && runs.length > MOST_RUNS) {
      throw new BadInputException(
          "%s holds %d runs, and up to %d open at once. Choose some of them."
              .formatted(path, runs.length, MOST_RUNS));
    }
    return runs == null || runs.length == 0
        ? List.of(path)
        : Stream.of(runs).sorted().map(File::toPath).toList();
  }

  /** The results of several series, with foreign rows named so that they pair up. */
  public static List<ResultFile> together(List<Series> series) {
    return ForeignRowNaming.of(series.stream().map(Series::results).toList());
  }

  public String name() {
    return results.name();
  }

  public Series named(String name) {
    return new Series(path, options, results.named(name, name));
  }

  /** Makes the name unique: first by adding its folder's name, and then a number. */
  public Series unlike(Set<String> taken) {
    Path parent = path.getParent();
    Path folder = parent == null ? null : parent.getFileName();
    String base = folder != null && taken.contains(name()) ? folder + "/" + name() : name();
    return named(Names.unique(base, taken));
  }
}
