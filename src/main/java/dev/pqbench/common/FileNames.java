package dev.pqbench.common;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Refuses file names that Java cannot use. It converts names with the character set of the locale
 * that it started in, which under {@code LC_ALL=C} is ASCII.
 */
public final class FileNames {
  /** What Java puts in a name for bytes that it could not decode. */
  private static final char UNDECODED = '\uFFFD';

  private FileNames() {}

  /** A path as the user gave it. A relative one also needs a usable working folder. */
  public static Path parse(String name) {
    try {
      Path path = Path.of(name);
      if (!path.isAbsolute()) {
        // With a name that it cannot encode, Java would resolve against another folder.
        parse(System.getProperty("user.dir"));
      }
      return path;
    } catch (InvalidPathException invalid) {
      throw new BadInputException(describe(invalid), invalid);
    }
  }

  /** For a file that was found in a folder, and whose name will be stored or passed on as text. */
  public static void requireUsable(Path file) {
    if (!parse(file.toString()).equals(file)) {
      throw new BadInputException(
          "the name of %s is not %s, the locale's character set. Rename it", file, charset());
    }
  }

  /** What follows the last dot of a file's name, in lower case; empty if there is no dot. */
  public static String extension(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /** The cause and the remedy. */
  public static String describe(InvalidPathException invalid) {
    String name = invalid.getInput().replace(UNDECODED, '?');
    // A forbidden character, such as NUL, is reported with its index or is ASCII.
    if (invalid.getIndex() >= 0 || invalid.getInput().chars().allMatch(c -> c < 128)) {
      return "'%s' is not a file name: %s".formatted(name, invalid.getReason());
    }
    return "the name %s has characters that the locale's character set (%s) lacks."
            .formatted(name, charset())
        + " Start pqbench in a UTF-8 locale, such as LC_ALL=C.UTF-8, or use an ASCII name";
  }

  private static String charset() {
    return System.getProperty("native.encoding");
  }
}
