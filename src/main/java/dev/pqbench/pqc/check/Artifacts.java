package dev.pqbench.pqc.check;

import dev.pqbench.common.Names;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.plan.Request;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.ProviderList;
import dev.pqbench.pqc.crypto.check.CheckRecorder;
import dev.pqbench.pqc.crypto.check.CheckResult;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** Writes the keys and outputs that an algorithm was checked on, with the verdict. */
final class Artifacts {
  private static final String THROWAWAY =
      "THROWAWAY KEY, made by pqbench as a sample. Never use it to protect anything.";
  private static final Map<String, String> PEM_LABELS =
      Map.of("public-key", "PUBLIC KEY", "private-key", "PRIVATE KEY", "secret-key", "SECRET KEY");

  private Artifacts() {}

  /**
   * The URI of a folder for each algorithm; the provider and JVM are named only where there are
   * several.
   */
  static String folder(
      Path root, Request.Platforms platforms, String algorithm, String provider, JvmChoice jvm) {
    List<JvmChoice> jvms = platforms.jvmChoices();
    return root.toAbsolutePath()
        .resolve(
            algorithm.replace(':', '-')
                + (ProviderList.names(platforms.providers()).size() > 1 ? "-" + provider : "")
                + (jvms.size() > 1 ? "-jvm" + (jvms.indexOf(jvm) + 1) : ""))
        .toUri()
        .toString();
  }

  static void write(Path folder, Algorithm algorithm, CheckRecorder exam) throws IOException {
    Files.createDirectories(folder);
    for (Map.Entry<String, byte[]> specimen : exam.artifacts().entrySet()) {
      String name = specimen.getKey();
      String label = PEM_LABELS.get(name.replaceFirst("^signing-", ""));
      if (label != null) {
        writePrivately(folder.resolve(name + ".pem"), pem(algorithm, label, specimen.getValue()));
      } else if (name.contains("secret")) {
        writePrivately(folder.resolve(name + ".bin"), specimen.getValue());
      } else {
        Files.write(folder.resolve(name + ".bin"), specimen.getValue());
      }
    }
    List<String> verdict = new ArrayList<>();
    for (CheckResult finding : exam.results()) {
      verdict.add(
          Names.id(finding.result())
              + ": "
              + finding.check()
              + (finding.detail().isEmpty() ? "" : " (" + finding.detail() + ")"));
    }
    Files.write(folder.resolve("verification.txt"), verdict);
  }

  /** RFC 7468 lets text precede the block. */
  private static byte[] pem(Algorithm algorithm, String label, byte[] encoded) {
    String body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(encoded);
    return String.join(
            "\n",
            THROWAWAY,
            algorithm.name(),
            "-----BEGIN " + label + "-----",
            body,
            "-----END " + label + "-----",
            "")
        .getBytes(StandardCharsets.US_ASCII);
  }

  /** The file is the owner's alone before it holds anything. */
  private static void writePrivately(Path file, byte[] content) throws IOException {
    Files.deleteIfExists(file);
    if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.createFile(
          file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }
    Files.write(file, content);
  }
}
