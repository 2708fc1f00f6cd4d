package dev.pqbench.app;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.common.TimedName;
import dev.pqbench.formats.ForeignRowNaming;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultColumn;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.store.RunFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A file or run folder that is open in the window, under a name that the user can change.
 *
 * @param ownName what it is called until then
 */
public record Series(Path path, ReadOptions options, ResultFile results, String ownName) {
  private static final int MOST_RUNS = 20;

  /** The file or run at a path, or each run in a folder of runs. */
  public static List<Series> open(Path path, ReadOptions options) {
    List<Path> paths = within(path);
    List<Series> all =
        paths.stream().map(one -> read(one.toAbsolutePath().normalize(), options)).toList();
    ResultFiles.requireRows(paths, all.stream().map(Series::results).toList());
    return all;
  }

  /** A run's own file stands for its folder, which has more, unless somebody has edited it. */
  private static Series read(Path path, ReadOptions options) {
    Series file = of(path, options);
    Path folder = path.resolveSibling("");
    if (!RunFiles.isOwnName(String.valueOf(path.getFileName())) || !RunFiles.holdsRun(folder)) {
      return file;
    }
    try {
      Series run = of(folder, options);
      return times(run).equals(times(file)) ? run : file;
    } catch (BadInputException damagedRun) {
      return file;
    }
  }

  private static Series of(Path path, ReadOptions options) {
    ResultFile results = ResultFiles.read(path, options);
    String name = RunNames.of(results);
    return new Series(path, options, results.named(name, name), name);
  }

  private static List<List<Object>> times(Series series) {
    return series.results.rows().stream()
        .map(
            row ->
                List.<Object>of(
                    row.what(), row.where().provider(), ResultColumn.of(Metric.MEAN).cell(row)))
        .toList();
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
    return new Series(path, options, results.named(name, name), ownName);
  }

  /** Under the name that was remembered for it, unless that is none, or only that of its folder. */
  public Series remembered(String name) {
    return name.isEmpty() || name.equals(String.valueOf(path.getFileName())) ? this : named(name);
  }

  /** Makes the name unique: first by adding its folder's name, and then a number. */
  public Series unlike(Set<String> taken) {
    Path parent = path.getParent();
    Path folder = parent == null ? null : parent.getFileName();
    String base =
        folder != null && taken.contains(name()) && TimedName.parse(name()).isEmpty()
            ? folder + "/" + name()
            : name();
    return named(Names.unique(base, taken));
  }
}
