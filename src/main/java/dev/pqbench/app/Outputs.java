package dev.pqbench.app;

import dev.pqbench.common.AtomicFile;
import dev.pqbench.common.BadInputException;
import dev.pqbench.results.store.RunFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Decides whether a file or folder that the user has named may be written. The commands and the
 * window ask before they read or measure anything. Asking changes nothing on the disk.
 */
public final class Outputs {
  /** What a run writes, as paths from its folder. A report or chart beside these is the user's. */
  private static final Pattern OF_A_RUN =
      Pattern.compile(
          "run\\.json|(newer-)?(results\\.csv|jmh\\.json)|charts(/time\\.png)?"
              + "|(logs|profiles|artifacts)(/.*\\.(log|txt|jfr|csv|pem|bin))?"
              + ("|" + RunFiles.SUPERSEDED + "\\d+"),
          Pattern.CASE_INSENSITIVE);

  private static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");

  private Outputs() {}

  /**
   * Refuses a file that is an input, a run's own, or another output, by whatever name or link; and
   * one that cannot be written. Any other file of that name may be replaced.
   *
   * @param inputs a folder among them stands for the result files in it
   */
  public static void checkFiles(List<Path> outputs, Collection<Path> inputs) {
    List<Path> earlier = new ArrayList<>();
    for (Path output : outputs) {
      if (output.toString().isEmpty()) {
        throw new BadInputException("the name of the file to write is empty");
      }
      Path target = AtomicFile.target(output);
      for (Path input : inputs.stream().flatMap(Outputs::withResultFiles).toList()) {
        if (isSame(target, input) || input.toAbsolutePath().normalize().startsWith(target)) {
          throw new BadInputException(
              "cannot write %s: %s is an input, and would be lost. Name another file",
              output, input);
        }
      }
      if (isSame(target, STANDARD_OUTPUT)
          || earlier.stream().anyMatch(other -> overlap(target, other))) {
        throw new BadInputException(
            "cannot write %s: another output of this command goes there. Name another file",
            output);
      }
      refuseIfOfARun(output);
      AtomicFile.requireWritable(output);
      earlier.add(target);
    }
  }

  /** Refuses a folder that is neither new nor empty, is a run's own, or cannot be written. */
  static void checkEmptyFolder(Path folder) {
    File target = AtomicFile.target(folder).toFile();
    String[] inside = target.list();
    if (inside == null ? target.exists() : inside.length > 0) {
      throw new BadInputException(
          "%s is %s, and nothing is ever overwritten. Name a new or empty folder",
          folder, inside == null ? "no folder that can be read" : "not empty");
    }
    refuseIfOfARun(folder);
    AtomicFile.requireWritableFolder(folder);
  }

  /**
   * Refuses a folder for a new run, if the run would write over or into something there. A run that
   * was stopped before its first save leaves a {@code logs/} without logs, which does no harm.
   */
  static void checkRunFolder(Path folder) {
    Stream.concat(namesIn(folder), namesIn(folder.resolve("logs")).map(log -> "logs/" + log))
        .filter(name -> !name.equals("logs") && OF_A_RUN.matcher(name).matches())
        .findFirst()
        .ifPresent(
            name -> {
              throw new BadInputException(
                  "%s already has %s, which a run would write. Name another folder", folder, name);
            });
    refuseIfOfARun(folder);
  }

  private static Stream<String> namesIn(Path folder) {
    return Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of);
  }

  private static Stream<Path> withResultFiles(Path input) {
    return Stream.concat(
        Stream.of(input), namesIn(input).filter(RunFiles::isOwnName).map(input::resolve));
  }

  private static boolean isSame(Path target, Path other) {
    try {
      return Files.isSameFile(target, other);
    } catch (IOException oneIsMissing) {
      return false;
    }
  }

  /** Files that are not there yet cannot be compared, and a disk may ignore case. */
  private static boolean overlap(Path one, Path other) {
    Path first = Path.of(one.toString().toLowerCase(Locale.ROOT));
    Path second = Path.of(other.toString().toLowerCase(Locale.ROOT));
    return first.startsWith(second) || second.startsWith(first);
  }

  /** A link may lead into a run's folder, or out of it. */
  private static void refuseIfOfARun(Path output) {
    for (Path path : List.of(output.toAbsolutePath().normalize(), AtomicFile.target(output))) {
      for (Path run = path.getParent(); run != null; run = run.getParent()) {
        String within = run.relativize(path).toString().replace(File.separatorChar, '/');
        if (OF_A_RUN.matcher(within).matches() && Files.exists(run.resolve(RunFiles.RUN_JSON))) {
          throw new BadInputException(
              "cannot write %s: that name belongs to the run in %s. Choose another", output, run);
        }
      }
    }
  }
}
