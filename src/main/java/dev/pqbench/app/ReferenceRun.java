package dev.pqbench.app;

import dev.pqbench.common.ClassPath;
import dev.pqbench.results.store.RunFiles;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The runs that come with pqbench, so that there is something to open before the first run. */
public enum ReferenceRun {
  ALL_FAMILIES("reference"),
  PROVIDERS("reference-providers");

  private final String folder;

  ReferenceRun(String folder) {
    this.folder = folder;
  }

  /** It is beside the jar in the zip, and under {@code Benchmark Results} in a checkout. */
  public Optional<Path> find() {
    Path code = ClassPath.sourceOf(ReferenceRun.class);
    return Stream.of(
            code.resolveSibling(folder),
            code.resolveSibling("..").resolve(Runs.DEFAULT_FOLDER).resolve(folder).normalize())
        .filter(RunFiles::holdsRun)
        .findFirst();
  }
}
