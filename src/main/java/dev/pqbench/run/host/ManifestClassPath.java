package dev.pqbench.run.host;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Collectors;

/** The attribute {@code Class-Path} of a jar's manifest, which adds to any class path it is on. */
final class ManifestClassPath {
  private ManifestClassPath() {}

  /** The files that it names, which need not exist. None for a folder or a broken jar. */
  @SuppressWarnings("deprecation") // the JDK reads the entries with this constructor of URL
  static List<Path> of(Path jar) {
    List<Path> files = new ArrayList<>();
    try (JarFile opened = new JarFile(jar.toFile(), /* verify= */ false)) {
      Manifest manifest = opened.getManifest();
      String text =
          manifest == null
              ? null
              : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
      StringTokenizer entries = new StringTokenizer(text == null ? "" : text);
      while (entries.hasMoreTokens()) {
        URL url = new URL(jar.toUri().toURL(), entries.nextToken());
        File file =
            new File(URLDecoder.decode(url.getFile().replace("+", "%2B"), StandardCharsets.UTF_8));
        // Only a closing slash makes an entry a folder.
        if (url.getProtocol().equals("file")
            && (!file.isDirectory() || url.getFile().endsWith("/"))) {
          files.add(file.toPath().normalize());
        }
      }
    } catch (IOException | IllegalArgumentException unusable) {
      return List.of();
    }
    return files;
  }

  /**
   * Makes a private copy of a jar name these files. It stays as it is if it does already, as it
   * does where its entries are relative.
   */
  static void pointAt(Path jar, List<Path> files) throws IOException {
    if (of(jar).stream().filter(Files::exists).toList().equals(files)) {
      return;
    }
    jar.toFile().setWritable(true);
    try (FileSystem zip = FileSystems.newFileSystem(jar)) {
      Path file = zip.getPath(JarFile.MANIFEST_NAME);
      Manifest manifest;
      try (InputStream in = Files.newInputStream(file)) {
        manifest = new Manifest(in);
      }
      Attributes main = manifest.getMainAttributes();
      // Without a version, none of the main attributes would be written.
      main.putIfAbsent(Attributes.Name.MANIFEST_VERSION, "1.0");
      main.put(
          Attributes.Name.CLASS_PATH,
          files.stream().map(one -> one.toUri().toASCIIString()).collect(Collectors.joining(" ")));
      try (OutputStream out = Files.newOutputStream(file)) {
        manifest.write(out);
      }
      // The JVM would refuse the jar, as its signatures cover the old manifest.
      try (DirectoryStream<Path> signatures = Files.newDirectoryStream(file.getParent(), "*.SF")) {
        for (Path signature : signatures) {
          Files.delete(signature);
        }
      }
    }
  }
}
