package dev.pqbench.pqc.crypto.provider;

import dev.pqbench.common.Option;
import java.security.Provider;
import java.util.List;

/**
 * Loads providers, with the special steps that Conscrypt and ACCP need for their native libraries.
 * The two are recognised by class name, so a user's own copy is treated the same.
 */
final class JniProviders {
  static final String CONSCRYPT = "org.conscrypt.OpenSSLProvider";
  static final String ACCP = "com.amazon.corretto.crypto.provider.AmazonCorrettoCryptoProvider";

  /** Unless this is true, ACCP makes Ed25519 keys but has no {@code KeyFactory} to decode them. */
  private static final String ACCP_ED_KEY_FACTORY =
      "com.amazon.corretto.crypto.provider.registerEdKeyFactory";

  private JniProviders() {}

  /** Makes a provider of any class, and throws if its native library did not load. */
  static Provider instantiate(ClassLoader loader, String className)
      throws ReflectiveOperationException {
    boolean accp = className.equals(ACCP);
    if (accp) {
      System.getProperties().putIfAbsent(ACCP_ED_KEY_FACTORY, "true");
    }
    Provider provider =
        loader.loadClass(className).asSubclass(Provider.class).getConstructor().newInstance();
    // Conscrypt's constructor throws; ACCP's returns a provider that has no services.
    if (accp
        && provider.getClass().getMethod("getLoadingError").invoke(provider)
            instanceof Throwable cause) {
      throw new LinkageError("ACCP's native library did not load", cause);
    }
    return provider;
  }

  /** The advice for a user if these classes did not load; empty if none is native. */
  static String remedy(List<String> classNames) {
    if (!classNames.contains(ACCP) && !classNames.contains(CONSCRYPT)) {
      return "";
    }
    return "Its native library needs a build for %s %s in its jar, and a temporary folder that is"
            .formatted(System.getProperty("os.name"), System.getProperty("os.arch"))
        + " writable and not mounted noexec: name one with "
        + Option.JVM_ARG
        + "=-Djava.io.tmpdir=DIR";
  }
}
