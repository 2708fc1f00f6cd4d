package dev.pqbench.common;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.UUID;

/** Replaces a file in one step, so that a reader or a crash never finds half of it. */
public final class AtomicFile {
  private static final int MOST_LINKS = 40;

  private AtomicFile() {}

  /**
   * Writes a file, and any folders above it that are missing.
   *
   * @throws BadInputException if it cannot be written; what was there before is then untouched
   */
  public static void write(Path file, byte[] content) {
    Path target = ordinaryTarget(file);
    try {
      Files.createDirectories(Objects.requireNonNull(target.getParent()));
      replace(target, content);
    } catch (IOException e) {
      throw cannotWrite(file, e);
    }
  }

  /** Writes text as UTF-8. */
  public static void write(Path file, String text) {
    write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  /**
   * The file that writing to this name would make or replace. A rename would replace a symbolic
   * link itself, so links are followed here, also those that lead to nothing yet.
   */
  public static Path target(Path file) {
    try {
      return follow(file.toAbsolutePath(), 0);
    } catch (IOException e) {
      throw cannotWrite(file, e);
    }
  }

  /** Tries whether a file could be written, and leaves nothing behind. */
  public static void requireWritable(Path file) {
    Path target = ordinaryTarget(file);
    if (Files.exists(target) && !Files.isWritable(target)) {
      throw new BadInputException("cannot write " + file + ": it is read-only. Name another file");
    }
    rehearse(file, target);
  }

  /** As {@link #requireWritable}, for the files of a folder that need not be there yet. */
  public static void requireWritableFolder(Path folder) {
    rehearse(folder, target(folder).resolve("file"));
  }

  /** Makes what is missing of a path inside a draft folder, where it disturbs no other process. */
  private static void rehearse(Path named, Path target) {
    Path present = Objects.requireNonNull(target.getParent());
    while (!Files.exists(present, LinkOption.NOFOLLOW_LINKS) && present.getParent() != null) {
      present = present.getParent();
    }
    Path made = present;
    try {
      try {
        made = Files.createDirectory(draftIn(present));
        for (Path name : present.relativize(target)) {
          made = Files.createDirectory(made.resolve(name));
        }
      } finally {
        for (; !made.equals(present); made = Objects.requireNonNull(made.getParent())) {
          Files.delete(made);
        }
      }
    } catch (IOException e) {
      throw new BadInputException(
          "cannot write %s: %s. Name a place that is writable"
              .formatted(named, FileProblem.reason(e)),
          e);
    }
  }

  private static Path follow(Path file, int links) throws IOException {
    Path parent = file.getParent();
    if (parent == null || Files.exists(file)) {
      // A pipe or a terminal has no real path.
      return Files.isRegularFile(file) || Files.isDirectory(file) ? file.toRealPath() : file;
    }
    Path direct = follow(parent, links).resolve(file.getFileName()).normalize();
    if (!Files.isSymbolicLink(direct)) {
      return direct;
    }
    if (links == MOST_LINKS) {
      throw new FileSystemException(file.toString(), null, "its symbolic links form a loop");
    }
    return follow(direct.resolveSibling(Files.readSymbolicLink(direct)), links + 1);
  }

  private static Path ordinaryTarget(Path file) {
    Path target = target(file);
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new BadInputException("cannot write " + file + ": it is not an ordinary file");
    }
    return target;
  }

  private static BadInputException cannotWrite(Path file, IOException problem) {
    return new BadInputException(
        "cannot write " + file + ": " + FileProblem.reason(problem), problem);
  }

  private static Path draftIn(Path folder) {
    return folder.resolve(".pqbench-" + UUID.randomUUID() + ".tmp");
  }

  private static void replace(Path target, byte[] content) throws IOException {
    // Not Files.createTempFile: it makes files that only their owner can read.
    Path draft = draftIn(Objects.requireNonNull(target.getParent()));
    try {
      try (FileChannel out =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        Channels.newOutputStream(out).write(content);
        out.force(false);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
