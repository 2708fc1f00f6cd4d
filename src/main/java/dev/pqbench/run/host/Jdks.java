package dev.pqbench.run.host;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.common.Secrets;
import dev.pqbench.engine.fork.NameFork;
import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.process.ChildJvm;
import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.engine.protocol.ForkMessage;
import dev.pqbench.plan.JvmChoice;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The Java installations that can run forks. */
public final class Jdks {
  private static final int OLDEST = 17;
  private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"(\\d+)[^\"]*\"");

  private static final List<String> SYSTEM_PLACES =
      List.of(
          "/usr/lib/jvm",
          "/Library/Java/JavaVirtualMachines",
          "/opt/homebrew/opt",
          "/usr/local/opt");
  private static final List<String> USER_PLACES =
      List.of(
          ".jdks",
          ".sdkman/candidates/java",
          "Library/Java/JavaVirtualMachines",
          "AppData/Local/Programs/Eclipse Adoptium",
          "scoop/apps");
  private static final List<String> WINDOWS_VENDORS =
      List.of(
          "Java", "Eclipse Adoptium", "Microsoft", "Amazon Corretto", "Zulu", "BellSoft", "RedHat");

  /** The folder itself, or where macOS, Homebrew and Scoop put the home. */
  private static final List<String> HOMES_IN_A_FOLDER =
      List.of("", "Contents/Home", "libexec/openjdk.jdk/Contents/Home", "current");

  /** The window asks at every keystroke, and finding a name starts a JVM. */
  private static final Map<List<Object>, Defaults> DEFAULTS = new HashMap<>();

  /** A JVM's name, and the collector that it chooses here. */
  public record Defaults(String name, String collector) {}

  /** One installation, and the version that its {@code release} file gives. */
  public record Jdk(String home, int version) {}

  private Jdks() {}

  /**
   * The running one, those beside it, and those in the usual places of Linux, macOS and Windows.
   */
  public static List<Jdk> installed() {
    return installed(
        Path.of(System.getProperty("java.home")), System.getProperty("user.home"), System.getenv());
  }

  static List<Jdk> installed(Path running, String user, Map<String, String> environment) {
    List<String> places = new ArrayList<>(List.of(String.valueOf(running.getParent())));
    places.addAll(SYSTEM_PLACES);
    USER_PLACES.forEach(place -> places.add(user + "/" + place));
    Stream.ofNullable(environment.get("ProgramFiles"))
        .forEach(
            programs -> WINDOWS_VENDORS.forEach(vendor -> places.add(programs + "/" + vendor)));
    Stream<Path> found =
        places.stream()
            .flatMap(
                place ->
                    Stream.ofNullable(new File(place).listFiles(File::isDirectory))
                        .flatMap(Stream::of)
                        .sorted())
            .flatMap(
                folder -> HOMES_IN_A_FOLDER.stream().map(home -> new File(folder, home).toPath()));
    Set<Path> seen = new HashSet<>();
    return Stream.concat(Stream.of(running), found)
        .filter(home -> Files.isExecutable(JvmSpec.executable(home.toString())))
        .map(home -> home.equals(running) ? running : real(home))
        .filter(home -> seen.add(real(home)))
        .map(home -> new Jdk(home.toString(), version(home.toString()).orElse(0)))
        .filter(jdk -> jdk.version() >= OLDEST)
        .toList();
  }

  private static Path real(Path home) {
    try {
      return home.toRealPath();
    } catch (IOException gone) {
      return home;
    }
  }

  /**
   * What rows say of the JVM in a home folder, with no flags; empty if it does not start. The empty
   * home is the running JVM's.
   */
  public static Optional<Defaults> defaults(String home) {
    try {
      return Optional.of(started(home, List.of()));
    } catch (ChildFailure e) {
      return Optional.empty();
    }
  }

  /**
   * Refuses flags that a JVM does not take. Properties, agents and archives may need the user's
   * class path, so they are not tried.
   */
  static void requireStarts(JvmChoice jvm, List<String> flags) {
    List<String> tried =
        flags.stream().filter(flag -> flag.matches("-X(?!share|X:AOT|log).*")).toList();
    try {
      if (!tried.isEmpty()) {
        started(jvm.home(), tried);
      }
    } catch (ChildFailure e) {
      Message which =
          jvm.variant().isEmpty()
              ? Message.of("%s: correct the flags", Option.JVM_ARG)
              : Message.of("%s: correct the flags of '%s'", Option.VARIANT, jvm.label());
      throw new BadInputException(
          Message.of(
              "%s, with which the JVM does not start: %s",
              which, Secrets.in(flags).hide(e.reason())),
          e);
    }
  }

  private static synchronized Defaults started(String home, List<String> flags)
      throws ChildFailure {
    List<Object> key = List.of(home, FileStamp.of(classes(home)), flags);
    Defaults known = DEFAULTS.get(key);
    if (known == null) {
      JvmSpec jvm = new JvmSpec(home, JvmSpec.ownClassPath(), List.of(), flags);
      try (JvmLauncher launcher = new JvmLauncher(new ChildJvms())) {
        ChildJvm child = launcher.start(jvm, NameFork.class, line -> {});
        ForkMessage.Started seen = child.receive(ForkMessage.Started.class, ChildJvm.START_TIMEOUT);
        known = new Defaults(seen.jvm(), seen.collector());
      }
      DEFAULTS.put(key, known);
    }
    return known;
  }

  /** The file of a JDK's classes, which every upgrade replaces. */
  static Path classes(String home) {
    return Path.of(home.isEmpty() ? System.getProperty("java.home") : home, "lib", "modules");
  }

  static void require(String home) {
    if (!Files.isExecutable(JvmSpec.executable(home))) {
      throw new BadInputException(
          "%s %s: there is no bin/java in it. Name a JDK's home folder", Option.JVM, home);
    }
    int version = version(home).orElse(OLDEST);
    if (version < OLDEST) {
      throw new BadInputException(
          "%s %s is too old: pqbench needs Java %s or newer", Option.JVM, home, OLDEST);
    }
  }

  private static OptionalInt version(String home) {
    Matcher version = VERSION.matcher(Host.text(Path.of(home, "release")));
    return version.find()
        ? OptionalInt.of(Integer.parseInt(version.group(1)))
        : OptionalInt.empty();
  }
}
