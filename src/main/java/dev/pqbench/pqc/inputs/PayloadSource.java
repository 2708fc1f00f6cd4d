package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.crypto.SeededMessages;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the messages of a trial come from.
 *
 * @param id identifies this payload in the names of cached outputs
 * @param content the bytes of the file that every call uses; null for random messages
 */
@SuppressWarnings("ArrayRecordComponent") // a large file is held once
record PayloadSource(int bytes, String id, byte @Nullable [] content) {
  /** The value of the {@code file} parameter that means no file. */
  static final String RANDOM = "random";

  static PayloadSource random(int bytes) {
    return new PayloadSource(bytes, String.valueOf(bytes), null);
  }

  /** From the two parameters: a file is given by its path or URI, and must have that size. */
  static PayloadSource of(int bytes, String file) throws GeneralSecurityException {
    if (file.equals(RANDOM)) {
      return random(bytes);
    }
    Path path = file.startsWith("file:") ? Path.of(URI.create(file)) : Path.of(file);
    try {
      long size = Files.size(path);
      TrialContext.require(
          size == bytes,
          "%s has %s bytes, where the payload is %s".formatted(path.getFileName(), size, bytes));
      byte[] content = Files.readAllBytes(path);
      return new PayloadSource(
          bytes, bytes + " file " + InputCache.checksum(List.of(content)), content);
    } catch (IOException e) {
      throw new GeneralSecurityException(e);
    }
  }

  byte[] message(int index) {
    return content == null ? SeededMessages.of(bytes, index) : content;
  }
}
