package dev.pqbench.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.Versions;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Uses the zip that the build has just made, as somebody who downloaded it would. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(180)
class ZipIT {
  private static final Map<String, String> JDK =
      Map.of("JAVA_HOME", System.getProperty("java.home"));

  private static Unpacked zip;

  @BeforeAll
  static void unpack(@TempDir Path folder) throws Exception {
    zip = Unpacked.into(folder);
  }

  @Test
  void runsAndPlotsFromAReadOnlyFolderThroughLinks() throws Exception {
    assertThat(zip.run(JDK, "touch", zip.root().resolve("new")).status()).isNotZero();
    Files.createSymbolicLink(zip.work().resolve("linked bin"), zip.launcher().getParent());
    Path link = Files.createSymbolicLink(zip.work().resolve("pq"), Path.of("linked bin/pqbench"));

    Invocation run =
        zip.run(
            JDK,
            link,
            "run",
            "ML-KEM-768",
            "Kyber-512-r3",
            "--op",
            "encapsulate",
            "--effort",
            "smoke",
            "--machine",
            "my * $box");
    assertThat(run.status()).as(run.err()).isZero();
    Path folder = files(zip.work().resolve("Benchmark Results")).get(0);
    assertThat(RunFiles.read(folder).rows())
        .allMatch(row -> row.timing().meanNs() > 0 && row.where().machine().equals("my * $box"))
        .extracting(row -> row.where().providerVersion())
        .containsExactly(Versions.BUILD.bouncyCastle(), "1.76");

    Invocation plot = zip.run(JDK, "./pq", "plot", folder, "--out", "a chart.png");
    assertThat(plot.status()).as(plot.err()).isZero();
    assertThat(ImageIO.read(zip.work().resolve("a chart.png").toFile()).getWidth()).isPositive();
  }

  @Test
  void passesOnOutputAndStatus() throws Exception {
    assertThat(zip.run(JDK, zip.launcher(), "--version")).isEqualTo(Invocation.of("--version"));
    assertThat(zip.run(JDK, zip.launcher(), "show", "no such run").status()).isEqualTo(2);
  }

  @Test
  void saysWhenThereIsNoJava() throws Exception {
    Path tools = Files.createDirectory(zip.work().resolve("tools"));
    Files.createSymbolicLink(tools.resolve("dirname"), Path.of("/usr/bin/dirname"));
    Unpacked.share(tools);
    refused(
        zip.run(Map.of("PATH", tools.toString()), zip.launcher()), "no working java on the PATH");
    refused(zip.run(Map.of("JAVA_HOME", "/no where"), zip.launcher()), "JAVA_HOME is /no where");
  }

  @ParameterizedTest
  @CsvSource({
    "1.8.0_402-b06, true",
    "11.0.22+7, true",
    "16+36, true",
    "17+35, false",
    "26-ea+3, false"
  })
  void refusesOnlyAJavaBefore17(String version, boolean old) throws Exception {
    Path home = zip.work().resolve("jdk " + version);
    Path java = Files.createDirectories(home.resolve("bin")).resolve("java");
    Files.writeString(java, "#!/bin/sh\necho 'openjdk full version \"" + version + "\"' >&2\n");
    Unpacked.share(home);
    Invocation run = zip.run(Map.of("JAVA_HOME", home.toString()), zip.launcher());
    if (old) {
      refused(run, "is version " + version + ", which is too old");
    } else {
      assertThat(run.status()).as(run.err()).isZero();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "mer, merge",
    "run --dry, --dry-run",
    "run --effort th, thorough",
    "run X25519 --op decode-pu, decode-public",
    "run X25519 ML-KEM-7, ML-KEM-768"
  })
  void completes(String typed, String expected) throws Exception {
    String script =
        "source \"$0\"; COMP_LINE=$1; COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
            + " _complete_pqbench; printf '%s\\n' \"${COMPREPLY[@]}\"";
    Path completion = zip.root().resolve("completion/pqbench.bash");
    Invocation bash = zip.run(Map.of(), "bash", "-c", script, completion, "pqbench " + typed);
    assertThat(bash.out().lines()).as(bash.err()).contains(expected);
  }

  @Test
  void holdsTheManualAndIntactProviders() throws Exception {
    for (String same :
        List.of("LICENSE", "README.md", "CONTRIBUTING.md", "docs/reference/install.md")) {
      assertThat(zip.root().resolve(same)).hasSameBinaryContentAs(Path.of(same));
    }
    assertThat(zip.root().resolve("pqbench-agent.jar"))
        .hasSameBinaryContentAs(Path.of("target/pqbench-agent.jar"));
    for (Path jar : files(Path.of("target/providers"))) {
      assertThat(zip.root().resolve("providers").resolve(jar.getFileName()))
          .hasSameBinaryContentAs(jar);
    }
    for (String run : List.of("reference/run.json", "reference-providers/run.json")) {
      assertThat(zip.root().resolve(run)).hasSameBinaryContentAs(Path.of("Benchmark Results", run));
    }

    assertThat(zip.root().resolve("bin/pqbench.cmd"))
        .content()
        .endsWith("\r\n")
        .doesNotContainPattern("[^\r]\n");
  }

  @Test
  void everyJarHasItsLicence() throws Exception {
    Path licenses = zip.root().resolve("licenses");
    List<Path> jars = new ArrayList<>(files(zip.root().resolve("lib")));
    jars.addAll(files(zip.root().resolve("providers")));
    Set<Path> unlisted = new TreeSet<>(jars);
    for (String row : Files.readAllLines(licenses.resolve("README.md"))) {
      for (String name :
          row.startsWith("| `") ? found("`(.+?)`", row.split("\\|")[1]) : List.<String>of()) {
        String pattern = name.replace("*", ".+") + "-\\d.*";
        List<Path> named =
            jars.stream().filter(jar -> jar.getFileName().toString().matches(pattern)).toList();
        assertThat(named).as("the jars of " + name).isNotEmpty();
        for (Path jar : named) {
          requireTexts(jar, row, licenses);
          unlisted.remove(jar);
        }
      }
    }
    assertThat(unlisted).as("jars that src/dist/licenses/README.md lacks").isEmpty();
  }

  private static void requireTexts(Path jar, String row, Path licenses) throws IOException {
    List<String> texts = found("]\\((.+?)\\)", row);
    texts.forEach(text -> assertThat(licenses.resolve(text)).isNotEmptyFile());
    if (texts.isEmpty() || row.contains("in the jar")) {
      try (ZipFile inside = new ZipFile(jar.toFile())) {
        assertThat(inside.stream())
            .as(jar + " carries its licence")
            .anyMatch(entry -> entry.getName().matches("(META-INF/)?LICENSE(\\.txt)?"));
      }
    }
    if (row.contains("GPL")) {
      String sources = jar.getFileName().toString().replace(".jar", "-sources.jar");
      assertThat(licenses.resolve("sources").resolve(sources)).isNotEmptyFile();
    }
  }

  private static void refused(Invocation run, String cause) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause, "Install JDK 17 or newer").hasLineCount(1);
  }

  private static List<String> found(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
