package dev.pqbench.run.host;

import java.nio.file.Path;

/** A quick sign that a file may have been replaced. Both parts are 0 for a missing file. */
public record FileStamp(long modifiedMillis, long bytes) {
  public static FileStamp of(Path file) {
    return new FileStamp(file.toFile().lastModified(), file.toFile().length());
  }
}
