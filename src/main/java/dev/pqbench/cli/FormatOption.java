package dev.pqbench.cli;

import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.report.table.TableWriter;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --format} option of every command that prints a table. */
final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (the default), csv, json, md or latex.")
  private TableFormat format = TableFormat.TABLE;

  @Spec(Spec.Target.MIXEE)
  @SuppressWarnings("NullAway.Init")
  private CommandSpec command;

  TableFormat format() {
    return format;
  }

  void print(Table table, PrintWriter out) {
    TableWriter.write(table, format, out);
    if (TableWriter.isTooWide(table, format)) {
      boolean choosable = command.findOption("--columns") != null;
      command
          .commandLine()
          .getErr()
          .println(
              "warning: the table is wider than a page. "
                  + (choosable
                      ? "Choose fewer --columns, or fewer rows."
                      : "Delete some of its columns."));
    }
  }

  /** Prints tables with an empty line between them. */
  void print(List<Table> tables, PrintWriter out) {
    for (int i = 0; i < tables.size(); i++) {
      out.write(i == 0 ? "" : "\n");
      print(tables.get(i), out);
    }
  }
}
