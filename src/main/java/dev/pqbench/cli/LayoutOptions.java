package dev.pqbench.cli;

import dev.pqbench.report.table.ColumnUnits;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.report.table.TimeScale;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that shape a table for a paper. */
final class LayoutOptions {
  @Option(
      names = "--columns",
      split = ",",
      paramLabel = "NAME",
      description = "Keep only these columns, in this order, such as algorithm,time,ci.")
  private List<String> columns = new ArrayList<>();

  @Option(
      names = "--time-unit",
      paramLabel = "UNIT",
      description = "Give every time in ns, us, ms or s, with the unit in the heading.")
  private @Nullable TimeScale unit;

  boolean choosesColumns() {
    return !columns.isEmpty();
  }

  /** Whether a program gets the fixed columns, which are always in nanoseconds. */
  boolean keepsExact(TableFormat format) {
    return format.forPrograms() && unit == null;
  }

  Table apply(Table table, TableFormat format) {
    Table chosen = columns.isEmpty() ? table : table.keeping(columns);
    return unit == null && !format.forPrograms()
        ? chosen
        : ColumnUnits.timesIn(
            chosen, Objects.requireNonNullElse(unit, TimeScale.NS), !format.forPrograms());
  }
}
