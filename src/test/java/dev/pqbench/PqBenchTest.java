package dev.pqbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.PatchedBuilds;
import dev.pqbench.testing.Shell;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The library, on real forks. */
class PqBenchTest {
  /** The jars that a project gets with pqbench. */
  private static final String CORE =
      "(jmh-core|jopt-simple|jspecify|jackson-\\w+|opencsv|async-profiler|commons-(lang3|text|math3|statistics-\\w+|numbers-\\w+|rng-[\\w-]+)|oshi-\\w+|jna|jna-platform|slf4j-api)-\\d.*";

  @TempDir Path folder;

  @Test
  void withTheCoresJarsAlone_aGatePassesAndFails_andLeavesNothing() throws Exception {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> Path.of(entry).getFileName().toString().matches(CORE + "|classes"))
            .collect(Collectors.joining(File.pathSeparator));
    Path temp = Files.createDirectory(folder.resolve("tmp"));
    Files.writeString(
        folder.resolve("Gate.java"),
        """
        import dev.pqbench.*;
        import java.nio.file.Path;

        class Gate {
          public static void main(String[] args) {
            PatchResult gain = PqBench.jmh(Path.of(args[1]), Path.of(args[0])).run();
            gain.assertFaster(0.2);
            System.out.println(gain.toMarkdown().lines().findFirst().get());
            try {
              gain.assertFaster(0.999);
            } catch (AssertionError e) {
              System.out.println(e.getMessage());
            }
            BenchmarkRatio only = gain.ratios().get(0);
            System.out.println(only.benchmark() + " " + (only.low() < only.ratio() && only.high() < 0.8) + " " + gain.folder());
          }
        }
        """);

    Invocation gate =
        Shell.run(
            folder,
            "\"$TEST_JAVA\" -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Djava.io.tmpdir=tmp -cp '%s' Gate.java '%s' '%s'"
                .formatted(classPath, PatchedBuilds.before(), PatchedBuilds.after()));

    assertThat(gate.status()).as(gate.err()).isZero();
    assertThat(gate.out())
        .startsWith("Passed: the mean time of every case is at least 20% lower. `countWords` is ")
        .containsPattern(
            "\nFailed: countWords is [\\d.]+ times as fast; [\\d.]+ µs less under Text.tidy, where the gate asks for 99.9% less.\n")
        .contains("Allocation fell")
        .endsWith("Text.countWords true Optional.empty\n");
    assertThat(temp).isEmptyDirectory();
    assertThat(folder.toFile().list()).containsOnly("tmp", "Gate.java");
  }

  @Test
  void everyOtherDependencyIsOptional() throws IOException {
    String pom =
        Files.readString(Path.of("pom.xml")).split("</dependencyManagement>|<build>", -1)[1];

    assertThat(
            Stream.of(pom.split("<dependency>", -1))
                .skip(1)
                .filter(one -> !one.matches("(?s).*(<optional>true|<scope>(test|provided)).*")))
        .map(one -> one.split("</?artifactId>", -1)[1] + "-1")
        .hasSizeGreaterThan(5)
        .allMatch(name -> name.matches(CORE));
  }

  @Test
  void anInterruptLeavesNoProcessAndNoFile() throws Exception {
    Thread caller = Thread.currentThread();
    PqBench bench =
        PqBench.jmh(PatchedBuilds.before(), PatchedBuilds.after())
            .progress(
                step -> {
                  if (step.endsWith("alone")) {
                    CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS)
                        .execute(caller::interrupt);
                  }
                });

    assertThatThrownBy(bench::run).isInstanceOf(CancellationException.class);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(ProcessHandle.current().children()).isEmpty();
    assertThat(new File(System.getProperty("java.io.tmpdir")).list())
        .noneMatch(
            name -> name.startsWith("pqbench-scratch-" + ProcessHandle.current().pid() + "-"));
  }

  @Test
  void aMistakeIsAnIllegalArgument_inTheLibrarysWords() throws Exception {
    PqBench sound = PqBench.jmh(PatchedBuilds.before(), PatchedBuilds.after());

    for (Map.Entry<PqBench, String> mistake :
        Map.of(
                PqBench.jmh(folder.resolve("gone.jar"), PatchedBuilds.after()),
                    "gone.jar: there is no such file",
                PqBench.jmh(folder, PatchedBuilds.after()), "annotation processor",
                sound.include("absent"), "absent",
                sound.param("size", "1"), "size")
            .entrySet()) {
      assertThatThrownBy(mistake.getKey()::run)
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining(mistake.getValue())
          .hasMessageNotContaining("--");
    }
  }

  @Test
  void itsJavadocIsWhole() {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-quiet",
                "-Xdoclint:all",
                "-Werror",
                "-cp",
                System.getProperty("java.class.path"),
                "-encoding",
                "UTF-8",
                "-d",
                folder.toString()));
    Stream.of(PqBench.class, PatchResult.class, BenchmarkRatio.class)
        .forEach(
            type -> arguments.add("src/main/java/dev/pqbench/" + type.getSimpleName() + ".java"));
    StringWriter said = new StringWriter();

    int status =
        ToolProvider.findFirst("javadoc")
            .orElseThrow()
            .run(new PrintWriter(said), new PrintWriter(said), arguments.toArray(String[]::new));

    assertThat(status).as(said.toString()).isZero();
  }
}
