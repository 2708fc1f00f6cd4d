package dev.pqbench.app;

import dev.pqbench.common.AtomicFile;
import dev.pqbench.common.Names;
import dev.pqbench.common.Secrets;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Properties;

/** What the window remembers. Only {@link #load} and {@link #save} touch the disk. */
public final class Settings {
  private static final String RESULTS = "results.folder";
  private static final String BETWEEN_ITEMS = "\n";

  private final Path file;
  private final Properties values = new Properties();

  private Settings(Path file) {
    this.file = file;
  }

  public static Path defaultFile() {
    return Path.of(System.getProperty("user.home"), ".config", "pqbench", "window.properties");
  }

  /**
   * A file that is missing or damaged gives the defaults: it must never stop the window from
   * opening.
   */
  public static Settings load(Path file) {
    Settings settings = new Settings(file);
    try {
      settings.values.load(new StringReader(Files.readString(file)));
    } catch (IOException | IllegalArgumentException unusable) {
      settings.values.clear();
    }
    return settings;
  }

  public void save() {
    values.replaceAll((key, value) -> Secrets.maskFlagsIn(value.toString()));
    StringWriter text = new StringWriter();
    try {
      values.store(text, "What pqbench's window remembers. Delete this file to start afresh.");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    AtomicFile.write(file, text.toString());
  }

  public String text(String key, String otherwise) {
    return values.getProperty(key, otherwise);
  }

  public boolean flag(String key, boolean otherwise) {
    return Boolean.parseBoolean(text(key, String.valueOf(otherwise)));
  }

  public int number(String key, int otherwise) {
    String text = text(key, "");
    return text.matches("\\d{1,9}") ? Integer.parseInt(text) : otherwise;
  }

  public <E extends Enum<E>> E choice(String key, E otherwise) {
    return Arrays.stream(otherwise.getDeclaringClass().getEnumConstants())
        .filter(constant -> Names.same(constant.name(), text(key, "")))
        .findFirst()
        .orElse(otherwise);
  }

  public List<String> list(String key, List<String> otherwise) {
    return text(key, String.join(BETWEEN_ITEMS, otherwise)).lines().toList();
  }

  public Path path(String key, Path otherwise) {
    try {
      return Path.of(text(key, otherwise.toString()));
    } catch (InvalidPathException damaged) {
      return otherwise;
    }
  }

  public void put(String key, Object value) {
    values.setProperty(key, value.toString());
  }

  public void putList(String key, Collection<String> items) {
    put(key, String.join(BETWEEN_ITEMS, items));
  }

  /** The folder in which each run gets a folder of its own. */
  public Path resultsFolder() {
    return path(RESULTS, Runs.DEFAULT_FOLDER);
  }

  public void setResultsFolder(Path folder) {
    put(RESULTS, folder);
  }
}
