package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.pqbench.app.PrintedWidths;
import dev.pqbench.app.Runs;
import dev.pqbench.app.options.PlanFile;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.ClassPath;
import dev.pqbench.common.Hashes;
import dev.pqbench.engine.round.ForkSpec;
import dev.pqbench.plan.Plan;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Row;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.run.host.Host;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.SimulatedRounds;
import dev.pqbench.testing.UserJars;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One name stands for one build. A build of {@code Sized} is known by what it allocates. */
class ChangedBuildTest {
  private static final String SIZED = "Sized.allocate --param factor=1 --warmup 0 --measure 20ms";

  /** They allocate what real forks on their class path would. */
  private static final SimulatedRounds BY_BUILD =
      SimulatedRounds.timing(ChangedBuildTest::bytesOfBuild);

  @TempDir Path folder;

  @Test
  void whatIsRebuiltDuringARun_doesNotReachItsForks() throws Exception {
    Path jar = UserJars.write(folder.resolve("app.jar"), 1000);
    Path classes = unpacked(jar, folder.resolve("classes"));
    Path relative = naming(folder.resolve("lib/relative.jar"), "../app.jar gone.jar");
    Path absolute = naming(folder.resolve("absolute.jar"), classes.toUri().toString());
    RunInfo.ProviderBuild before = new RunInfo.ProviderBuild("app", "", Hashes.of(List.of(jar)));

    SavedRun run =
        run(
            RoundRunner.FORKS,
            SIZED
                + " --effort smoke --jmh %s --jmh %s --jmh %s --jmh %s"
                    .formatted(jar, classes, relative, absolute),
            // No array has this length, so a fork of the new build would fail.
            () -> unpacked(UserJars.write(jar, -1), classes));

    assertThat(run.rows())
        .hasSize(4)
        .allSatisfy(row -> assertThat(row.forks()).as(row.outcome().note()).hasSize(1));
    assertThat(run.info().providers()).contains(before);
  }

  @Test
  void aResumeMeasuresAllOfAChangedBuildAgain_andOnlyThen() throws Exception {
    Path before = UserJars.write(folder.resolve("before.jar"), 1000);
    Path library = UserJars.write(folder.resolve("library.jar"), 2000);
    Path after = naming(folder.resolve("after.jar"), "library.jar");
    Path out = folder.resolve("run");
    SavedRun first =
        CompletedRun.of(
                BY_BUILD,
                out,
                SIZED + " --forks 1 --jmh %s --jmh %s".formatted(before, after),
                List.of())
            .succeeded()
            .saved();

    Files.setLastModifiedTime(library, FileTime.fromMillis(0));
    assertThat(BY_BUILD.invoke("run", "--resume", out).err()).doesNotContain("superseded");
    assertThat(RunFiles.read(out)).isEqualTo(first);

    UserJars.write(library, 3000);
    Invocation resumed = BY_BUILD.invoke("run", "--resume", out);

    SavedRun second = RunFiles.read(out);
    assertAllocates(second.rows().get(0), 1000);
    assertAllocates(second.rows().get(1), 3000);
    assertThat(second.rows().get(0).forks())
        .as("its baseline takes turns with it again")
        .doesNotContainAnyElementsOf(first.rows().get(0).forks());
    assertThat(resumed.err()).contains("The files of after have changed", "superseded-1");
    assertThat(RunFiles.read(out.resolve("superseded-1"))).isEqualTo(first);
    assertThat(second.info().providers())
        .hasSize(2)
        .doesNotContain(first.info().providers().get(1));
  }

  @Test
  void aRunThatRecordsOnlyTheJarsOnItsClassPath_keepsItsForks() throws Exception {
    UserJars.write(folder.resolve("library.jar"), 2000);
    Path jar = naming(folder.resolve("app.jar"), "library.jar");
    Path out = folder.resolve("run");
    List<ForkResult> first =
        CompletedRun.simulated(out, SIZED + " --forks 1 --jmh " + jar).row(0).forks();
    Path file = out.resolve("run.json");
    Files.writeString(
        file, Files.readString(file).replaceAll("\"Class-Path\"\\s*:\\s*\"\\w+\",", ""));
    assertThat(RunFiles.read(out).info().providers().get(0).jars()).containsOnlyKeys("app.jar");

    BY_BUILD.invoke("run", "--resume", out, "--forks", 2);

    assertThat(RunFiles.read(out).rows().get(0).forks()).hasSize(2).startsWith(first.get(0));
  }

  @Test
  void shardsOfDifferentBuildsMerge_onlyOnceOneIsResumed() throws Exception {
    Path jar = UserJars.write(folder.resolve("app.jar"), 1000);
    String plan = "goesOn " + SIZED + " --forks 1 --jmh " + jar + " --shard ";
    CompletedRun.simulated(folder.resolve("1"), plan + "1/2");
    UserJars.write(jar, 3000);
    CompletedRun.simulated(folder.resolve("2"), plan + "2/2");
    Path out = folder.resolve("merged");
    Object[] merge = {"merge", folder.resolve("1"), folder.resolve("2"), "--out", out};

    Invocation refused = Invocation.of(merge);

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("different builds of app", "--resume");
    assertThat(out).doesNotExist();
    BY_BUILD.invoke("run", "--resume", folder.resolve("1"));
    assertThat(Invocation.of(merge).status()).isZero();
  }

  @Test
  void aNativeLibraryThatChangesStopsTheRun_asItIsNotCopied() throws Exception {
    Path library = Files.writeString(folder.resolve("libcrypto.so.3"), "one build");

    assertThatThrownBy(
            () ->
                run(
                    SimulatedRounds.SOUND,
                    "SHA-256 --payload 64 --effort smoke --provider jdk,openssl@" + library,
                    () -> Files.writeString(library, ", and another", StandardOpenOption.APPEND)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("libcrypto.so.3 has changed", "--resume");
  }

  /** Makes a change when the first step begins. */
  private SavedRun run(RoundRunner rounds, String options, Callable<?> change) {
    Plan plan = Runs.plan(PlanFile.parse("test", options).request(List.of(Plans.C1_ONLY)));
    List<Callable<?>> due = new ArrayList<>(List.of(change));
    List<SavedRun> states = new ArrayList<>();
    new PlanExecutor(Plans.unstarted(plan, Host.describe()), folder, new PrintedWidths())
        .run(
            "cpu",
            rounds,
            event -> {
              if (event instanceof RunEvent.Advanced && !due.isEmpty()) {
                assertDoesNotThrow(due.remove(0)::call);
              }
            },
            states::add);
    return states.get(states.size() - 1);
  }

  /** An array has a header of 16 bytes. */
  private static void assertAllocates(Row row, double bytes) {
    assertThat(row.forks())
        .as(row.where().provider() + ": " + row.outcome().note())
        .isNotEmpty()
        .allSatisfy(
            fork ->
                assertThat(fork.resources().allocBytesPerOp())
                    .isCloseTo(bytes + 16, withinPercentage(10)));
  }

  private static double bytesOfBuild(ForkSpec fork) {
    URL[] path =
        Stream.of(fork.jvm().classPath().split(File.pathSeparator))
            .map(entry -> assertDoesNotThrow(() -> Path.of(entry).toUri().toURL()))
            .toArray(URL[]::new);
    try (URLClassLoader loader = new URLClassLoader(path, null);
        InputStream bytes = loader.getResourceAsStream("bytes")) {
      return Integer.parseInt(new String(bytes.readAllBytes(), StandardCharsets.UTF_8)) + 16;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path unpacked(Path jar, Path classes) throws IOException {
    for (String name : ClassPath.fileNames(jar)) {
      Files.createDirectories(classes.resolve(name).getParent());
      Files.write(classes.resolve(name), ClassPath.read(jar, name).orElseThrow());
    }
    return classes;
  }

  /** A jar that holds only a manifest. */
  private static Path naming(Path jar, String classPath) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, classPath);
    Files.createDirectories(jar.getParent());
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar;
  }
}
