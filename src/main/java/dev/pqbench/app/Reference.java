package dev.pqbench.app;

import dev.pqbench.crypto.ProviderJars;
import dev.pqbench.results.RunFiles;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The run that comes with pqbench, so that there is something to open before the first run. */
public final class Reference {
  private Reference() {}

  /** Beside the jar in the distribution, and under {@code Benchmark Results} in a checkout. */
  public static Optional<Path> folder() {
    Path code = ProviderJars.codeSource();
    return Stream.of(
            code.resolveSibling("reference"),
            code.resolveSibling("..")
                .resolve(RunFolder.DEFAULT_PARENT)
                .resolve("reference")
                .normalize())
        .filter(RunFiles::holdsRun)
        .findFirst();
  }
}
