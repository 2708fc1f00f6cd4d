package dev.pqbench.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pqbench.common.AtomicFile;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.FileNames;
import dev.pqbench.studies.inventory.Cbom;
import dev.pqbench.studies.inventory.Inventory;
import dev.pqbench.studies.inventory.KeyFile;
import dev.pqbench.studies.inventory.Recording;
import dev.pqbench.studies.inventory.ServiceDraft;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads inventories, and saves what is made of them. Everything here may block, or throw {@link
 * BadInputException}.
 */
public final class Inventories {
  private static final int MOST_FILES = 1000;
  static final String ENDING = ".inventory";

  private final KeyFiles keyFiles;
  private final List<Recording> recordings = new ArrayList<>();
  private final List<KeyFile> held = new ArrayList<>();

  public Inventories(KeyFiles keyFiles) {
    this.keyFiles = keyFiles;
  }

  /** Whether a file or folder is for this class, and not the text of a service. */
  public static boolean reads(Path file) {
    if (Files.isDirectory(file)) {
      return true;
    }
    byte[] bytes = KeyFiles.bytes(file);
    return isJson(bytes)
        || LooseCertificates.isPem(bytes)
        || FileNames.extension(file).matches("inventory|p12|pfx|jks|jceks|keystore|der|cer|crt");
  }

  /** Adds the agent's files, folders of them, keystores and certificates. */
  public Inventories add(List<Path> files) {
    List<Path> all = files.stream().flatMap(Inventories::expanded).toList();
    if (recordings.size() + held.size() + all.size() > MOST_FILES) {
      throw new BadInputException("an inventory has up to %s files: give fewer", MOST_FILES);
    }
    KeyFiles.Batch others = keyFiles.batch();
    for (Path file : all) {
      byte[] bytes = KeyFiles.bytes(file);
      if (isJson(bytes) || file.toString().endsWith(ENDING)) {
        recordings.add(Recording.parse(file.toString(), bytes));
      } else {
        others.add(file, bytes);
      }
    }
    held.addAll(others.files());
    return this;
  }

  public Inventory inventory() {
    return new Inventory(recordings, held);
  }

  /** The text of a service file. It names the service's JDK if that is another, and is here too. */
  public String service(String name) {
    Optional<String> jvm =
        recordings.stream()
            .max(Comparator.comparingInt(Recording::useCount))
            .map(Recording::javaHome)
            .filter(
                home ->
                    !home.equals(System.getProperty("java.home"))
                        && new File(home, "release").isFile());
    return ServiceDraft.text(inventory(), name, jvm.orElse(""));
  }

  /** What to call a service that goes by a file: that file's name without its ending. */
  public static String serviceName(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  public void saveService(Path file) {
    AtomicFile.write(file, service(serviceName(file)));
  }

  public void saveCbom(Path file) {
    AtomicFile.write(file, Cbom.json(inventory()));
  }

  private static boolean isJson(byte[] bytes) {
    return new String(bytes, ISO_8859_1)
        .replaceFirst("^\u00ef\u00bb\u00bf", "")
        .stripLeading()
        .startsWith("{");
  }

  /** The files in a folder that an agent has begun to fill. */
  static List<Path> recordingsIn(Path folder) {
    return Stream.ofNullable(folder.toFile().listFiles())
        .flatMap(Stream::of)
        .filter(file -> file.getName().endsWith(ENDING) && file.length() > 0)
        .map(File::toPath)
        .sorted()
        .toList();
  }

  private static Stream<Path> expanded(Path file) {
    if (!Files.isDirectory(file)) {
      return Stream.of(file);
    }
    List<Path> inside = recordingsIn(file);
    if (inside.isEmpty()) {
      throw new BadInputException(
          "the folder %s has no file that ends in %s: name the files themselves", file, ENDING);
    }
    return inside.stream();
  }
}
