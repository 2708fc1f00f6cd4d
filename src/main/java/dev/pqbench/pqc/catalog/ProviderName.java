package dev.pqbench.pqc.catalog;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Build;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.common.Versions;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A provider as users name it: {@code bc}, {@code bc@1.85.2}, {@code jdk}, {@code openssl@PATH}, a
 * class of their own, or a build that they have named.
 *
 * @param version of the library's jar; empty where it has none
 */
public record ProviderName(String id, Library library, String version) {
  private static final Pattern VERSION = Pattern.compile("\\d[\\w.-]{0,30}");

  /** The libraries that can be named. */
  public enum Library {
    BC("Bouncy Castle", "Bouncy Castle, pure Java", Versions.BUILD.bouncyCastle()),
    JDK("the JDK's providers", "The JDK's own providers", ""),
    CONSCRYPT("Conscrypt", "Conscrypt, native BoringSSL", "2.9.0"),
    ACCP("ACCP", "Amazon Corretto Crypto Provider, native AWS-LC", "2.5.0"),
    BC_FIPS("Bouncy Castle FIPS", "Bouncy Castle's FIPS edition", "2.1.3"),
    BC_LTS("Bouncy Castle LTS", "Bouncy Castle's long-term edition", "2.73.12.1"),
    OPENSSL("OpenSSL", "OpenSSL's libcrypto, called through JNA", ""),
    LIBOQS("liboqs", "liboqs, called through JNA", ""),
    OWN("", "A provider of the user's own", "");

    private final String title;
    private final String description;
    private final String defaultVersion;

    Library(String title, String description, String defaultVersion) {
      this.title = title;
      this.description = description;
      this.defaultVersion = defaultVersion;
    }

    /** Its name in a sentence; empty for the user's own. */
    public String title() {
      return title;
    }

    public String description() {
      return description;
    }

    /** Whether it is called without JCA, and keeps its keys outside the heap. */
    public boolean isNative() {
      return this == OPENSSL || this == LIBOQS;
    }

    public boolean isBouncyCastle() {
      return this == BC || this == BC_FIPS || this == BC_LTS;
    }

    /** The library that a provider's name starts with. Any other name is the user's own. */
    public static Library of(String provider) {
      String name = provider.split("@", 2)[0];
      return Arrays.stream(values())
          .filter(known -> Names.same(known.name(), name))
          .findFirst()
          .orElse(OWN);
    }
  }

  /** Every library that has a name. */
  public static List<String> known() {
    return Arrays.stream(Library.values())
        .filter(known -> known != Library.OWN)
        .map(Names::id)
        .toList();
  }

  /** The providers that {@code all} or {@code native} stands for; none for any other name. */
  public static List<String> group(String typed) {
    return switch (Names.key(typed)) {
      case "all" -> List.of("bc", "jdk", "conscrypt", "accp");
      case "native" -> List.of("openssl", "liboqs");
      default -> List.of();
    };
  }

  /** Whether a row's provider is neither a known library nor a class, and so names a build. */
  public static boolean namesBuild(String id) {
    return !id.isEmpty()
        && !Build.isClassName(id)
        && Library.of(id) == Library.OWN
        && group(id).isEmpty();
  }

  /**
   * A provider as rows and benchmarks' parameters name it, which gives a build without its jars.
   */
  public static ProviderName of(String id) {
    return namesBuild(id) ? new ProviderName(id, Library.OWN, "") : parse(id);
  }

  /** A provider as it is typed after {@code --provider}. */
  public static ProviderName parse(String typed) {
    if (Build.isNamed(typed)) {
      String name = Build.named(typed).name();
      if (!namesBuild(name) && !Build.isClassName(name)) {
        throw new BadInputException(
            "'%s' reads as a known provider, so it cannot name a jar. Choose another name, such as after",
            name);
      }
      return of(name);
    }
    if (Build.isClassName(typed)) {
      return new ProviderName(typed, Library.OWN, "");
    }
    String[] parts = typed.strip().split("@", 2);
    Library library = Library.of(parts[0]);
    if (library == Library.OWN) {
      throw new BadInputException(
          "unknown provider '%s'.%s Choose from %s, bc@VERSION, openssl@PATH, liboqs@PATH, NAME=JAR, all or native.",
          typed, Names.suggestion(parts[0], known()), String.join(", ", known()));
    }
    String known = Names.id(library);
    if (parts.length == 1) {
      return new ProviderName(known, library, library.defaultVersion);
    }
    if (library.isNative()) {
      if (parts[1].isBlank()) {
        throw new BadInputException(
            "'%s' has no path: give the library or its folder, as in %s@/opt/%s",
            typed, known, known);
      }
      return new ProviderName(known + "@" + parts[1].strip(), library, "");
    }
    if (library == Library.JDK) {
      throw new BadInputException("'%s': choose a JDK with %s JAVA_HOME", typed, Option.JVM);
    }
    if (!VERSION.matcher(parts[1]).matches()) {
      throw new BadInputException("'" + typed + "' has no version: write it like bc@1.85.2");
    }
    return new ProviderName(known + "@" + parts[1], library, parts[1]);
  }

  /** Where a native library was said to be; empty for the system's, and for any other provider. */
  public String path() {
    return library.isNative() && id.contains("@") ? id.substring(id.indexOf('@') + 1) : "";
  }

  /** Under plain {@code bc}, a scheme that Bouncy Castle has dropped runs on its pinned version. */
  public ProviderName pinnedFor(Algorithm algorithm) {
    String pinned = algorithm.pinnedBc();
    return id.equals("bc") && pinned != null ? parse("bc@" + pinned) : this;
  }
}
