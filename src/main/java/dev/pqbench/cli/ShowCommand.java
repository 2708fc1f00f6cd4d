package dev.pqbench.cli;

import dev.pqbench.common.BadInputException;
import dev.pqbench.pqc.totals.TotalResults;
import dev.pqbench.report.document.MethodsParagraph;
import dev.pqbench.report.rows.ExactResults;
import dev.pqbench.report.rows.ReadableResults;
import dev.pqbench.report.table.Escape;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.results.ResultFile;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pqbench show}. */
@Command(name = "show", description = "Prints results from run folders and result files.")
final class ShowCommand extends Subcommand {
  @Mixin private InputOptions input = new InputOptions();
  @Mixin private FormatOption output = new FormatOption();

  @Option(names = "--totals", description = "Sum each algorithm's operations.")
  private boolean totals;

  @Option(
      names = "--pivot",
      description = "A line for each algorithm, and a column of times for each operation.")
  private boolean pivot;

  @Mixin private LayoutOptions layout = new LayoutOptions();

  @Option(
      names = "--methods",
      description = "Print a paragraph on how the results were measured, and no table.")
  private boolean methods;

  @Override
  public Integer call() {
    if (pivot && totals) {
      throw new BadInputException(
          "--pivot sets the operations side by side, and --totals adds them up: give one.");
    }
    TableFormat format = output.format();
    if (methods && format.forPrograms()) {
      throw new BadInputException("--methods prints sentences: use --format table, md or latex.");
    }
    List<ResultFile> sets = input.open(err());
    if (methods) {
      UnaryOperator<String> escape =
          format == TableFormat.LATEX
              ? Escape::latex
              : format == TableFormat.MD ? Escape::markdown : Escape::terminal;
      out()
          .println(
              sets.stream()
                  .map(MethodsParagraph::of)
                  .map(escape)
                  .collect(Collectors.joining("\n\n")));
    } else {
      output.print(layout.apply(table(sets, layout.keepsExact(format)), format), out());
    }
    return Cli.DONE;
  }

  private Table table(List<ResultFile> sets, boolean exact) {
    if (pivot) {
      return ReadableResults.pivoted(sets, layout.choosesColumns());
    } else if (totals) {
      TotalResults sums = new TotalResults(sets);
      return exact
          ? ExactResults.totals(sums)
          : ReadableResults.totals(sums, layout.choosesColumns());
    }
    return exact
        ? ExactResults.of(sets)
        : layout.choosesColumns() ? ReadableResults.whole(sets) : ReadableResults.of(sets);
  }
}
