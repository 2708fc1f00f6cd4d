package dev.pqbench.app;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.FileProblem;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Secrets;
import dev.pqbench.plan.Check;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.plan.Request;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.ProviderList;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.check.CheckRunner;
import dev.pqbench.pqc.crypto.provider.ProviderJars;
import dev.pqbench.report.check.AlgorithmTable;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.results.store.RunSecrets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Runs the correctness checks or NIST's test vectors without timing anything, and exports samples.
 */
public final class Verification {
  private static final String VECTOR_FILE = "internalProjection.json";
  private static final int MAX_DEPTH = 8;

  private Verification() {}

  public static List<Check> verify(
      List<Algorithm> algorithms, Request.Platforms platforms, Consumer<String> progress) {
    return masked(new CheckRunner(platforms).verify(algorithms, null, progress), platforms);
  }

  /** The bundled providers, and those of the others that are installed. */
  public static List<String> providersHere() {
    List<String> bundled = ProviderName.group("all");
    return Stream.concat(
            Stream.of("all"),
            ProviderName.known().stream()
                .filter(
                    name ->
                        !bundled.contains(name)
                            && ProviderJars.isInstalled(ProviderName.parse(name))))
        .toList();
  }

  /** Tries the algorithms on each provider in each JVM. */
  public static List<AlgorithmTable.Probe> probe(
      List<Algorithm> algorithms, Request.Platforms platforms) {
    List<AlgorithmTable.Probe> probes = new ArrayList<>();
    for (JvmChoice jvm : platforms.jvmChoices()) {
      Request.Platforms one =
          new Request.Platforms(
              platforms.providers(),
              jvm.home().isEmpty() ? List.of() : List.of(jvm.home()),
              platforms.jvmArgs(),
              List.of());
      Map<String, List<Check>> tried =
          Groups.by(masked(new CheckRunner(one).probe(algorithms), platforms), Check::provider);
      for (String provider : ProviderList.names(platforms.providers())) {
        List<Check> own = tried.getOrDefault(provider, List.of());
        Optional<String> loadError =
            own.stream()
                .filter(check -> check.name().equals(Check.LOADING))
                .map(Check::detail)
                .findFirst();
        String title = platforms.jvms().size() > 1 ? provider + " in " + jvm.label() : provider;
        probes.add(new AlgorithmTable.Probe(title, provider, own, loadError));
      }
    }
    return probes;
  }

  /** Writes samples of each algorithm into a new or empty folder. */
  public static List<Check> export(
      List<Algorithm> algorithms,
      Request.Platforms platforms,
      Path folder,
      Consumer<String> progress) {
    CheckRunner runner = new CheckRunner(platforms);
    Outputs.checkEmptyFolder(folder);
    writeSizes(folder, algorithms);
    return masked(runner.verify(algorithms, folder, progress), platforms);
  }

  static void writeSizes(Path folder, List<Algorithm> algorithms) {

    Reports.saveCsv(
        AlgorithmTable.facts(algorithms, TableFormat.CSV).buildWithAllColumns(),
        folder.resolve("sizes.csv"));
  }

  /**
   * Runs ACVP vectors through the adapters that are timed. Gives one check for each test case of a
   * file, or of every such file below a folder; its algorithm is the file's title.
   */
  public static List<Check> vectors(Path path, Request.Platforms platforms) {
    return masked(new CheckRunner(platforms).vectors(files(path)), platforms);
  }

  private static List<Check> masked(List<Check> checks, Request.Platforms platforms) {
    return RunSecrets.masked(checks, Secrets.in(platforms.jvmArgs()));
  }

  private static List<Path> files(Path path) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> below = Files.walk(path.toRealPath(), MAX_DEPTH)) {
      List<Path> files =
          below
              .filter(file -> String.valueOf(file.getFileName()).equalsIgnoreCase(VECTOR_FILE))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new BadInputException(
            "there is no %s below %s. Name a folder of NIST's ACVP-Server, or one file",
            VECTOR_FILE, path);
      }
      return files;
    } catch (IOException e) {
      throw cannotRead(path, e);
    } catch (UncheckedIOException e) {
      throw cannotRead(path, Objects.requireNonNull(e.getCause()));
    }
  }

  private static BadInputException cannotRead(Path folder, IOException problem) {
    String file =
        problem instanceof FileSystemException system ? system.getFile() : folder.toString();
    return new BadInputException(
        "cannot read the folder " + file + ": " + FileProblem.reason(problem), problem);
  }
}
