package dev.pqbench.jars;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Build;
import dev.pqbench.common.ClassPath;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.engine.fork.ListingFork;
import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.process.ChildJvm;
import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.engine.protocol.JmhListing;
import dev.pqbench.plan.JmhBenchmark;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.run.host.FileStamp;
import dev.pqbench.run.host.Host;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lists the benchmarks in users' jars. */
final class JmhJars {
  /** JMH 1.21 is the first version whose classes the engine works with. */
  private static final int OLDEST_MINOR = 21;

  private static final String BOOT_CLASSES = "BOOT-INF/classes";

  /** The window plans again at every keystroke, and listing starts a JVM. */
  private static final Map<ClassPath, Listed> LISTED = new HashMap<>();

  /** {@code state} stands for the files as they were when they were listed. */
  private record Listed(List<FileStamp> state, List<JmhBenchmark> benchmarks) {}

  private JmhJars() {}

  /** In the order of their names, or an error that says what the jar lacks. */
  static synchronized List<JmhBenchmark> benchmarks(Build jar) {

    List<FileStamp> state =
        jar.classPath().entries().stream()
            .map(
                entry -> Files.isDirectory(entry) ? entry.resolve("META-INF/BenchmarkList") : entry)
            .map(FileStamp::of)
            .toList();
    Listed known = LISTED.get(jar.classPath());
    if (known == null || !known.state().equals(state)) {
      jar.classPath().requireReadable(Option.JMH);
      jar.classPath().entries().forEach(JmhJars::refuseSpringBoot);
      known = new Listed(state, list(jar.classPath()));
      LISTED.put(jar.classPath(), known);
    }
    return known.benchmarks();
  }

  /** Only Spring Boot's own launcher finds the classes and jars that it nests in such a jar. */
  private static void refuseSpringBoot(Path entry) {
    if (!Files.isDirectory(entry)
        && ClassPath.fileNames(entry).stream().anyMatch(name -> name.startsWith(BOOT_CLASSES))) {
      throw new BadInputException(
          "%s %s is a Spring Boot jar, whose classes are nested. Unpack it into a folder, such as app, and give the class path %s",
          Option.JMH,
          entry,
          String.join(File.pathSeparator, "app", "app/" + BOOT_CLASSES, "app/BOOT-INF/lib/*"));
    }
  }

  private static List<JmhBenchmark> list(ClassPath path) {
    List<JmhListing.Declared> declared = new ArrayList<>();
    try (JvmLauncher launcher = new JvmLauncher(new ChildJvms())) {
      JvmSpec jvm = new JvmSpec("", launcher.classPathAround(path), List.of(), List.of());
      ChildJvm child = launcher.start(jvm.withSerialCollector(), ListingFork.class, line -> {});
      JmhListing next = child.receive(JmhListing.class, ChildJvm.START_TIMEOUT);
      while (next instanceof JmhListing.Declared one) {
        declared.add(one);
        next = child.receive(JmhListing.class, ChildJvm.START_TIMEOUT);
      }
      requireReadable(path, (JmhListing.Ended) next);
    } catch (ChildFailure e) {
      throw new BadInputException(
          Message.of("%s %s cannot be listed: %s", Option.JMH, path.text(), e.getMessage()), e);
    }
    if (declared.isEmpty()) {
      throw new BadInputException(
          "%s %s lists no benchmarks in META-INF/BenchmarkList. Compile them with the annotation processor jmh-generator-annprocess, which JDK 23 and later run only if the build declares it",
          Option.JMH, path.text());
    }
    return Groups.by(declared, JmhListing.Declared::name).values().stream()
        .map(JmhJars::benchmark)
        .sorted(Comparator.comparing(JmhBenchmark::name))
        .toList();
  }

  private static void requireReadable(ClassPath path, JmhListing.Ended end) {
    Matcher version = Pattern.compile("1\\.(\\d{1,3})").matcher(end.jmhVersion());
    if (version.lookingAt() && Integer.parseInt(version.group(1)) < OLDEST_MINOR) {
      throw new BadInputException(
          "%s %s brings JMH %s. Build it with JMH 1.%s or later",
          Option.JMH, path.text(), end.jmhVersion(), OLDEST_MINOR);
    }
    if (!end.remedy().isEmpty()) {
      throw new BadInputException(
          "%s %s cannot be loaded: %s%s", Option.JMH, path.text(), end.problem(), end.remedy());
    }
    if (!end.problem().isEmpty()) {
      throw new BadInputException(
          "%s %s has a list of benchmarks that JMH %s cannot read (%s). Add the jmh-core jar that it was built with to its class path",
          Option.JMH, path.text(), end.jmhVersion(), end.problem());
    }
  }

  /** Throughput and average time are one measurement, which is taken wherever it is declared. */
  private static JmhBenchmark benchmark(List<JmhListing.Declared> modes) {
    Set<String> labels = modes.stream().map(JmhListing.Declared::mode).collect(Collectors.toSet());
    TimingMode mode =
        !Set.of("sample", "ss").containsAll(labels)
            ? TimingMode.AVERAGE
            : labels.contains("sample") ? TimingMode.SAMPLE : TimingMode.COLD;
    JmhListing.Declared one = modes.get(0);
    return new JmhBenchmark(
        one.name(),
        mode,
        Collections.disjoint(labels, Set.of("avgt", "all")) && labels.contains("thrpt"),
        one.threads() < 0 ? Host.cores() : Math.max(1, one.threads()),
        Math.max(1, one.groupThreads()),
        new TreeMap<>(one.groupMethods()),
        new TreeMap<>(one.params()),
        one.jvm(),
        one.jvmArgs(),
        Objects.requireNonNullElse(one.warmupIterations(), 0),
        Math.max(1, Objects.requireNonNullElse(one.measuredIterations(), 1)),
        one.batchSize(),
        one.timeoutMillis(),
        one.readsParams());
  }
}
