package dev.pqbench.cli;

import dev.pqbench.app.Verification;
import dev.pqbench.plan.Check;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.report.check.CheckTables;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pqbench verify}. */
@Command(
    name = "verify",
    description = "Runs the correctness checks alone; with no algorithm named, on every set.")
final class VerifyCommand extends CheckCommand {

  @Option(
      names = "--vectors",
      paramLabel = "PATH",
      description =
          "Run NIST ACVP vectors instead: an internalProjection.json, or a folder of them.")
  private @Nullable Path vectors;

  @Override
  public Integer call() {
    if (vectors != null) {
      return runVectors(vectors);
    }
    List<Algorithm> algorithms = namesNothing() ? Catalog.algorithms() : algorithms();
    List<Check> checks =
        Verification.verify(algorithms, platforms.platforms(), name -> say("checking " + name));
    return print(checks, CheckTables.of(checks, output.format()));
  }

  private int runVectors(Path path) {
    List<Check> checks = Verification.vectors(path, platforms.platforms());
    if (!namesNothing()) {
      err()
          .println("The files say which algorithms run; the names that were given have no effect.");
    }
    return print(checks, CheckTables.ofVectors(checks));
  }
}
