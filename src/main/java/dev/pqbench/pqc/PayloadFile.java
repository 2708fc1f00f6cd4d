package dev.pqbench.pqc;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.FileNames;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.plan.PayloadSizes;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A file of the user's that is the payload of some cases.
 *
 * @param name what its rows call it: its path from the folder that was named
 */
record PayloadFile(Path path, String name, int bytes) {
  static final int MAX_FILES = 500;
  private static final int MAX_DEPTH = 16;

  /**
   * Lists the files that are named. A folder gives the files in it that are not hidden, smallest
   * first.
   */
  static List<PayloadFile> list(List<String> named) {
    Map<Path, PayloadFile> found = new LinkedHashMap<>();
    for (String text : named) {
      Path root = Path.of(text);
      if (!Files.exists(root)) {
        throw new BadInputException(
            "%s %s: there is no such file or folder", Option.PAYLOAD_FILE, root);
      }
      List<PayloadFile> files = under(root);
      if (files.isEmpty()) {
        throw new BadInputException(
            "%s %s holds no ordinary file: name a file, or a folder that has some",
            Option.PAYLOAD_FILE, root);
      }
      files.forEach(file -> found.putIfAbsent(file.path, file));
      requireFew(found.size(), root);
    }
    Map<String, Long> uses =
        found.values().stream()
            .collect(Collectors.groupingBy(PayloadFile::name, Collectors.counting()));
    Map<String, Integer> seen = new HashMap<>();
    return found.values().stream()
        .map(
            file ->
                uses.getOrDefault(file.name, 0L) == 1
                    ? file
                    : new PayloadFile(
                        file.path,
                        file.name + " (" + seen.merge(file.name, 1, Integer::sum) + ")",
                        file.bytes))
        .toList();
  }

  private static List<PayloadFile> under(Path root) {
    List<PayloadFile> files = new ArrayList<>();
    SimpleFileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes facts) {
            return isHidden(root, folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
            if (facts.isDirectory() && !isHidden(root, file)) {
              throw new BadInputException(
                  "%s %s is nested deeper than the limit of %s folders: name one further in",
                  Option.PAYLOAD_FILE, root, MAX_DEPTH);
            }
            if (facts.isRegularFile() && !isHidden(root, file)) {
              files.add(of(root, file, facts.size()));
              requireFew(files.size(), root);
            }
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, visitor);
    } catch (IOException e) {
      throw new BadInputException(
          Message.of(
              "%s: cannot look into %s. Check its permissions and links, or name the files themselves",
              Option.PAYLOAD_FILE, e.getMessage()),
          e);
    }
    files.sort(Comparator.comparingInt(PayloadFile::bytes).thenComparing(PayloadFile::name));
    return files;
  }

  private static PayloadFile of(Path root, Path file, long bytes) {
    FileNames.requireUsable(file);
    if (bytes > PayloadSizes.MAX_BYTES) {
      throw new BadInputException(
          "%s %s is over the limit of 64 MiB. Measure smaller files, and let %s model that size",
          Option.PAYLOAD_FILE, file, Command.FORECAST);
    }
    if (!Files.isReadable(file)) {
      throw new BadInputException(
          "%s %s cannot be read: check its permissions", Option.PAYLOAD_FILE, file);
    }
    String name = String.valueOf(file.equals(root) ? file.getFileName() : root.relativize(file));
    return new PayloadFile(file, name.replace(File.separatorChar, '/'), (int) bytes);
  }

  private static boolean isHidden(Path root, Path entry) {
    return !entry.equals(root) && String.valueOf(entry.getFileName()).startsWith(".");
  }

  private static void requireFew(int files, Path root) {
    if (files > MAX_FILES) {
      throw new BadInputException(
          "%s %s brings the files over the limit of %s. Each is a case of its own: choose some",
          Option.PAYLOAD_FILE, root, MAX_FILES);
    }
  }
}
