package dev.pqbench.common;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a short text that a user wrote, such as a plan. */
public final class SmallFile {
  private static final int MOST_BYTES = 1 << 20;

  private SmallFile() {}

  /**
   * The UTF-8 text of a file or a pipe.
   *
   * @param kind what messages call it, such as "plan file"
   * @param advice what to tell a user whose file cannot be read
   */
  public static String text(Path file, String kind, Message advice) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new BadInputException(
            "%s is over the limit of 1 MiB for a %s: is it one?", file, kind);
      }
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new BadInputException(file + " is not UTF-8 text: save it as that", e);
    } catch (IOException e) {
      throw new BadInputException(
          Message.of("cannot read the %s %s (%s).", kind, file, FileProblem.reason(e))
              .then("%s", advice),
          e);
    }
  }
}
