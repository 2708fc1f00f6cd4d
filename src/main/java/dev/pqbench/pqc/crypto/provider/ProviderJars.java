package dev.pqbench.pqc.crypto.provider;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Build;
import dev.pqbench.common.ClassPath;
import dev.pqbench.common.Option;
import dev.pqbench.pqc.catalog.ProviderName;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.Provider;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a provider's code is.
 *
 * @param jars none for the JDK's own providers; for a native library, its one file
 * @param classes its {@link Provider} classes, in the order in which they are asked
 */
public record ProviderJars(List<Path> jars, List<String> classes) {
  /** The system property with the class path of any build that has no {@link #property}. */
  private static final String ANY_BUILD = "pqbench.provider.jars";

  private static final String FIPS_CLASS =
      "org.bouncycastle.jcajce.provider.BouncyCastleFipsProvider";
  private static final String SERVICES = "META-INF/services/java.security.Provider";
  private static final List<String> BC_CLASSES =
      List.of(
          "org.bouncycastle.jce.provider.BouncyCastleProvider",
          "org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider");

  /** Where the jars of a known provider are, or an error that says how to get them. */
  public static ProviderJars of(ProviderName name) {
    return switch (name.library()) {
      case JDK -> new ProviderJars(List.of(), List.of());
      case OWN -> {
        String path = System.getProperty(property(name.id()), System.getProperty(ANY_BUILD, ""));
        yield of(new Build(name.id(), new ClassPath(path)));
      }
      case BC -> bouncyCastle(name, "bcprov-jdk18on", BC_CLASSES);
      case BC_LTS -> bouncyCastle(name, "bcprov-lts8on", BC_CLASSES.subList(0, 1));
      case BC_FIPS -> bouncyCastle(name, "bc-fips", List.of(FIPS_CLASS));
      case CONSCRYPT ->
          new ProviderJars(
              List.of(
                  new MavenJar("org.conscrypt", "conscrypt-openjdk-uber", name.version(), "")
                      .locate()),
              List.of(JniProviders.CONSCRYPT));
      case ACCP ->
          new ProviderJars(
              List.of(
                  new MavenJar(
                          "software.amazon.cryptools",
                          "AmazonCorrettoCryptoProvider",
                          name.version(),
                          platform())
                      .locate()),
              List.of(JniProviders.ACCP));
      case OPENSSL, LIBOQS -> new ProviderJars(List.of(NativeFiles.find(name)), List.of());
    };
  }

  /**
   * The class that a build is named after, or the providers that it declares, or a known library's.
   */
  public static ProviderJars of(Build build) {
    List<Path> jars = build.classPath().entries();
    if (Build.isClassName(build.name())) {
      return new ProviderJars(jars, List.of(build.name()));
    }
    List<String> classes =
        jars.stream()
            .flatMap(jar -> ClassPath.read(jar, SERVICES).stream())
            .flatMap(bytes -> new String(bytes, StandardCharsets.UTF_8).lines())
            .map(line -> line.replaceFirst("#.*", "").strip())
            // A TLS provider builds on the others, and is made when a workload needs it.
            .filter(line -> !line.isEmpty() && !line.endsWith("JsseProvider"))
            // Bouncy Castle's LTS edition declares a provider that it does not have.
            .filter(line -> !line.equals(BC_CLASSES.get(1)) || holdsClass(jars, line))
            .distinct()
            .toList();
    if (classes.isEmpty()) {
      classes =
          Stream.concat(BC_CLASSES.stream(), Stream.of(JniProviders.CONSCRYPT, JniProviders.ACCP))
              .filter(known -> holdsClass(jars, known))
              .toList();
    }
    if (classes.isEmpty()) {
      throw new BadInputException(
          "%s %s names no provider in %s. Add that file to the jar, or give %s and %s",
          Option.PROVIDER, build, SERVICES, Option.PROVIDER_JAR, Option.PROVIDER_CLASS);
    }
    return new ProviderJars(jars, classes);
  }

  /** The system property that holds the class path of the build with this name. */
  public static String property(String build) {
    return ANY_BUILD + "." + build;
  }

  /** Whether this JVM was given a build of that name. */
  public static boolean isNamedBuild(String name) {
    return System.getProperty(property(name)) != null;
  }

  /** The known library of which these are a build, so that its special steps apply. */
  ProviderName.Library library() {
    if (classes.contains(BC_CLASSES.get(0))) {
      return ProviderName.Library.BC;
    }
    return classes.contains(JniProviders.CONSCRYPT)
        ? ProviderName.Library.CONSCRYPT
        : ProviderName.Library.OWN;
  }

  /** Whether a known provider's files are here. */
  public static boolean isInstalled(ProviderName name) {
    try {
      return !of(name).jars().isEmpty();
    } catch (BadInputException missing) {
      return false;
    }
  }

  /**
   * The jars of Bouncy Castle's TLS, or an error that says how to get them. In the FIPS and LTS
   * editions they are released apart from the provider, and fit any provider of their series.
   */
  public static List<Path> tls(ProviderName name) {
    String version = name.version();
    Stream<MavenJar> jars =
        switch (name.library()) {
          case BC_FIPS -> tls("fips", "2.1.25", "2.1.8").map(jar -> jar.newestLike(version));
          case BC_LTS -> tls("lts8on", "2.73.10", "2.73.10").map(jar -> jar.newestLike(version));
          default -> tls("jdk18on", version, version);
        };
    return jars.map(MavenJar::locate).toList();
  }

  private static Stream<MavenJar> tls(String edition, String tlsVersion, String utilVersion) {
    return Stream.of(
        MavenJar.bouncyCastle("bctls-" + edition, tlsVersion),
        MavenJar.bouncyCastle("bcutil-" + edition, utilVersion));
  }

  /** Includes the TLS jars if they are installed. Only the TLS workload needs them. */
  private static ProviderJars bouncyCastle(
      ProviderName name, String artifact, List<String> classes) {
    Path provider = MavenJar.bouncyCastle(artifact, name.version()).locate();
    try {
      return new ProviderJars(
          Stream.concat(Stream.of(provider), tls(name).stream()).toList(), classes);
    } catch (BadInputException noTls) {
      return new ProviderJars(List.of(provider), classes);
    }
  }

  /** Whether a class is in one of the jars. None of their code runs. */
  public static boolean holdsClass(List<Path> jars, String className) {
    String file = className.replace('.', '/') + ".class";
    return jars.stream().anyMatch(jar -> ClassPath.read(jar, file).isPresent());
  }

  private static String platform() {
    if (System.getProperty("os.name").startsWith("Windows")) {
      throw new BadInputException("accp has no build for Windows. Use bc, jdk or conscrypt.");
    }
    String os = System.getProperty("os.name").startsWith("Mac") ? "osx" : "linux";
    return os + (System.getProperty("os.arch").equals("aarch64") ? "-aarch_64" : "-x86_64");
  }
}
