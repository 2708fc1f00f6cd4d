package dev.pqbench.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.ClassPath;
import dev.pqbench.common.Versions;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds jars of a user's JMH benchmarks, by default from {@code UserBenchmarks.java.txt}. */
public final class UserJars {
  private static final Path JMH = Path.of("target/test-jmh").toAbsolutePath();

  private UserJars() {}

  /** A jar without JMH in it, whose {@code Sized} benchmarks allocate this many bytes. */
  public static Path write(Path jar, int bytes) throws IOException, InterruptedException {
    return write(jar, "current", Versions.BUILD.jmh(), bytes, name -> true);
  }

  /** The same without the benchmarks whose line in JMH's list has this word. */
  public static Path without(Path jar, int bytes, String word)
      throws IOException, InterruptedException {
    return write(jar, "current", Versions.BUILD.jmh(), bytes, line -> !line.contains(word));
  }

  /** A class path of such a jar and the oldest JMH that works, with which it was built. */
  public static String withOldestJmh(Path jar) throws IOException, InterruptedException {
    return write(jar, "1.21", "1.21", 1000, line -> true)
        + File.pathSeparator
        + JMH.resolve("1.21/jmh-core.jar");
  }

  /** A folder with the classes of {@code Surroundings.java.txt}. */
  public static Path surroundings() throws IOException, InterruptedException {
    return compiled("current", Versions.BUILD.jmh(), resource("Surroundings.java"));
  }

  /** A folder with the classes of these sources. */
  public static Path compiled(List<Path> files) throws IOException, InterruptedException {
    return compiled("current", Versions.BUILD.jmh(), sources(files));
  }

  static Path compiled(String file, String source) throws IOException, InterruptedException {
    return compiled("current", Versions.BUILD.jmh(), new TreeMap<>(Map.of(file, source)));
  }

  /** The same, as the oldest JMH that works generates them. */
  public static Path compiledWithOldestJmh(List<Path> files)
      throws IOException, InterruptedException {
    return compiled("1.21", "1.21", sources(files));
  }

  private static SortedMap<String, String> sources(List<Path> files) throws IOException {
    SortedMap<String, String> sources = new TreeMap<>();
    for (Path file : files) {
      sources.put(file.getFileName().toString(), Files.readString(file));
    }
    return sources;
  }

  private static SortedMap<String, String> resource(String name) throws IOException {
    try (InputStream in = UserJars.class.getResourceAsStream(name + ".txt")) {
      return new TreeMap<>(Map.of(name, new String(in.readAllBytes(), StandardCharsets.UTF_8)));
    }
  }

  /** The files of a folder of classes, by their names in a jar. */
  public static Map<String, byte[]> files(Path classes) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (String name : ClassPath.fileNames(classes)) {
      files.put(name, Files.readAllBytes(classes.resolve(name)));
    }
    return files;
  }

  public static Path zip(Path jar, Map<String, byte[]> files) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
    return jar;
  }

  private static Path write(
      Path jar, String jmh, String version, int bytes, Predicate<String> listed)
      throws IOException, InterruptedException {
    Path classes = compiled(jmh, version, resource("UserBenchmarks.java"));
    Map<String, byte[]> files = files(classes);
    String list = "META-INF/BenchmarkList";
    Map.of(
            "bytes",
            String.valueOf(bytes),
            "jmh",
            version,
            list,
            Files.readString(classes.resolve(list))
                .lines()
                .filter(listed)
                .collect(Collectors.joining("\n")))
        .forEach((name, text) -> files.put(name, text.getBytes(StandardCharsets.UTF_8)));
    return zip(jar, files);
  }

  /**
   * In a process of its own, where the tests' JMH cannot stand in for that version. Test JVMs share
   * the classes, so they get their final name only when they are whole.
   */
  private static Path compiled(String jmh, String version, SortedMap<String, String> sources)
      throws IOException, InterruptedException {
    Path folder = JMH.resolve(jmh);
    Path classes =
        folder.resolve(
            String.join(
                "-",
                version,
                Runtime.version().toString(),
                UUID.nameUUIDFromBytes(sources.toString().getBytes(StandardCharsets.UTF_8))
                    .toString()));
    if (!Files.exists(classes)) {
      Path work = Files.createTempDirectory(folder, "work");
      for (Map.Entry<String, String> source : sources.entrySet()) {
        Files.writeString(work.resolve(source.getKey()), source.getValue());
      }
      Invocation javac =
          Shell.run(
              work,
              "\"${TEST_JAVA}c\" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -cp ../jmh-core.jar -d classes"
                  + " -processorpath ../jmh-core.jar:../jmh-generator-annprocess.jar *.java");
      assertThat(javac.status()).as(javac.err()).isZero();
      boolean moved = work.resolve("classes").toFile().renameTo(classes.toFile());
      assertThat(moved || Files.exists(classes)).as("moved here, or by another JVM").isTrue();
    }
    return classes;
  }
}
