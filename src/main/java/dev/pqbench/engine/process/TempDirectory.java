package dev.pqbench.engine.process;

import dev.pqbench.common.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/**
 * A private temporary folder for what child JVMs share or leave behind. A lock in it tells other
 * pqbench processes that its owner is alive; they remove the folders of those that were killed.
 */
public final class TempDirectory implements AutoCloseable {
  private static final String PREFIX = "pqbench-scratch-";
  private static final String OWN = PREFIX + ProcessHandle.current().pid() + "-";
  private static final String LOCK = "lock";
  private static final Duration YOUNG = Duration.ofMinutes(1);

  private final Path folder;
  private final FileChannel lock;

  TempDirectory() {
    try {
      folder = Files.createTempDirectory(OWN).toAbsolutePath();
    } catch (IOException e) {
      throw unwritable(e);
    }
    try {
      lock =
          FileChannel.open(
              folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      lock.lock();
    } catch (IOException e) {
      delete(folder);
      throw Thread.currentThread().isInterrupted() ? new CancellationException() : unwritable(e);
    }
  }

  private static BadInputException unwritable(IOException cause) {
    return new BadInputException(
        "cannot write to the temporary folder "
            + System.getProperty("java.io.tmpdir")
            + ": free space there, or set java.io.tmpdir",
        cause);
  }

  public Path folder() {
    return folder;
  }

  /** Whether another pqbench process is at work. It also removes the folders of dead ones. */
  public boolean anotherRunIsActive() {
    boolean active = false;
    try (DirectoryStream<Path> others =
        Files.newDirectoryStream(folder.getParent(), PREFIX + "*")) {
      for (Path other : others) {
        active |= !other.getFileName().toString().startsWith(OWN) && isAlive(other);
      }
    } catch (IOException unlisted) {
      return false;
    }
    return active;
  }

  private static boolean isAlive(Path other) {
    try (FileChannel theirs = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE)) {
      if (theirs.tryLock() == null) {
        return true;
      }
      if (Files.getLastModifiedTime(other).toInstant().plus(YOUNG).isBefore(Instant.now())) {
        delete(other);
      }
      return false;
    } catch (IOException notOurs) {
      return false;
    }
  }

  @Override
  public synchronized void close() {
    try {
      lock.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    delete(folder);
  }

  /** Removes what it can; links are not followed. */
  static void delete(Path tree) {
    try (Stream<Path> files = Files.walk(tree)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException | UncheckedIOException leftForTheNextRun) {
      // Nothing in it is the user's.
    }
  }
}
