package dev.pqbench.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.crypto.provider.ProviderJars;
import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The native libraries that variables name, as providers. A test that gets none is skipped. */
public final class NativeLibraries {
  private NativeLibraries() {}

  /** OpenSSL 3.5 or later. */
  public static List<String> openssl() {
    List<String> providers = named("openssl", "PQBENCH_OPENSSL");
    Prerequisite.OPENSSL.require(!providers.isEmpty(), "PQBENCH_OPENSSL is not set");
    return providers;
  }

  public static List<String> liboqs() {
    List<String> providers = named("liboqs", "PQBENCH_LIBOQS");
    assumeTrue(!providers.isEmpty(), "PQBENCH_LIBOQS is not set");
    return providers;
  }

  /** The system's OpenSSL, of any version from 3.0 on. */
  public static String systemOpenssl() {
    assumeTrue(
        ProviderJars.isInstalled(ProviderName.parse("openssl")), "OpenSSL 3 is not installed");
    return "openssl";
  }

  private static List<String> named(String library, String variable) {
    String paths = Objects.requireNonNullElse(System.getenv(variable), "");
    return Stream.of(paths.split(File.pathSeparator))
        .filter(path -> !path.isBlank())
        .map(path -> library + "@" + path)
        .toList();
  }
}
