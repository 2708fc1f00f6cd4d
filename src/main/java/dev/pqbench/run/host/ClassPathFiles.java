package dev.pqbench.run.host;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.ClassPath;
import dev.pqbench.common.FileProblem;
import dev.pqbench.common.Hashes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The jars and folders of a class path, and those that its jars' manifests add to it. */
final class ClassPathFiles {
  /** The key of one hash over all that the manifests add. */
  static final String ADDED = "Class-Path";

  private static final long MAX_BYTES = 4L << 30;

  private final ClassPath path;

  /** Real paths, as the JVM reads a manifest's entries from the place that a link leads to. */
  private final List<Path> entries = new ArrayList<>();

  /** Every jar and folder, with those that its manifest names. */
  private final Map<Path, List<Path>> named = new LinkedHashMap<>();

  /** A private copy, and the hashes of what was copied. */
  record Copy(ClassPath path, Map<String, String> hashes) {}

  ClassPathFiles(ClassPath path) {
    this.path = path;
    for (Path entry : path.entries().stream().filter(Files::exists).toList()) {
      try {
        entries.add(entry.toRealPath());
      } catch (IOException e) {
        throw FileProblem.unreadable(entry, e);
      }
    }
    entries.forEach(this::add);
  }

  private void add(Path file) {
    if (!named.containsKey(file)) {
      List<Path> more = ManifestClassPath.of(file).stream().filter(Files::exists).toList();
      named.put(file, more);
      more.forEach(this::add);
    }
  }

  /** The SHA-256 of each entry, and of what is {@link #ADDED}. */
  Map<String, String> hashes() {
    return hashes(file -> file);
  }

  /** Copies it all into a new folder. {@code beforeEachFile} may throw to stop that. */
  Copy copyTo(Path folder, Runnable beforeEachFile) {
    Map<Path, Path> places = places(folder);
    Map<Path, Path> files = files(places);
    try {
      for (Path tree : named.keySet().stream().filter(Files::isDirectory).toList()) {
        Files.createDirectories(places.get(tree));
      }
      for (Map.Entry<Path, Path> file : files.entrySet()) {
        beforeEachFile.run();
        Files.createDirectories(file.getKey().getParent());
        Files.copy(file.getValue(), file.getKey());
      }
      UnaryOperator<Path> copyOf = file -> places.getOrDefault(file, file);
      Map<String, String> hashes = hashes(copyOf);
      for (Map.Entry<Path, List<Path>> jar : named.entrySet()) {
        ManifestClassPath.pointAt(
            copyOf.apply(jar.getKey()), jar.getValue().stream().map(copyOf).toList());
      }
      return new Copy(
          ClassPath.of(entries.stream().map(copyOf).map(Path::toString).toList()), hashes);
    } catch (IOException e) {
      throw new BadInputException(
          "cannot copy %s to the temporary folder %s (%s). Let its build finish, free space there, or set java.io.tmpdir"
              .formatted(path.text(), System.getProperty("java.io.tmpdir"), FileProblem.reason(e)),
          e);
    }
  }

  /**
   * Files that a manifest connects keep their whole paths below the folder, so that its relative
   * entries hold. Others get short paths, as a command line has little room.
   */
  private Map<Path, Path> places(Path folder) {
    Set<Path> connected = new LinkedHashSet<>();
    named.forEach(
        (jar, more) -> {
          if (!more.isEmpty()) {
            connected.add(jar);
            connected.addAll(more);
          }
        });
    Map<Path, Path> places = new LinkedHashMap<>();
    for (Path file : named.keySet()) {
      String drive = "root" + file.getRoot().toString().replaceAll("\\W", "");
      places.put(
          file,
          connected.contains(file)
              ? folder.resolve(drive).resolve(file.getRoot().relativize(file))
              : folder.resolve(places.size() + File.separator + file.getFileName()));
    }
    return places;
  }

  /** Each single file, by the place of its copy. */
  private Map<Path, Path> files(Map<Path, Path> places) {
    Map<Path, Path> files = new LinkedHashMap<>();
    places.forEach(
        (from, to) -> {
          for (String name : Files.isDirectory(from) ? ClassPath.fileNames(from) : List.of("")) {
            files.put(to.resolve(name), from.resolve(name));
          }
        });
    if (files.values().stream().mapToLong(file -> file.toFile().length()).sum() > MAX_BYTES) {
      throw new BadInputException(
          "%s holds over 4 GiB, with what its manifests name, and a run times a copy of it. Name only the jars and class folders that are needed",
          path.text());
    }
    return files;
  }

  private Map<String, String> hashes(UnaryOperator<Path> place) {
    Map<String, String> hashes = Hashes.of(entries.stream().map(place).toList());
    if (entries.stream().anyMatch(jar -> !ManifestClassPath.of(jar).isEmpty())) {
      Stream<Path> added = named.keySet().stream().filter(file -> !entries.contains(file));
      Set<String> each = new TreeSet<>(Hashes.of(added.map(place).toList()).values());
      hashes.put(ADDED, Hashes.of(String.join(" ", each)));
    }
    return hashes;
  }
}
