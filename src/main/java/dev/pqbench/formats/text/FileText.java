package dev.pqbench.formats.text;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.FileProblem;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.results.store.RunFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.IntStream;

/** The text of a file, and errors in it in the form {@code file:line: cause}. */
public record FileText(Path file, String content) {
  private static final int MAX_QUOTED = 60;
  private static final String ZIP = "504b0304";
  private static final Map<String, String> BINARY =
      Map.of(
          ZIP,
          "a workbook or a zip archive. If it is a workbook, save it as CSV; if not, unpack it.",
          "d0cf11e0",
          "an Excel workbook or another Office file. Open it and save it as CSV.",
          "1f8b",
          "compressed with gzip. Unpack it first.",
          "25504446",
          "a PDF. Copy its table into a sheet and save it as CSV.");

  /**
   * Reads a file, or a pipe.
   *
   * @param remedy what to tell a user whose file is in another encoding
   */
  public static FileText read(Path file, Charset encoding, Message remedy) {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      RunFiles.requireReadableSize(file, Files.size(file));
      bytes = in.readNBytes((int) RunFiles.MAX_BYTES + 1);
      RunFiles.requireReadableSize(file, bytes.length);
    } catch (IOException e) {
      throw FileProblem.unreadable(file, e);
    }
    refuseKnownBinary(file, bytes);
    ByteBuffer rest = ByteBuffer.wrap(bytes);
    try {
      return new FileText(
          file, encoding.newDecoder().decode(rest).toString().replace("\uFEFF", ""));
    } catch (CharacterCodingException e) {
      long line = 1 + IntStream.range(0, rest.position()).filter(i -> bytes[i] == '\n').count();
      throw new BadInputException(
          Message.of("%s:%s: not %s text. %s", file, line, encoding, remedy), e);
    }
  }

  /** No encoding makes text of these, so asking for one would mislead. */
  private static void refuseKnownBinary(Path file, byte[] bytes) {
    String start = HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 4));
    if (start.equals(ZIP) && file.toString().endsWith(".jar")) {
      throw new BadInputException(
          "%s is a jar, and holds no results. Time its benchmarks first, with %s",
          file, Command.of("run", Option.JMH, "JAR"));
    }
    BINARY.forEach(
        (signature, cause) -> {
          if (start.startsWith(signature)) {
            throw new BadInputException(file + " is " + cause);
          }
        });
  }

  /** A piece of a file, short enough for a message. */
  public static String quote(String cell) {
    String shown = cell.length() > MAX_QUOTED ? cell.substring(0, MAX_QUOTED) + "..." : cell;
    return "'" + shown.replaceAll("\\p{Cc}", " ") + "'";
  }

  public boolean endsWithLineEnd() {
    return content.endsWith("\n") || content.endsWith("\r");
  }

  public BadInputException problem(long line, String cause) {
    return problem(line, new BadInputException(cause));
  }

  public BadInputException problem(long line, BadInputException cause) {
    return new LineException(Message.of("%s:%s: %s", file, line, cause.message()), cause);
  }

  /** Reads one line, and adds the file and the line to any error. */
  public void at(long line, Runnable reading) {
    try {
      reading.run();
    } catch (LineException e) {
      throw e;
    } catch (BadInputException e) {
      throw problem(line, e);
    }
  }

  /** An error that names its line. Reading a line can look ahead, and meet one of a later line. */
  static final class LineException extends BadInputException {
    private static final long serialVersionUID = 1L;

    LineException(Message message, BadInputException cause) {
      super(message, cause);
    }
  }
}
