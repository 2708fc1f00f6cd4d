package dev.pqbench.common;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The hashes by which a run tells one build from another. */
public final class Hashes {
  private Hashes() {}

  /** The SHA-256 of each jar, by file name. A folder's covers the names and bytes of its files. */
  public static Map<String, String> of(List<Path> jars) {
    Map<String, String> hashes = new TreeMap<>();
    for (Path jar : jars.stream().filter(Files::exists).toList()) {
      try {
        MessageDigest digest = sha256();
        OutputStream digested = new DigestOutputStream(OutputStream.nullOutputStream(), digest);
        if (Files.isDirectory(jar)) {
          for (String name : ClassPath.fileNames(jar)) {
            digest.update(name.getBytes(StandardCharsets.UTF_8));
            Files.copy(jar.resolve(name), digested);
          }
        } else {
          Files.copy(jar, digested);
        }
        String name = Names.unique(String.valueOf(jar.getFileName()), hashes.keySet());
        hashes.put(name, HexFormat.of().formatHex(digest.digest()));
      } catch (IOException e) {
        throw FileProblem.unreadable(jar, e);
      }
    }
    return hashes;
  }

  /** The SHA-256 of a text, in the same form. */
  public static String of(String text) {
    return HexFormat.of().formatHex(sha256().digest(text.getBytes(StandardCharsets.UTF_8)));
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
