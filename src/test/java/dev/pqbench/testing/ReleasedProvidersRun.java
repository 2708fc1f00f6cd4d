package dev.pqbench.testing;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/** A real run on five providers, as 0162473 wrote it: on Serial, and without the binding's cost. */
public final class ReleasedProvidersRun {
  private static final Path PACKED =
      Path.of("src/test/resources/dev/pqbench/results/providers-0162473.json.gz");

  private ReleasedProvidersRun() {}

  /** Makes the folder that run's, and returns it. */
  public static Path unpackedIn(Path folder) throws IOException {
    try (InputStream json = new GZIPInputStream(Files.newInputStream(PACKED))) {
      Files.copy(json, folder.resolve("run.json"));
    }
    return folder;
  }
}
