package dev.pqbench.pqc.crypto.provider;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.FileNames;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.catalog.ProviderName.Library;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the file of OpenSSL's libcrypto, or of liboqs. None of its code runs. */
public final class NativeFiles {
  /** Only names with a version: macOS ends a process that loads its plain libcrypto.dylib. */
  private static final Pattern LIBCRYPTO =
      Pattern.compile("libcrypto(\\.so\\.[3-9]|\\.[3-9]\\.dylib|-[3-9](-\\w+)?\\.dll)");

  private static final Pattern LIBOQS =
      Pattern.compile("liboqs(\\.so[.\\d]*|[.\\d]*\\.dylib)|(lib)?oqs\\.dll");
  private static final List<String> BELOW_A_PREFIX =
      List.of("", "lib", "lib64", "bin", "Library/bin");

  private NativeFiles() {}

  /**
   * The library at the provider's path, or else the system's; or an error that says how to get one.
   */
  public static Path find(ProviderName name) {
    Library library = name.library();
    String given = System.getProperty(ProviderJars.property(name.id()), name.path());
    if (given.isEmpty()) {
      return search(library, systemFolders())
          .orElseThrow(() -> new BadInputException("it is not installed. " + remedy(library)));
    }
    Path path = FileNames.parse(given);
    if (Files.isRegularFile(path)) {
      return path;
    }
    String problem =
        Files.isDirectory(path)
            ? "that folder holds no such library"
            : "there is no such file or folder";
    return search(library, BELOW_A_PREFIX.stream().map(path::resolve))
        .orElseThrow(
            () ->
                new BadInputException(
                    "%s@%s: %s. %s", Names.id(library), path, problem, remedy(library)));
  }

  /** How to get a library that works. */
  public static String remedy(Library library) {
    return library == Library.OPENSSL
        ? "Install OpenSSL 3.5 or later, such as conda-forge's openssl, and give its folder or its libcrypto as openssl@PATH"
        : "Build liboqs 0.12 or later with -DBUILD_SHARED_LIBS=ON, and give its folder or its shared library as liboqs@PATH";
  }

  /** In the first folder that has any, the highest version. */
  private static Optional<Path> search(Library library, Stream<Path> folders) {
    Pattern names = library == Library.OPENSSL ? LIBCRYPTO : LIBOQS;
    return folders
        .flatMap(
            folder ->
                Stream.ofNullable(folder.toFile().list())
                    .flatMap(Stream::of)
                    .filter(names.asMatchPredicate())
                    .max(Comparator.naturalOrder())
                    .map(folder::resolve)
                    .stream())
        .filter(Files::isRegularFile)
        .findFirst();
  }

  /** These do not depend on the JDK, so pqbench finds the same file as its forks. */
  private static Stream<Path> systemFolders() {
    String processor = System.getProperty("os.arch").equals("aarch64") ? "aarch64" : "x86_64";
    List<String> variables =
        File.separatorChar == '\\'
            ? List.of("PATH")
            : List.of("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH");
    return Stream.concat(
            variables.stream()
                .flatMap(variable -> Stream.ofNullable(System.getenv(variable)))
                .flatMap(folders -> Stream.of(folders.split(File.pathSeparator))),
            Stream.of(
                "/usr/local/lib64",
                "/usr/local/lib",
                "/opt/homebrew/lib",
                "/usr/lib/" + processor + "-linux-gnu",
                "/usr/lib64",
                "/usr/lib"))
        .map(File::new)
        .filter(File::isDirectory)
        .map(File::toPath);
  }
}
