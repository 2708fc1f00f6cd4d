package dev.pqbench.app;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.ClassPath;
import dev.pqbench.common.Names;
import dev.pqbench.formats.ForeignRowNaming;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.formats.ResultReader;
import dev.pqbench.results.ResultFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Opens results: run folders, and files of any format that pqbench reads. */
public final class ResultFiles {
  private ResultFiles() {}

  public static ResultFile open(Path path, ReadOptions options) {
    return open(List.of(path), options).get(0);
  }

  /** May have no rows. */
  static ResultFile read(Path path, ReadOptions options) {
    try {
      return ResultReader.read(path, options);
    } catch (OutOfMemoryError e) {
      // What the reader held can be collected now, so there is memory for a message.
      throw new BadInputException(
          path + " needs more memory than Java has. Raise it with -Xmx, or split the file.", e);
    }
  }

  /**
   * Opens several, and names each with as much of its path as is needed to tell it from the others.
   */
  public static List<ResultFile> open(List<Path> paths, ReadOptions options) {
    List<ResultFile> sets = paths.stream().map(path -> read(path, options)).toList();
    requireRows(paths, sets);
    List<ResultFile> named = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (int i = 0; i < sets.size(); i++) {
      ResultFile set = sets.get(i);
      boolean clash = sets.stream().filter(other -> other.name().equals(set.name())).count() > 1;
      String name = Names.unique(clash ? distinctTail(paths.get(i), paths) : set.name(), taken);
      taken.add(name);
      boolean alike =
          sets.stream().filter(other -> other.shortName().equals(set.shortName())).count() > 1;
      named.add(set.named(name, alike ? name : set.shortName()));
    }
    return ForeignRowNaming.of(named);
  }

  /** A run that has no finished case is no reason to refuse the others. */
  static void requireRows(List<Path> paths, List<ResultFile> sets) {
    if (ResultFile.rowsOf(sets).findAny().isEmpty()) {
      throw new BadInputException("%s holds no results: %s", paths.get(0), sets.get(0).shortfall());
    }
  }

  private static String distinctTail(Path path, List<Path> all) {
    Path full = path.toAbsolutePath().normalize();
    List<Path> others =
        all.stream()
            .map(other -> other.toAbsolutePath().normalize())
            .filter(other -> !other.equals(full))
            .toList();
    for (int start = full.getNameCount() - 1; start >= 0; start--) {
      Path tail = full.subpath(start, full.getNameCount());
      if (others.stream().noneMatch(other -> other.endsWith(tail))) {
        return tail.toString();
      }
    }
    return full.toString();
  }

  /**
   * The folder of the manual, which is beside the jar in the distribution, and above it in a
   * checkout.
   */
  public static Optional<Path> manual() {
    Path code = ClassPath.sourceOf(ResultFiles.class);
    return Stream.of(
            code.resolveSibling("docs"), code.resolveSibling("..").resolve("docs").normalize())
        .filter(Files::isDirectory)
        .findFirst();
  }
}
