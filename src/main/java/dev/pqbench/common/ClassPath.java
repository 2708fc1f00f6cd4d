package dev.pqbench.common;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * Jars and folders of classes that a user gave. Reading them runs none of their code.
 *
 * @param text as for {@code java -cp}, with absolute paths; {@code DIR/*} is every jar in a folder
 */
public record ClassPath(String text) {
  private static final String EVERY_JAR = File.separator + "*";
  private static final int MAX_ENTRIES = 2000;

  /** Makes each entry absolute, so that a run can be resumed from another folder. */
  static ClassPath parse(String typed) {
    List<String> entries = new ArrayList<>();
    for (String entry : split(typed)) {
      boolean everyJar = entry.matches("(.*[/\\\\])?\\*");
      String path = HomeFolder.expand(everyJar ? entry.substring(0, entry.length() - 1) : entry);
      entries.add(FileNames.parse(path).toAbsolutePath().normalize() + (everyJar ? EVERY_JAR : ""));
    }
    return of(entries);
  }

  public static ClassPath of(List<String> entries) {
    return new ClassPath(String.join(File.pathSeparator, entries));
  }

  /** The jars and folders, in the order in which they are searched. */
  public List<Path> entries() {
    List<Path> entries = new ArrayList<>();
    for (String entry : split(text)) {
      if (entry.endsWith(EVERY_JAR)) {
        entries.addAll(jarsIn(Path.of(entry.substring(0, entry.length() - 1))));
      } else {
        entries.add(Path.of(entry));
      }
    }
    if (entries.size() > MAX_ENTRIES) {
      throw new BadInputException(
          "a class path may have %s entries, not %s", MAX_ENTRIES, entries.size());
    }
    return entries;
  }

  /** Refuses an entry that is missing, or is neither a jar nor a folder, naming its option. */
  public void requireReadable(Option option) {
    for (Path entry : entries()) {
      if (!Files.exists(entry)) {
        throw new BadInputException(
            "%s %s: there is no such file. Build it first, or check the path", option, entry);
      }
      fileNames(entry);
    }
  }

  /** The files in a jar or folder, with slashes between their folders. */
  public static List<String> fileNames(Path entry) {
    try {
      if (Files.isDirectory(entry)) {
        return filesBelow(entry).stream()
            .map(file -> entry.relativize(file).toString().replace(File.separatorChar, '/'))
            .sorted()
            .toList();
      }
      try (JarFile jar = new JarFile(entry.toFile(), /* verify= */ false)) {
        return jar.stream().filter(one -> !one.isDirectory()).map(JarEntry::getName).toList();
      }
    } catch (IOException e) {
      throw unreadable(entry, e);
    }
  }

  /**
   * Those that a JVM could read, through links too. The folders of runs are left out: with {@code
   * .} on the class path, saving a run would otherwise change the build.
   */
  private static List<Path> filesBelow(Path root) throws IOException {
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        root,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes unused) {
            boolean isRun =
                Files.exists(folder.resolve("run.json")) && Files.exists(folder.resolve("logs"));
            return isRun && !folder.equals(root)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && Files.isReadable(file)) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (file.equals(root)) {
              throw e;
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return files;
  }

  /** One file of a jar or folder; empty if it has none of that name. */
  public static Optional<byte[]> read(Path entry, String name) {
    try {
      if (Files.isDirectory(entry)) {
        Path file = entry.resolve(name);
        return Files.isRegularFile(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
      }
      try (JarFile jar = new JarFile(entry.toFile(), /* verify= */ false)) {
        JarEntry found = jar.getJarEntry(name);
        return found == null
            ? Optional.empty()
            : Optional.of(jar.getInputStream(found).readAllBytes());
      }
    } catch (IOException e) {
      throw unreadable(entry, e);
    }
  }

  /** The jar or folder from which a class of this JVM was loaded. */
  public static Path sourceOf(Class<?> loaded) {
    try {
      return Path.of(loaded.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static List<String> split(String text) {
    return Stream.of(text.split(File.pathSeparator)).filter(entry -> !entry.isBlank()).toList();
  }

  private static List<Path> jarsIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().matches("(?is).*\\.jar")).sorted().toList();
    } catch (IOException e) {
      throw unreadable(folder, e);
    }
  }

  private static BadInputException unreadable(Path entry, IOException cause) {
    return new BadInputException(
        "%s is not a jar or a folder of classes (%s). Build it again, or check the path"
            .formatted(entry, FileProblem.reason(cause)),
        cause);
  }
}
