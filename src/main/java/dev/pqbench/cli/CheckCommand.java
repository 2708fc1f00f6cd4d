package dev.pqbench.cli;

import dev.pqbench.app.options.PlatformOptions;
import dev.pqbench.common.CheckStatus;
import dev.pqbench.plan.Check;
import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Selection;
import dev.pqbench.report.table.Table;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * What {@code verify} and {@code export} share: which algorithms, where, and the table of checks.
 */
abstract class CheckCommand extends Subcommand {
  @Parameters(paramLabel = "ALG", description = "Sets or families.")
  private List<String> names = new ArrayList<>();

  @Option(names = "--all", description = "The usual sets of every current family.")
  private boolean all;

  @Option(names = "--every-set", description = "Every set of a family, not only the usual ones.")
  private boolean everySet;

  @Mixin PlatformOptions platforms = new PlatformOptions();
  @Mixin FormatOption output = new FormatOption();

  boolean namesNothing() {
    return names.isEmpty() && !all;
  }

  List<Algorithm> algorithms() {
    Selection selection =
        CatalogSuite.selection(
            CatalogSuite.request().names(names).all(all).everySet(everySet).build().subjects());
    selection.notes().forEach(err()::println);
    return selection.algorithms();
  }

  /** Prints a table of the checks, and returns the exit status. */
  int print(List<Check> checks, Table table) {
    output.print(table, out());
    boolean failed = checks.stream().anyMatch(check -> check.result() == CheckStatus.FAILED);
    return failed ? Cli.FAILED : Cli.DONE;
  }
}
